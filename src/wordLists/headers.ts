// Recognises a list's header row.

import { fold } from "../core/text";

/** The titles that each column goes by, in the bank's order. */
const TITLES = [
  /^(vocab(ulary)?( words?| terms?)?|(key ?|spelling |target )?(words?|terms?)|front|wort|begriff|mot|palabra)$/,
  /^(hints?|clues?|definitions?|def|meanings?|descriptions?|explanations?|translations?|back|hinweis|bedeutung|indice|définition|pista|definición|significado)$/,
  /^(synonyms?|synonyme|syn|similar( words?)?|sinónimos?)$/,
  /^(antonyms?|antonyme|ant|opposites?|gegenteil|contraire|antónimos?)$/,
] as const;

/** "Word (English):" and "hint_text" are passed over down to their first part. */
const titleOf = (cell: string): string =>
  cell.length > 60 ? "" : fold(cell.replace(/[(:*#.].*$/s, "").replace(/[_-]/g, " "));

/** Which of these cells titles the word, the hint, the synonym and the antonym; -1 where none does. */
export function titledColumns(cells: readonly string[]): number[] {
  const titles = cells.map(titleOf);
  return TITLES.map((known) => titles.findIndex((title) => known.test(title)));
}

/** A title may well be a word to learn, so one is not enough, and nor are two with a hint between them. */
export function isHeader(cells: readonly string[]): boolean {
  const columns = titledColumns(cells);
  const hasHint = !columns.includes(1) && (cells[1] ?? "").trim().split(" ").length > 3;
  return !hasHint && columns.filter((column) => column >= 0).length > 1;
}
