// A word's three clues, none of which gives it away.

import { itemAt } from "../core/lists";
import type { Entry } from "./bank";
import { ACCENTS, lettersOf } from "./comparing";
import { acceptedBy, formsOf } from "./forms";
import { anyOf, itemsOf, splitArticle } from "./grammar";
import { CLUE_ENDINGS } from "./languages";

interface Clue {
  readonly label: "Hint" | "Synonym" | "Antonym" | "Letters";
  readonly text: string;
}

const BLANK = "____";

/** In these scripts a word may stand anywhere in a text, with no space around it. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;

/** Finds a word with or without its accents, alone or before a short ending: "rains", "running". */
function patternOf(word: string): string {
  const bare = word.normalize("NFD").replace(ACCENTS, "");
  const source = [...bare]
    .map((character) =>
      /[\s\p{P}]/u.test(character) ? "[\\s\\p{P}ʼ]?" : `\\u{${character.codePointAt(0)?.toString(16)}}\\p{M}*`,
    )
    .join("");
  if (UNSPACED.test(word)) return source;
  const letters = lettersOf(bare);
  const endings = [
    ...(letters.length >= 3 ? itemsOf(CLUE_ENDINGS.always) : []),
    ...(letters.length >= 4 ? itemsOf(CLUE_ENDINGS.longWords) : []),
  ];
  const doubled = endings.filter((ending) => ending.length > 1).map((ending) => letters[letters.length - 1] + ending);
  return `(?<![\\p{L}\\p{N}\\p{M}])${source}(?=${anyOf([...endings, ...doubled])}?(?![\\p{L}\\p{N}\\p{M}]))`;
}

const bareLetters = (text: string): string =>
  text
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^\p{Lu}\p{Lo}\p{N}]/gu, "");

/** The clue, with a blank for each form of the word. */
export function maskWord(clue: string, word: string, accepts?: string): string {
  const letters = bareLetters(clue);
  // A pattern is slow to build, so there is none for a form whose letters are not in the clue.
  const forms = acceptedBy({ word, accepts })
    .map((form) => splitArticle(form)[1].replace(/^[¿¡…～〜~]+|[.?!…～〜~]+$/g, ""))
    .filter((form) => /[^\s\p{P}]/u.test(form) && letters.includes(bareLetters(form)));
  if (forms.length === 0) return clue.normalize("NFC");
  const pattern = new RegExp(
    forms
      .sort((one, other) => other.length - one.length)
      .map(patternOf)
      .join("|"),
    "giu",
  );
  return clue.normalize("NFD").replace(pattern, BLANK).normalize("NFC");
}

const lettersOutsideBrackets = (text: string): string => lettersOf(text.replace(/[([{（].*?[)\]}）]/g, "")).join("");

/** A hint that is all but its word, as "the taxi" and "chat (male)" are for a French one, has nothing else to show. */
export function shownHint({ word, hint, accepts }: Pick<Entry, "word" | "hint" | "accepts">): string {
  const rest = splitArticle(hint)[1];
  const blanked = maskWord(rest, word, accepts);
  const isAllBlank = blanked.includes(BLANK) && /^[a-z]?$/i.test(lettersOutsideBrackets(blanked));
  return isAllBlank ? hint : maskWord(hint, word, accepts);
}

/** The word's shape stands in for a synonym or antonym that is missing, or would be all blank. */
function makeClues(entry: Entry): Clue[] {
  const [synonym, antonym] = [entry.synonym, entry.antonym]
    .map((clue) => maskWord(clue, entry.word, entry.accepts))
    .map((text) => (lettersOf(text).length > 0 ? text : ""));
  return [
    { label: "Hint", text: shownHint(entry) },
    synonym ? { label: "Synonym", text: synonym } : shapeOf(entry, false),
    antonym ? { label: "Antonym", text: antonym } : shapeOf(entry, !synonym),
  ];
}

/** Masking is slow, and a board shows every round's clues again at each guess. */
const cluesMade = new WeakMap<Entry, Clue[]>();

export function cluesFor(entry: Entry): Clue[] {
  const clues = cluesMade.get(entry) ?? makeClues(entry);
  cluesMade.set(entry, clues);
  return clues;
}

function shapeOf({ word, accepts }: Entry, isSecond: boolean): Clue {
  const accepted = acceptedBy({ word, accepts });
  const first = itemAt(formsOf(word), 0);
  const [article, rest] = splitArticle((accepted.includes(first) ? first : itemAt(accepted, 0)).normalize("NFC"));
  const { length } = lettersOf(rest);
  const shape = (shown: readonly number[]) => {
    let place = 0;
    const signs = (rest.match(/[\p{L}\p{N}]\p{M}*|./gu) ?? []).map((sign) => {
      if (lettersOf(sign).length > 0) return shown.includes(place++) ? sign : "_";
      if (sign === " ") return "\u00a0";
      return length > 0 ? sign : "_";
    });
    return article + signs.join(" ");
  };
  const shown = length >= 4 && isSecond ? [0, length - 1] : [0];
  const text = shape(length < 2 ? [] : shown);
  // Another of its forms may be no more than that letter.
  return { label: "Letters", text: maskWord(text, word, accepts) === text ? text : maskWord(shape([]), word, accepts) };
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
