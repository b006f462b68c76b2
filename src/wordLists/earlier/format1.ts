// How answers were marked under format 1.

import { fold } from "../../core/text";
import { isWithinOneEdit, lettersOf } from "./comparing";
import type { Puzzle, Verdict } from "../marking";

/** Shorter words are one edit away from too many others. */
const SHORTEST_FORGIVEN = 5;

/** "colour/color" has two alternatives; "I/O" and "1/2" have one. */
function alternatives(word: string): string[] {
  const parts = word.split("/").map((part) => part.trim());
  return parts.every((part) => /\p{L}.*\p{L}/u.test(part)) ? parts : [word];
}

/** Every folded form that counts as this word. */
const spellings = (word: string): string[] => [...new Set([word, ...alternatives(word)].map(fold))];

const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

export function judgeAsFormat1(puzzle: Puzzle, typed: string): Verdict {
  const guess = fold(typed);
  const answers = spellings(puzzle.word);
  if (answers.includes(guess)) return "right";
  if (puzzle.lookalikes.includes(guess)) return "wrong";

  const plainGuess = withoutAccents(guess);
  const plainAnswers = answers.map(withoutAccents);
  if (plainAnswers.includes(plainGuess)) return "nearly right";

  const isClue = [puzzle.hint, puzzle.synonym, puzzle.antonym].flatMap(spellings).includes(guess);
  const isNear = plainAnswers.some(
    (answer) => lettersOf(answer).length >= SHORTEST_FORGIVEN && isWithinOneEdit(answer, plainGuess),
  );
  return isNear && !isClue ? "spelling" : "wrong";
}
