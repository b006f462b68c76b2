// The word game in the dialog and the pane.

import type { Presenter } from "../../core/game";
import { last } from "../../core/lists";
import type { EndingPrompt, RecapItem, Reply, WordPrompt } from "../../core/prompt";
import { RATINGS } from "../../core/ratings";
import { count, quoted } from "../../core/text";
import { NOT_SCORED, TOO_LONG } from "../../core/wording";
import { cluesFor } from "../../wordLists/clues";
import type { NearMiss } from "../../wordLists/marking";
import { GUESSES_PER_ROUND } from "./points";
import { currentRound, PASS, pointsFor, rules, scoreSoFar, type WordState } from "./rules";
import type { WordNote } from "./setup";
import { explain, lastOutcome, roundsWonText, WRONG } from "./wording";

/** By the points that a round earned. */
const PRAISE = ["", "Just in time!", "Well done!", "First try!"];

const TRY_AGAIN: Record<NearMiss, string> = {
  accents: "Check the accents",
  article: "Check the article",
  apostrophe: "Check the apostrophe",
  kana: "Check hiragana and katakana",
  spelling: "Check your spelling",
  "other word": "Close, but not my word",
};

function latestResponse(state: WordState): Reply | undefined {
  const { guesses, freeTry, outcome } = currentRound(state);
  const guess = last(guesses);
  if (!outcome && freeTry?.after === guesses.length) {
    return { text: TRY_AGAIN[freeTry.cause as NearMiss], detail: "Try again. That one was free.", tone: "warm" };
  }
  if (!outcome && guess !== undefined) {
    return guess ? { ...WRONG, text: `${quoted(guess)}: Wrong` } : { text: "Here is another clue", tone: "plain" };
  }
  const [ending, ended] = [lastOutcome(state), last(state.rounds.filter((round) => round.outcome))];
  if (!ending || !ended || outcome) return ending;
  const points = pointsFor(ended);
  return { ...ending, detail: points > 0 ? `${PRAISE[points]} ${count(points, "point")}.` : undefined, isAbove: true };
}

export const recapOf = (word: string, points: number, hint?: string): RecapItem => ({
  label: word,
  text: hint,
  figure: count(points, "point"),
  tone: points > 0 ? "right" : "miss",
});

function finalPrompt(state: WordState): EndingPrompt {
  const ending = { kind: "ending", progress: "Word Game" } as const;
  if (!rules.hasGuesses(state)) {
    return { ...ending, response: { text: NOT_SCORED, tone: "plain" }, isWon: false };
  }
  const { points, possible, percent, rating } = scoreSoFar(state);
  const stars = RATINGS.length - RATINGS.findIndex(([name]) => name === rating);
  return {
    ...ending,
    response: latestResponse(state),
    badge: {
      above: "★".repeat(stars).padEnd(RATINGS.length, "☆"),
      title: rating,
      beneath: `${points} of ${possible} points · ${percent}%`,
      caption: roundsWonText(state),
    },
    recap: state.rounds.map((round) => recapOf(round.puzzle.word, pointsFor(round))),
    isWon: rating === "Champion" || state.rounds.every(({ outcome }) => outcome === "won"),
  };
}

export function roundPrompt(state: WordState): WordPrompt {
  const { puzzle, guesses } = currentRound(state);
  const round = `Round ${state.rounds.length} of ${state.setup.words.length}`;
  return {
    kind: "word",
    progress: `${round} · Guess ${guesses.length + 1} of ${GUESSES_PER_ROUND}`,
    pips: { used: guesses.length, total: GUESSES_PER_ROUND },
    clues: cluesFor(puzzle).slice(0, guesses.length + 1),
    response: latestResponse(state),
    aside: `This guess is worth ${count(GUESSES_PER_ROUND - guesses.length, "point")}. You have ${scoreSoFar(state).points}.`,
    acts: [{ act: PASS, label: "I don’t know" }],
    keys: state.setup.keys ?? [],
  };
}

export const presenter: Presenter<WordState, WordNote> = {
  explain,
  costOfQuitting: () => "The rounds that are left score 0.",
  explainGuess(problem, typed) {
    if (problem === "already tried") return `You already tried ${quoted(typed)}. Pick another word.`;
    return problem === "too long" ? TOO_LONG : "Type a word.";
  },
  prompt: (state) => (rules.isOver(state) ? finalPrompt(state) : roundPrompt(state)),
};
