// Practice in the dialog, the pane and the page. It borrows all that it can from the word game.

import type { Presenter } from "../../core/game";
import { last } from "../../core/lists";
import type { Prompt, Reply } from "../../core/prompt";
import { count } from "../../core/text";
import { presenter as wordPresenter, roundPrompt } from "../words/presenter";
import { currentRound } from "../words/rules";
import { isLearnt, rules, type PracticeNote, type PracticeState } from "./rules";

export const OPENING = "Practice: each word comes back until you know it from its hint. It counts for no score.";

export const progressText = ({ setup, queue }: PracticeState): string =>
  `${setup.words.length - queue.length} of ${count(setup.words.length, "word")} learnt`;

/** What is said of the round that has just ended. Its word is never shown beside a question that asks for it. */
function verdictOf(state: PracticeState): Reply | undefined {
  const ended = last(state.rounds.filter(({ outcome }) => outcome === "won" || outcome === "lost"));
  if (!ended) return undefined;
  const { word } = ended.puzzle;
  const isAskedNext = currentRound(state).puzzle === ended.puzzle;
  if (isLearnt(ended)) return { text: `Learnt: ${word}`, tone: "right", isAbove: true };
  if (ended.outcome === "won") {
    const right = { tone: "right", isAbove: true } as const;
    if (isAskedNext) return { ...right, text: "Right!", detail: "Now once more, from its hint alone." };
    return { ...right, text: `Right: ${word}`, detail: "It will come back, for its hint alone." };
  }
  const answer = { text: `It was ${word}`, tone: "warm" } as const;
  if (isAskedNext) return { ...answer, detail: "Take a good look: it comes next.", isAlone: true };
  return { ...answer, detail: "It will come back.", isAbove: true };
}

function prompt(state: PracticeState): Prompt {
  const { setup, queue } = state;
  if (!rules.isOver(state)) {
    const asked = roundPrompt(state);
    const response = asked.response?.isAbove ? verdictOf(state) : asked.response;
    return {
      ...asked,
      progress: progressText(state),
      response,
      aside: "Practice is not scored.",
    };
  }
  const isWon = queue.length === 0;
  return {
    kind: "ending",
    progress: "Practice",
    response: {
      text: isWon ? "All learnt!" : "Practice is over",
      detail: `${progressText(state)}.`,
      tone: isWon ? "right" : "plain",
    },
    recap: setup.words.flatMap(({ word, hint }, place) =>
      queue.includes(place) ? [] : { label: word, text: hint, tone: "right" as const },
    ),
    isWon,
  };
}

export const presenter: Presenter<PracticeState, PracticeNote> = {
  explain(note) {
    if (note.code === "nothing missed") {
      return "There is nothing to practise: you know every word that you have missed, or it has left the bank.";
    }
    return note.code === "opening" ? OPENING : wordPresenter.explain(note);
  },
  costOfQuitting: () => "What you have learnt stays learnt.",
  explainGuess: (problem, typed, state) => wordPresenter.explainGuess(problem, typed, state),
  prompt,
};
