// The forms in which a guess and a word are compared, from the strictest to the most forgiving.

import { wordKey } from "./wordKey";

/** As it stands, but for case, the kind of apostrophe, Unicode form and invisible characters. */
export const asTyped = (text: string): string =>
  wordKey(
    text
      .replace(/[‘’ʼʻ`´′]/g, "'")
      .normalize("NFKC")
      .replace(/[\p{Cf}\p{Variation_Selector}]/gu, ""),
  );

/** Without all that never matters: spaces, dashes, sentence punctuation, blanks, and ß for ss. Signs and points by digits stay. */
export function spellingKey(text: string): string {
  const typed = asTyped(text)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<!\S)_{2,}(?![\p{L}\p{N}_])/gu, "")
    .replace(/~(?!\d)/g, "")
    .replace(/&/g, "and")
    .replace(/ك/g, "ک")
    .replace(/ي/g, "ی")
    .replace(/ß/g, "ss")
    .replace(/ς/g, "σ");
  const bare = typed.replace(
    /(?<=\p{L})-|(?<=\p{L})[.,:](?=\d)|[-.,:](?!\d)|[\s;!?¡¿"“”„«»‹›()[\]{}【】〔〕〈〉《》『』。、・「」،؛؟।]/gu,
    "",
  );
  return bare || typed;
}

const PLAIN_LETTERS: Partial<Record<string, string>> = { œ: "oe", æ: "ae", ł: "l", ı: "i", ø: "o", đ: "d" };

/** Latin and Greek accents, stress marks, and Hebrew and Arabic points. Kana voicing and Indic vowels are letters. */
export const ACCENTS =
  /(?<=[\p{Script=Latin}\p{Script=Greek}]\p{M}{0,3})\p{M}|[\u0300\u0301\u0591-\u05bd\u05bf-\u05c2\u05c7\u064b-\u065f\u0670]|\u0640|(?<=е)\u0308/gu;

const withoutAccents = (text: string): string =>
  spellingKey(text)
    .normalize("NFD")
    .replace(ACCENTS, "")
    .normalize("NFC")
    .replace(/[œæłıøđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** Latin, Greek and Cyrillic letters that need no neighbour to be read, with digits, spaces and brackets. */
const SIMPLE = /^[a-z0-9 ()ß-öø-žά-ώа-џ]*$/;
const lettersSeen = new Map<string, string>();

function unaccentedLetter(letter: string): string {
  if (!lettersSeen.has(letter)) lettersSeen.set(letter, /[ ()]/.test(letter) ? "" : withoutAccents(letter));
  return lettersSeen.get(letter) ?? letter;
}

/** As someone would type it on a keyboard without its letters. */
export function unaccented(text: string): string {
  const lower = text.toLowerCase();
  // A start reads every word of the list, and most can be done a letter at a time, which is far quicker.
  const quick = SIMPLE.test(lower) ? lower.replace(/[^a-z0-9а-я]/g, unaccentedLetter) : "";
  return quick || withoutAccents(text);
}

/** Both ways of doing without accents: a for ä, and ae. */
export function unaccentedWays(text: string): string[] {
  if (!/[äöüø]|\u0308/i.test(text)) return [unaccented(text)];
  return [unaccented(text), unaccented(text.normalize("NFC").replace(/[äöüø]/gi, "$&e"))];
}

/** Katakana lies 0x60 above hiragana, letter for letter. */
export const inHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60));

export const withoutApostrophes = (text: string): string => text.replace(/'/g, "");

/** By tone number. The neutral tone, 0 or 5, has no mark. */
const TONE_MARKS = ["", "\u0304", "\u0301", "\u030c", "\u0300", ""];
const NUMBERED_SYLLABLE = /([aeiouüv]{1,3})(ng?|r)?([0-5])(?!\d)/gi;

export const hasToneMarks = (text: string): boolean =>
  /[aeiouü][\u0304\u0301\u030c\u0300]|u\u0308/i.test(text.normalize("NFD"));

/** "xie4" is "xiè". The mark goes on a or e, on the o of ou, or else on the last vowel. */
export const withToneMarks = (text: string): string =>
  text
    .replace(NUMBERED_SYLLABLE, (_, vowels: string, end: string | undefined, tone: string) => {
      const marked = vowels.replace(/v/g, "ü").replace(/[ae]|o(?=u)|.$/i, `$&${TONE_MARKS[Number(tone)]}`);
      return marked + (end ?? "");
    })
    .normalize("NFC");

export const lettersOf = (text: string): string[] => text.normalize("NFC").match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
export function isWithinOneEdit(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  const differing = Math.max(one.length, other.length) - start - end;
  if (differing !== 2 || one.length !== other.length) return differing <= 1;
  return one[start] === other[start + 1] && one[start + 1] === other[start];
}
