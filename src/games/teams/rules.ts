// The rules of Teams: who answers which clue, what it earns, and when play ends.

import { itemAt, last, ranked, replacedAt, sum } from "../../core/lists";
import { accept, refuse } from "../../core/result";
import type { JudgedGuess, Rules } from "../../core/rules";
import { judge, type Puzzle } from "../../wordLists/marking";
import { plan, type TeamsNote, type TeamsSetup } from "./setup";

export const CLUES_PER_WORD = 3;

export const ACTS = { right: "right", wrong: "wrong", takeBack: "take back", timeUp: "time up" } as const;

interface TeamAnswer {
  readonly team: number;
  /** Blank when the teacher pressed Right or Wrong. */
  readonly said: string;
  readonly isRight: boolean;
}

export interface Word {
  readonly puzzle: Puzzle;
  readonly opener: number;
  readonly answers: readonly TeamAnswer[];
}

export interface TeamsState {
  readonly setup: TeamsSetup;
  /** Those opened so far. The last is the current one. */
  readonly words: readonly Word[];
  readonly isTimeUp: boolean;
  readonly ending?: "played out" | "quit";
}

/** In milliseconds. */
export const timeLimitOf = ({ setup }: TeamsState): number => setup.minutes * 60_000;

export const currentWord = ({ words }: TeamsState): Word => itemAt(words, words.length - 1);

export const finderOf = ({ answers }: Word): number | undefined => answers.find(({ isRight }) => isRight)?.team;

export const isDone = (word: Word): boolean => finderOf(word) !== undefined || word.answers.length === CLUES_PER_WORD;

export const pointsFor = (word: Word): number =>
  finderOf(word) === undefined ? 0 : CLUES_PER_WORD + 1 - word.answers.length;

export const answeringTeam = (state: TeamsState): number =>
  (currentWord(state).opener + currentWord(state).answers.length) % state.setup.teams.length;

export const scoresOf = ({ setup, words }: TeamsState) =>
  setup.teams.map((name, team) => ({
    name,
    team,
    points: sum(words.filter((word) => finderOf(word) === team).map(pointsFor)),
  }));

export const placesOf = (state: TeamsState) => ranked(scoresOf(state), (one, other) => other.points - one.points);

function addAnswer(state: TeamsState, said: string, isRight: boolean): TeamsState {
  const { setup, isTimeUp } = state;
  const before = currentWord(state);
  const word = { ...before, answers: [...before.answers, { team: answeringTeam(state), said, isRight }] };
  const words = replacedAt(state.words, state.words.length - 1, word);
  if (!isDone(word)) return { ...state, words };
  const [puzzle, opener] = [setup.words[words.length], words.length % setup.teams.length];
  return !puzzle || (isTimeUp && opener === 0)
    ? { ...state, words, ending: "played out" }
    : { ...state, words: [...words, { puzzle, opener, answers: [] }] };
}

/** The clock is not turned back. */
function takeBackAnswer(state: TeamsState): TeamsState | undefined {
  const words = state.words.filter(({ answers }) => answers.length > 0);
  const word = last(words);
  return (
    word && { ...state, words: replacedAt(words, words.length - 1, { ...word, answers: word.answers.slice(0, -1) }) }
  );
}

export const rules: Rules<TeamsSetup, TeamsState, TeamsNote> = {
  plan,
  begin: (setup) => ({ setup, words: [{ puzzle: itemAt(setup.words, 0), opener: 0, answers: [] }], isTimeUp: false }),
  moveAtTime: (state, elapsed) => (elapsed >= timeLimitOf(state) && !state.isTimeUp ? { act: ACTS.timeUp } : undefined),
  readGuess(state, typed, stored) {
    if (typed === "") return refuse("blank");
    const { puzzle, answers } = currentWord(state);
    const verdict = stored ?? judge(puzzle, typed, "forgiving", answers.length + 1);
    // The slip may be the teacher's, so the teacher decides.
    return ["right", "nearly right", "wrong"].includes(verdict) ? accept({ typed, verdict }) : refuse("near miss");
  },
  guess: (state, { typed, verdict }: JudgedGuess) => addAnswer(state, typed, verdict !== "wrong"),
  act(state, act) {
    if (act === ACTS.timeUp) return state.isTimeUp ? undefined : { ...state, isTimeUp: true };
    if (act === ACTS.takeBack) return takeBackAnswer(state);
    return act === ACTS.right || act === ACTS.wrong ? addAnswer(state, "", act === ACTS.right) : undefined;
  },
  quit: (state) => ({ ...state, ending: "quit" }),
  isOver: ({ ending }) => ending !== undefined,
  hasGuesses: ({ words }) => itemAt(words, 0).answers.length > 0,
};
