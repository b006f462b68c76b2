// A word's three clues, none of which gives it away.

import { itemAt } from "../core/lists";
import type { Entry } from "./bank";
import { ACCENTS, lettersOf } from "./comparing";
import { formsOf, splitArticle } from "./forms";

interface Clue {
  readonly label: "Hint" | "Synonym" | "Antonym" | "Letters";
  readonly text: string;
}

const BLANK = "____";

/** In these scripts a word may stand anywhere in a text, with no space around it. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;

/** Finds a word with or without its accents. A longer one shows through inside others too: "unhappy", "rains". */
function patternOf(word: string): string {
  const bare = word.normalize("NFD").replace(ACCENTS, "");
  const source = [...bare]
    .map((character) =>
      /[\s\p{P}]/u.test(character) ? "[\\s\\p{P}ʼ]?" : `\\u{${character.codePointAt(0)?.toString(16)}}\\p{M}*`,
    )
    .join("");
  const length = UNSPACED.test(word) ? Infinity : lettersOf(word).length;
  return (length < 5 ? "(?<![\\p{L}\\p{N}\\p{M}])" : "") + source + (length < 4 ? "(?![\\p{L}\\p{N}])" : "");
}

export function masked(clue: string, word: string): string {
  const forms = formsOf(word)
    .map((form) => splitArticle(form)[1].replace(/^[¿¡]+|[.?!]+$/g, ""))
    .filter((form) => /[^\s\p{P}]/u.test(form));
  if (forms.length === 0) return clue;
  const pattern = new RegExp(
    forms
      .sort((one, other) => other.length - one.length)
      .map(patternOf)
      .join("|"),
    "giu",
  );
  return clue.normalize("NFD").replace(pattern, BLANK).normalize("NFC");
}

/** A hint that is all but its word, as "the taxi" and "chocolate" are for a French one, has nothing else to show. */
export function shownHint({ word, hint }: Pick<Entry, "word" | "hint">): string {
  const left = lettersOf(masked(splitArticle(hint)[1], word)).join("");
  return /^[a-z]?$/i.test(left) ? hint : masked(hint, word);
}

/** The word's shape stands in for a synonym or antonym that is missing, or would be all blank. */
function makeClues(entry: Entry): Clue[] {
  const [synonym, antonym] = [entry.synonym, entry.antonym]
    .map((clue) => masked(clue, entry.word))
    .map((text) => (lettersOf(text).length > 0 ? text : ""));
  return [
    { label: "Hint", text: shownHint(entry) },
    synonym ? { label: "Synonym", text: synonym } : shapeOf(entry.word, false),
    antonym ? { label: "Antonym", text: antonym } : shapeOf(entry.word, !synonym),
  ];
}

/** Masking is slow, and a board shows every round's clues again at each guess. */
const cluesMade = new WeakMap<Entry, Clue[]>();

export function cluesFor(entry: Entry): Clue[] {
  const clues = cluesMade.get(entry) ?? makeClues(entry);
  cluesMade.set(entry, clues);
  return clues;
}

function shapeOf(word: string, isSecond: boolean): Clue {
  const [article, rest] = splitArticle(itemAt(formsOf(word), 0).normalize("NFC"));
  const { length } = lettersOf(rest);
  const shape = (shown: readonly number[]) => {
    let place = 0;
    const signs = (rest.match(/[\p{L}\p{N}]\p{M}*|./gu) ?? []).map((sign) => {
      if (lettersOf(sign).length > 0) return shown.includes(place++) ? sign : "_";
      return sign === " " ? "\u00a0" : length > 0 ? sign : "_";
    });
    return article + signs.join(" ");
  };
  const text = shape(length < 2 ? [] : length >= 4 && isSecond ? [0, length - 1] : [0]);
  // Another of its forms may be no more than that letter.
  return { label: "Letters", text: masked(text, word) === text ? text : masked(shape([]), word) };
}

/** A key for each accented Latin letter in all of these words, so that the keys say nothing of any one. */
export const accentKeys = (words: readonly string[]): string[] =>
  [
    ...new Set(
      words
        .join("")
        .normalize("NFC")
        .toLowerCase()
        .match(/(?![a-zªº])\p{Script=Latin}/gu),
    ),
  ].sort((one, other) => one.localeCompare(other, "en"));
