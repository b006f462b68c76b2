// Small helpers for reading what people type and for writing sentences.

/** What a worksheet cell holds. A blank cell is "". */
export type Cell = string | number | boolean;

export type Rows = readonly (readonly Cell[])[];

/** A cell as the text that it shows, without outer or doubled spaces. */
export function tidy(cell: Cell | undefined): string {
  const text = typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell ?? "");
  // A lone plain space is not matched, so most texts are not copied.
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** The form in which texts are compared: case, spacing, kind of apostrophe and Unicode form set aside. */
export function fold(text: string): string {
  const plain = text.replace(/[‘’ʼ`´′]/g, "'").normalize("NFKC");
  // Going through capitals makes "ß" equal "SS", and both Greek sigmas equal.
  return tidy(plain.toUpperCase().toLowerCase().normalize("NFC"));
}

/** Counts an emoji or a rare letter as one, where `length` counts two. */
export const characterCount = (text: string): number => [...text].length;

/** "1,234". Formatting for a locale is slow, above all the first time, and most numbers need none. */
export const numberText = (amount: number): string =>
  Number.isInteger(amount) && Math.abs(amount) < 1000 ? String(amount) : amount.toLocaleString("en-US");

/** "1 guess", "2 guesses". */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${numberText(amount)} ${amount === 1 ? one : many}`;

export const guessCount = (amount: number): string => count(amount, "guess", "guesses");

/** "Ada, Bo and Cy", or "Ada, Bo and 7 more" when there are too many to read. */
export function listed(items: readonly (string | number)[], most = 5): string {
  const shown = items.length > most ? [...items.slice(0, most), `${numberText(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown[shown.length - 1]}`;
}

/** Puts what someone typed in quotes, cut short if it would swamp the message. */
export function quoted(text: string): string {
  const characters = [...text];
  return `“${characters.length > 30 ? `${characters.slice(0, 30).join("")}…` : text}”`;
}

/** Joins the parts that apply. */
export const joined = (separator: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(separator);
