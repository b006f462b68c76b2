// Reads a class's names as a teacher pastes them: a list, a register with other columns, or the To line of an email.

import Papa from "papaparse";
import { nameKey } from "../classroom/pupilNames";
import { groupBy, listOf } from "../core/lists";
import { fold, tidy } from "../core/text";
import { areTitles, partUnder } from "./nameTitles";

export const NAME_ROLES = ["Name", "Surname", "Not used"] as const;

export type NameRole = (typeof NAME_ROLES)[number];

export interface ClassList {
  readonly rows: readonly (readonly string[])[];
  /** Hunch's guess at what each column holds, and at which rows are headings. */
  readonly roles: readonly NameRole[];
  readonly headings: ReadonlySet<number>;
}

/** What stands among names in a list that was copied from a page or a report. */
const HEADINGS = [
  /^(class|form|year|grade|group|set|register|classe|klasse|period)( list)?( ?\d.*)?$/,
  /^\d{1,2}\p{L}{1,2}\d?([ /]\p{L}+\d?)?$/u,
  /^(boys|girls|date|points( possible)?|member|owner|more_vert)$/,
  /^(total\b.*|\d+ (students|pupils)|page \d+ of \d+|.*:)$/,
];

/** A register's title and header take no more rows than this. */
const LATEST_HEADER = 6;

const NUMBERING = /^(?:\(?\d{1,3}[.)]\s+|(?:\(?\d{1,3}\s*[.):-]\s*|\d{1,3}\s+|[-–•*·▪]\s*)(?=\p{L}))/u;
const ADDRESS = /\s*<[^<>]*@[^<>]*>/g;
/** A form, a gender or a need after a name: "(7B)", "- 7B", ", F", "(EAL, PP)". */
const LABEL =
  /(\s*[([](\d{1,2} ?\p{L}{1,3}\d?|[mf]|[A-Z]{1,4}(, ?[A-Z]{1,4})*)[)\]]|,?\s+(- )?\d{1,2}\p{L}{1,2}|, [MF])+$/u;
const GENDER = /^([mfwx]|male|female|boy|girl)$/i;

const plain = (cell: string): string => tidy(cell.replace(ADDRESS, "")).replace(NUMBERING, "");

/** A cell without its numbering, address and label. */
export const nameIn = (cell: string): string => plain(cell).replace(LABEL, "");

/** Numbers, dates, addresses, forms such as 7B, and genders stand beside names. "Pupil 2" is a name. */
function looksLikeName(cell: string): boolean {
  const name = nameIn(cell);
  return /\p{L}/u.test(name) && !/[@\d]/.test(name.replace(/\s\d+$/, "")) && !GENDER.test(name);
}

const isMostly = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

const isWholeName = (cell: string): boolean => looksLikeName(cell) && nameIn(cell).includes(" ");

const columnOf = (rows: ClassList["rows"], column: number): string[] => rows.flatMap((cells) => cells[column] || []);

/** One tab makes a table. A comma may be part of a name, so it parts cells only if most lines have one. */
function separatorOf(lines: readonly string[]): string {
  const isInMost = (mark: string) => isMostly(lines, (line) => line.replace(LABEL, "").includes(mark));
  return lines.some((line) => line.includes("\t")) ? "\t" : ([";", ","].find(isInMost) ?? "\t");
}

function tableIn(lines: readonly string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // A nickname in quotation marks is not CSV.
  const rows = errors.length > 0 ? lines.map((line) => line.split(delimiter)) : data;
  const table = rows.map((cells) => cells.map(tidy)).filter((cells) => cells.some(Boolean));
  const cells = table.flat().filter(Boolean);
  const perLine = cells.length / table.length;
  const isWrapped =
    delimiter !== "\t" &&
    new Set(cells).size === cells.length &&
    !areTitles(cells.filter(partUnder)) &&
    cells.every(perLine > 3 ? looksLikeName : isWholeName) &&
    perLine > 2;
  // Names that run across, on one line or wrapped over several.
  return table.length === 1 || isWrapped ? cells.map((cell) => [cell]) : table;
}

/** The share of a column's cells that must differ for it to hold names. A house or a tutor comes again and again. */
const VARIED = 1 / 3;
const VERY_VARIED = 2 / 3;

/** With no header, the first column that holds names has them. The rest of each name may be in the next one or two. */
function guessedRoles(rows: ClassList["rows"], width: number, hasSurnameFirst: boolean): NameRole[] {
  const holdsNames = (column: number, leastVariety: number) => {
    const cells = columnOf(rows, column);
    return isMostly(cells, looksLikeName) && new Set(cells).size > leastVariety * cells.length;
  };
  const holdsWholeNames = (column: number) => isMostly(columnOf(rows, column), isWholeName);
  const first = listOf(width, (column) => column).find((column) => holdsNames(column, VARIED)) ?? 0;
  const roles = listOf<NameRole>(width, (column) => (column === first ? "Name" : "Not used"));
  const next = first + 1;
  if (hasSurnameFirst || holdsWholeNames(first)) {
    const isRest = hasSurnameFirst ? holdsNames(next, 0) : holdsNames(next, VERY_VARIED) && !holdsWholeNames(next);
    if (isRest) roles.splice(first, 2, "Surname", "Name");
  } else if (holdsNames(next + 1, VERY_VARIED) && !holdsWholeNames(next + 1) && holdsNames(next, VARIED)) {
    roles[next + 1] = "Surname";
  } else if (holdsNames(next, VARIED)) {
    roles[next] = "Surname";
  }
  return roles;
}

function rolesUnder(header: readonly string[], rows: ClassList["rows"], width: number): NameRole[] {
  const parts = listOf(width, (column) => partUnder(header[column] ?? ""));
  const [given, whole] = [parts.indexOf("given"), parts.indexOf("whole")];
  // A register may have both legal and preferred names. Two columns of any other kind are two parts of a surname.
  const isChoice = header.some((title) => /legal|preferred/i.test(title));
  const surnames = [...parts.keys()].filter((column) => parts[column] === "surname").slice(0, isChoice ? 1 : undefined);
  const isWholeEnough =
    whole >= 0 && isMostly(columnOf(rows, whole), isWholeName) && (given < 0 || surnames.length === 0);
  if (isWholeEnough) return listOf(width, (column) => (column === whole ? "Name" : "Not used"));
  // Beside "Vorname", "Name" is the surname.
  if (given >= 0 && surnames.length === 0 && whole >= 0) surnames.push(whole);
  return listOf(width, (column) => {
    if (column === (given >= 0 ? given : whole)) return "Name";
    return surnames.includes(column) ? "Surname" : "Not used";
  });
}

export function readClassList(text: string): ClassList {
  const lines = text.split(/\r\n|\r|\n/).filter((line) => line.trim() !== "");
  const separator = separatorOf(lines);
  const rows = tableIn(lines, separator);
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  // "Student" is no title if it is every row's role.
  const isTitle = (cell: string, column: number) =>
    partUnder(cell) && columnOf(rows, column).filter((other) => other === cell).length <= rows.length / 2;
  const at = rows.slice(0, LATEST_HEADER).findIndex((cells) => areTitles(cells.filter(isTitle)));
  const filled = rows.map((cells) => cells.filter(Boolean));
  const isTable = separator === "\t" && isMostly(filled, ({ length }) => length > 1);
  const isHeading = (row: number, [first = "", second = ""]: readonly string[]) => {
    const looksLikeOne = areTitles([first].filter(partUnder)) || HEADINGS.some((heading) => heading.test(fold(first)));
    const isBesideName = looksLikeName(second) && !/\d/.test(second);
    return row <= at || (looksLikeOne && !isBesideName) || (row === 0 && isTable && !second);
  };
  const headings = new Set(filled.flatMap((cells, row) => (isHeading(row, cells) ? row : [])));
  const pupils = rows.filter((_, row) => !headings.has(row));
  const header = rows[at];
  // One title over "Page, Ada" covers both of its parts.
  if (header && (header.length > 1 || width === 1)) return { rows, headings, roles: rolesUnder(header, pupils, width) };
  return { rows, headings, roles: guessedRoles(pupils, width, separator === "," && text.includes(", ")) };
}

/** Each row's name. A label such as "(7B)" is left on only where it tells namesakes apart. */
export function namesIn(rows: ClassList["rows"], roles: readonly NameRole[]): string[] {
  const labelled = rows.map((cells) => {
    const under = (role: NameRole) => cells.filter((_, column) => roles[column] === role).map(plain);
    const parts = [...under("Name"), ...under("Surname")];
    const label = parts.map((part) => LABEL.exec(part)?.[0] ?? "").join("");
    return { name: tidy(parts.map((part) => part.replace(LABEL, "")).join(" ")), label };
  });
  const namesakes = new Set(groupBy(labelled, ({ name }) => nameKey(name)).flatMap((same) => (same[1] ? same : [])));
  return labelled.map((one) => (namesakes.has(one) ? tidy(one.name + one.label) : one.name));
}
