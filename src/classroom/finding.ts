// Finds result codes and homework links by their look, among any other text, also where email has wrapped or quoted them.

import { refuse, type Result } from "../core/result";
import { CODE_START } from "./code";
import type { Homework } from "./homework";
import { readLink } from "./link";
import { readCode, type CodedResult } from "./readCode";

export interface FoundCode {
  /** Such as "answers.csv, line 3". */
  readonly place: string;
  /** The rest of its line or row, unless another code is there too. */
  readonly beside: string;
  readonly read: Result<CodedResult, string>;
}

export interface Found {
  readonly codes: readonly FoundCode[];
  readonly links: readonly Result<Homework, string>[];
}

/** A code's start, whole or cut; then with its length mistyped; then with its first letters lost. */
const CODE = new RegExp(
  [
    `${CODE_START}(?:\\d00\\d{0,4}|\\d{7})`,
    `${CODE_START}[A-Z\\d]{0,3}\\d{4}(?=[A-Z\\d]{40})`,
    "\\d00\\d{4}(?=[A-Z2-7]{40})",
  ].join("|"),
  "gi",
);

/** What is left of wrapping once lines have been run together, as in a form's one-line box. */
const WRAPPING = /[\s>=\u00ad\u200b]+/g;

const LINK = /play\.html[^\s#]{0,200}?(?:#|%23)([A-Z\d]+(?:\n[A-Z\d]+){0,60})/gi;

const MOST_CODES = 10_000;
const MOST_LINKS = 200;

/** Without email's quoting, and without the "=" and "=20" that end lines in quoted-printable. */
const withoutQuoting = (line: string): string =>
  line
    .replace(/^[\s>]+/, "")
    .trimEnd()
    .replace(/=(20)?$/, "");

const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);

export const foundInText = (name: string, text: string): Found =>
  foundIn(linesOf(text).map(withoutQuoting), (index) => `${name}, line ${index + 1}`);

export const foundInRows = (name: string, rows: readonly (readonly unknown[])[], firstRow = 1): Found =>
  foundIn(
    rows.map((cells) => linesOf(cells.join("\t")).map(withoutQuoting).join("\n")),
    (index) => `${name}, row ${firstRow + index}`,
  );

const foundIn = (lines: readonly string[], placeOf: (index: number) => string): Found => ({
  codes: codesIn(
    lines.map((line) => line.replace(/\n/g, "")),
    placeOf,
  ),
  links: [...new Set(Array.from(lines.join("\n").matchAll(LINK), ([, pieces = ""]) => pieces))]
    .slice(0, MOST_LINKS)
    .flatMap((pieces) => linkIn(pieces.split("\n")) ?? []),
});

function codesIn(lines: readonly string[], placeOf: (index: number) => string): FoundCode[] {
  const text = lines.join("");
  const starts: number[] = [];
  for (const { index } of text.matchAll(CODE)) {
    starts.push(index);
    if (starts.length > MOST_CODES) break;
  }
  let line = -1;
  let lineEnd = 0;
  return starts.map((start, index) => {
    while (lineEnd <= start) lineEnd += lines[++line]?.length ?? Infinity;
    const read =
      index < MOST_CODES
        ? readCode(text.slice(start, starts[index + 1]).replace(WRAPPING, ""))
        : refuse("there are too many codes, so none was read from here on");
    const lineStart = lineEnd - (lines[line]?.length ?? 0);
    const next = starts[index + 1] ?? Infinity;
    const isAlone = (starts[index - 1] ?? -1) < lineStart && next >= lineEnd;
    const beside = isAlone ? text.slice(lineStart, start) + text.slice(start, lineEnd).replace(/^[A-Z\d]+/i, "") : "";
    return { place: placeOf(line), beside: beside.trim(), read };
  });
}

/** A link does not say how long it is, so the lines beneath are added until it is whole. */
function linkIn(pieces: readonly string[]): Result<Homework, string> | undefined {
  let link = "#";
  for (const piece of pieces) {
    link += piece;
    const read = readLink(link);
    if (read?.ok) return read;
  }
  return readLink(`#${pieces[0]}`);
}
