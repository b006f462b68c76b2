// A word's three clues, with its letters standing in for a missing synonym or antonym.

import { itemAt, last } from "../lists";
import { count, joined } from "../text";
import { alternatives, lettersOf } from "./answers";
import type { Entry } from "./bank";

export interface Clue {
  readonly label: "Hint" | "Synonym" | "Antonym" | "Letters";
  readonly text: string;
}

export function cluesFor({ word, hint, synonym, antonym }: Entry): Clue[] {
  return [
    { label: "Hint", text: hint },
    synonym ? { label: "Synonym", text: synonym } : letterClue(word, false),
    antonym ? { label: "Antonym", text: antonym } : letterClue(word, synonym === ""),
  ];
}

function letterClue(word: string, isSecond: boolean): Clue {
  const letters = lettersOf(itemAt(alternatives(word), 0));
  // A short word would be given away by its letters.
  const text = joined(
    ", ",
    count(letters.length, "letter"),
    letters.length > 1 && `starts with ${letters[0]?.toUpperCase()}`,
    letters.length >= 4 && isSecond && `ends with ${last(letters)?.toUpperCase()}`,
  );
  return { label: "Letters", text };
}
