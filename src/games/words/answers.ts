// Decides whether a typed word is the answer.

import { fold } from "../../core/text";

export type Verdict = "right" | "check spelling" | "wrong";

export interface Puzzle {
  readonly word: string;
  readonly hint: string;
  readonly synonym: string;
  readonly antonym: string;
  /** The bank's other words that could be taken for this one, as `spellings` gives them. */
  readonly lookalikes: readonly string[];
}

/** Shorter words are one edit away from too many others. */
const SHORTEST_FORGIVEN = 5;

export const lettersOf = (text: string): string[] => text.normalize("NFC").match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];

/** "colour/color" has two alternatives; "I/O" and "1/2" have one. */
export function alternatives(word: string): string[] {
  const parts = word.split("/").map((part) => part.trim());
  return parts.every((part) => /\p{L}.*\p{L}/u.test(part)) ? parts : [word];
}

/** Every folded form that counts as this word. */
export const spellings = (word: string): string[] => [...new Set([word, ...alternatives(word)].map(fold))];

export const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

export function judge(puzzle: Puzzle, typed: string): Verdict {
  const guess = fold(typed);
  const answers = spellings(puzzle.word);
  if (answers.includes(guess)) return "right";
  if (puzzle.lookalikes.includes(guess)) return "wrong";

  const plainGuess = withoutAccents(guess);
  const plainAnswers = answers.map(withoutAccents);
  if (plainAnswers.includes(plainGuess)) return "right";

  const isClue = [puzzle.hint, puzzle.synonym, puzzle.antonym].flatMap(spellings).includes(guess);
  const isNear = plainAnswers.some(
    (answer) => lettersOf(answer).length >= SHORTEST_FORGIVEN && isWithinOneEdit(answer, plainGuess),
  );
  return isNear && !isClue ? "check spelling" : "wrong";
}

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
export function isWithinOneEdit(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  let first = 0;
  while (first < one.length && one[first] === other[first]) first++;
  const matchAfter = (skipOne: number, skipOther: number) =>
    one.slice(first + skipOne) === other.slice(first + skipOther);
  const isSwap = one[first] === other[first + 1] && one[first + 1] === other[first];
  return matchAfter(1, 1) || matchAfter(1, 0) || matchAfter(0, 1) || (isSwap && matchAfter(2, 2));
}
