// Tells the titles of a register's columns of names, in the languages that schools most often have them in.

import { fold } from "../core/text";

const wordsOf = (text: string): ReadonlySet<string> => new Set(text.split(" "));

const SURNAME = wordsOf(
  "surname surnames lastname last family nom famille nachname familienname apellido apellidos cognome sobrenome achternaam tussenvoegsel nazwisko фамилия 姓",
);
const GIVEN = wordsOf(
  "forename forenames firstname first given christian known prénom vorname nombre nome voornaam roepnaam imię имя 名",
);
const WHOLE = wordsOf(
  "name names naam fullname pupil pupils student students learner learners élève élèves alumno alumnos schüler 姓名 氏名",
);
const FILLERS = wordsOf("full legal preferred display child s of as and de y e i primer segundo");

/** Alone, each of these is more often a pupil's name than a title. */
const NAMES_TOO = wordsOf("christian given last");

/** Whether a row is a header, by those of its cells that could be titles. */
export const areTitles = (cells: readonly string[]): boolean =>
  cells.length > 1 || cells.some((cell) => !NAMES_TOO.has(fold(cell)));

/** Which part of a name a column holds. A title such as "Name" or "Surname, Forename" may be over the whole of it. */
export function partUnder(title: string): "given" | "surname" | "whole" | undefined {
  const words = fold(title)
    .replace("preferred name", "first name")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "" && !FILLERS.has(word));
  if (words.length === 0 || !words.every((word) => [SURNAME, GIVEN, WHOLE].some((some) => some.has(word)))) {
    return undefined;
  }
  const [hasSurname, hasGiven] = [SURNAME, GIVEN].map((some) => words.some((word) => some.has(word)));
  if (hasSurname === hasGiven) return "whole";
  return hasSurname ? "surname" : "given";
}
