// What the stored formats have frozen, and all games share. Each game's own is in its record.ts.

import type { Span } from "../core/spans";

/**
 * The version that new rows of the log and new saves are written in. It rises when an older Hunch would misread them.
 * Every earlier version is still read: what a later one adds has a default, and a row's replay is told its version.
 */
export const FORMAT_VERSION = 3;

/** From this version on, a guess at a word is stored with its verdict. */
export const FIRST_WITH_VERDICTS = 3;

/** The log's columns. What a person wants to read comes first, and what only a replay needs comes last. */
export const HEADERS = {
  sequence: "No.",
  date: "Date",
  game: "Game",
  player: "Player",
  result: "Result",
  points: "Points",
  secret: "Secret",
  tries: "Tries",
  guesses: "Guesses",
  settings: "Settings",
  id: "Game ID",
  part: "Part",
  format: "Format",
} as const;

export const LOG_HEADERS = Object.values(HEADERS);

/** The Game of a row that marks a reset. */
export const RESET = "Reset";

export const RESPONSES = {
  right: "Correct!",
  wrong: "Wrong",
  tryAgain: "Try again",
  high: "Too high",
  low: "Too low",
} as const;

export const RESULTS = { won: "Won", lost: "Lost", quit: "Lost (quit)" } as const;

/** "Range: 0 to 20; Guesses: 5". A setting that is false is left out. */
export const writePairs = (pairs: Readonly<Record<string, string | number | false>>): string =>
  Object.entries(pairs)
    .filter(([, value]) => value !== false)
    .map(([name, value]) => `${name}: ${value}`)
    .join("; ");

export const readPairs = (text: string): Partial<Record<string, string>> =>
  Object.fromEntries(text.split("; ").map((pair) => pair.split(": ") as [string, string]));

/** For a setting that is anyone's text: it is quoted, with whatever would split a pair escaped. */
export const writeText = (text: string): string => JSON.stringify(text).replace(/([;:]) /g, "$1\\u0020");

export function readText(written = ""): string {
  try {
    const text: unknown = JSON.parse(written);
    return typeof text === "string" ? text : "";
  } catch {
    return "";
  }
}

export const writeSpan = ({ low, high }: Span): string => `${low} to ${high}`;

export function readSpan(text = ""): Span {
  const [low = NaN, high = NaN] = text.split(" to ").map(Number);
  return { low, high };
}

export type Exchange = readonly [guess: number | string, response: string];

/** "10 → Too high; 7 → Correct!". Words are quoted, since they may hold a semicolon or an arrow. */
export const writeExchanges = (exchanges: readonly Exchange[]): string =>
  exchanges.map(([guess, response]) => `${JSON.stringify(guess)} → ${response}`).join("; ");

const EXCHANGE = /("(?:[ !#-[\]-\uffff]|\\["\\]|\\u[\da-f]{4}|\\b)*"|-?(?:0|[1-9]\d*)) → ([^;]*)/g;

export const readExchanges = (text: string): Exchange[] =>
  [...text.matchAll(EXCHANGE)].map(([, guess = "", response = ""]) => [JSON.parse(guess) as Exchange[0], response]);

const DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;

export const serialDate = (milliseconds: number): number => milliseconds / DAY + SERIAL_OF_1970;

export const dateOf = (serial: number): Date => new Date((serial - SERIAL_OF_1970) * DAY);

/** Excel's dates have no time zone, so this is the time on the player's clock. */
export const excelDate = (date: Date): number => serialDate(date.getTime() - date.getTimezoneOffset() * 60_000);

/** The time keeps one player's ids apart; the drawn number keeps two players' apart. */
export const newId = (now: Date, drawn = 0): string => `g${now.getTime().toString(36)}${drawn.toString(36)}`;

/** When an id was made, as an Excel date in Greenwich. Until 2059, the time is eight of its characters. */
export const dateInId = (id: string): number => serialDate(parseInt(id.slice(1, 9), 36));
