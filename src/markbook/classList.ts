// Reads a class's names as a teacher pastes them: a list, a register with other columns, or the To line of an email.

import Papa from "papaparse";
import { nameKey } from "../classroom/pupilNames";
import { groupBy, listOf } from "../core/lists";
import { fold, tidy } from "../core/text";

export const NAME_ROLES = ["Name", "Surname", "Not used"] as const;

export type NameRole = (typeof NAME_ROLES)[number];

export interface ClassList {
  readonly rows: readonly (readonly string[])[];
  /** Hunch's guess at what each column holds, and at which rows are headings. */
  readonly roles: readonly NameRole[];
  readonly headings: ReadonlySet<number>;
}

const SURNAME_TITLE =
  /^((legal|preferred|pupil|student) )?((last|family) ?name|surname|last|nom( de famille)?|nachname|familienname|apellidos?|cognome)s?$/;
const NAME_TITLE =
  /^(((first|full|given|legal|preferred|display|pupil|student|learner|child)('?s)? ?)*(fore)?names?( of \w+)?|first|(pupil|student|learner|élève|alumno)s?|prénom|vorname|nombre|nome)$/;
const HEADING =
  /^((class|form|year|grade|group|set|register|classe|klasse|period)( list)?( ?\d.*)?|\d{1,2}\p{L}{1,2}\d?( \p{L}+)?|boys|girls|points possible|total\b.*|.*:)$/u;

/** A register's title and header take no more rows than this. */
const LATEST_HEADER = 6;

const NUMBERING = /^(?:\(?\d{1,3}[.)]\s+|(?:\(?\d{1,3}\s*[.):-]\s*|\d{1,3}\s+|[-–•*·▪]\s*)(?=\p{L}))/u;
const ADDRESS = /\s*<[^<>]*@[^<>]*>/g;
/** A form or a gender after a name: "(7B)", "- 7B", "(F)". */
const LABEL = /(\s*[([](\d{1,2} ?\p{L}{1,3}\d?|[mf])[)\]]|\s+(- )?\d{1,2}\p{L}{1,2})+$/iu;
const GENDER = /^([mfwx]|male|female|boy|girl)$/i;

const titleIn = (cell: string): string => tidy(fold(cell).replace(/[:_*]|\(s\)/g, " "));

function roleUnder(title: string): NameRole {
  if (SURNAME_TITLE.test(titleIn(title))) return "Surname";
  return NAME_TITLE.test(titleIn(title)) ? "Name" : "Not used";
}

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

function tableIn(text: string): string[][] {
  const lines = text.split(/\r\n|\r|\n/).filter((line) => line.trim() !== "");
  const delimiter = ["\t", ";", ","].find((mark) => lines.some((line) => line.includes(mark))) ?? "\t";
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // A nickname in quotation marks is not CSV.
  const rows = errors.length > 0 ? lines.map((line) => line.split(delimiter)) : data;
  const table = rows.map((cells) => cells.map(tidy)).filter((cells) => cells.some(Boolean));
  const cells = table.flat().filter(Boolean);
  const isWholeName = (cell: string) => looksLikeName(cell) && cell.includes(" ");
  const isWrapped = cells.length > 2 * table.length && cells.every(isWholeName) && new Set(cells).size === cells.length;
  // Names that run across, on one line or wrapped over several.
  return table.length === 1 || isWrapped ? cells.map((cell) => [cell]) : table;
}

/** With no header, the first column that holds names has them. A surname may follow, or come before a comma. */
function rolesOf(rows: ClassList["rows"], width: number, hasSurnameFirst: boolean): NameRole[] {
  const columns = listOf(width, (column) => rows.flatMap((cells) => cells[column] || []));
  const holdsNames = (cells: readonly string[] = []) =>
    isMostly(cells, looksLikeName) && (cells.length < 4 || 2 * new Set(cells).size > cells.length);
  const first = Math.max(0, columns.findIndex(holdsNames));
  const isWhole = !hasSurnameFirst && isMostly(columns[first] ?? [], (cell) => plain(cell).includes(" "));
  const roles = listOf<NameRole>(width, (column) => (column === first ? "Name" : "Not used"));
  if (!isWhole && holdsNames(columns[first + 1])) {
    roles[first + 1] = "Name";
    roles[hasSurnameFirst ? first : first + 1] = "Surname";
  }
  return roles;
}

export function readClassList(text: string): ClassList {
  const rows = tableIn(text);
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const at = rows.slice(0, LATEST_HEADER).findIndex((cells) => cells.some((cell) => roleUnder(cell) !== "Not used"));
  const filled = rows.map((cells) => cells.filter(Boolean));
  const isTable = text.includes("\t") && isMostly(filled, ({ length }) => length > 1);
  const isHeading = (row: number, [first = "", second]: readonly string[]) =>
    row <= at || (HEADING.test(fold(first)) && !looksLikeName(second ?? "")) || (row === 0 && isTable && !second);
  const headings = new Set(filled.flatMap((cells, row) => (isHeading(row, cells) ? row : [])));
  const header = rows[at];
  // One title over "Page, Ada" covers both of its parts.
  if (header && (header.length > 1 || width === 1)) {
    const roles = listOf(width, (column) => roleUnder(header[column] ?? ""));
    // A register may have both legal and preferred names.
    return { rows, headings, roles: roles.map((role, column) => (roles.indexOf(role) < column ? "Not used" : role)) };
  }
  const pupils = rows.filter((_, row) => !headings.has(row));
  return { rows, headings, roles: rolesOf(pupils, width, !/[\t;]/.test(text) && text.includes(", ")) };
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
