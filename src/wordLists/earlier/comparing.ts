// The forms in which format 2 compared a guess and a word, from the strictest to the most forgiving.

import { wordKey } from "../wordKey";

/** As it stands, but for case, the kind of apostrophe, Unicode form and invisible characters. */
export const asTyped = (text: string): string =>
  wordKey(
    text
      .replace(/[‘’ʼ`´′]/g, "'")
      .normalize("NFKC")
      .replace(/[\p{Cf}\p{Variation_Selector}]/gu, ""),
  );

/** Without all that never matters: spaces, dashes, sentence punctuation, blanks, and ß for ss. Signs and points by digits stay. */
export function spelt(text: string): string {
  const typed = asTyped(text)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<!\S)_{2,}(?![\p{L}\p{N}_])/gu, "")
    .replace(/ß/g, "ss")
    .replace(/ς/g, "σ");
  const bare = typed.replace(
    /(?<=\p{L})-|(?<=\p{L})[.,:](?=\d)|[-.,:](?!\d)|[\s;!?¡¿"“”„«»‹›()[\]。、・「」،؛؟।]/gu,
    "",
  );
  return bare || typed;
}

const STAND_INS: Partial<Record<string, string>> = { œ: "oe", æ: "ae", ł: "l", ı: "i", ø: "o", đ: "d" };

/** Latin and Greek accents, stress marks, and Hebrew and Arabic points. Kana voicing and Indic vowels are letters. */
const ACCENTS =
  /(?<=[\p{Script=Latin}\p{Script=Greek}]\p{M}{0,3})\p{M}|[\u0300\u0301\u0591-\u05bd\u05bf-\u05c2\u05c7\u064b-\u065f\u0670]|\u0640|(?<=е)\u0308/gu;

/** As someone would type it on a keyboard without its letters. */
export const unaccented = (text: string): string =>
  spelt(text)
    .normalize("NFD")
    .replace(ACCENTS, "")
    .normalize("NFC")
    .replace(/[œæłıøđ]/g, (letter) => STAND_INS[letter] ?? letter);

/** Both ways of doing without accents: a for ä, and ae. */
export const unaccentedWays = (text: string): string[] => [
  unaccented(text),
  unaccented(asTyped(text).replace(/[äöü]/g, "$&e")),
];

export const lettersOf = (text: string): string[] => text.normalize("NFC").match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];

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
