// Grades the files that a class handed in, one at a time, so that only what was found in each is kept.

import { last } from "../core/lists";
import { listed } from "../core/text";
import { GAMES } from "../games";
import { gamesPlayed } from "../log/report";
import { NOTHING_SAVED } from "../save";
import { readResult, readSave } from "../save/stored";
import type { Attempt } from "../save/result";
import { MEGABYTE } from "../xlsx/tooLarge";
import { LARGEST_FILE, type GivenFile } from "./archives";
import { foundInFile, keptInFile } from "./codeFiles";
import type { Found } from "./finding";
import { gradeLog, type Grade } from "./grading";
import { IS_GRADEBOOK, readHandIn, type HandIn } from "./handIn";
import { readHomework, type Homework } from "./homework";
import { loggedAttempts } from "./loggedAttempts";

export interface GradedFile {
  readonly file: string;
  /** For a code: the text around it, which may say who sent it. */
  readonly origin?: string;
  /** Why it was not graded. */
  readonly reason?: string;
  /** The name that it has now. */
  readonly player: string;
  readonly cells?: Grade["cells"];
  /** What does not add up. */
  readonly flags: readonly string[];
  readonly remarks: readonly string[];
  readonly work?: Work;
  /** In free play: some of its games' ids, by which a copy is known, and the names that they were played under. */
  readonly freePlay?: { readonly gameIds: readonly string[]; readonly names: readonly string[] };
  /** In a file that is no played workbook: its result codes and links. */
  readonly found?: Found;
  /** In a teacher's workbook: the homeworks that it set. */
  readonly kept?: readonly Homework[];
  /** It stands for one result code. */
  readonly isCode?: boolean;
}

/** What a hand-in holds of a homework. */
export interface Work {
  readonly homework: Homework;
  readonly attempts: readonly Attempt[];
  /** How many attempts under other names did not fit in a code. */
  readonly leftOut?: number;
}

/** A copy has its original's games, so these are enough to know it by, and a long log costs no more memory. */
const GAMES_REMEMBERED = 100;

const LAST_ROWS_MISSING = "The last rows of the Game Log are missing";

export const ungradedFile = (file: string, reason: string): GradedFile => ({
  file,
  reason,
  player: "",
  flags: [],
  remarks: [],
});

/** Gives a function that grades a file, or gives nothing for an earlier gradebook. It never throws. */
export function fileGrader(): (file: GivenFile) => Promise<GradedFile | undefined> {
  // A class's files share one homework, which is kept once.
  const homeworks = new Map<string | undefined, Homework | undefined>();
  function homeworkIn(text?: string) {
    if (!homeworks.has(text)) homeworks.set(text, readHomework(text));
    return homeworks.get(text);
  }
  return async (given) => {
    if (given.size > LARGEST_FILE) return ungradedFile(given.name, `it is over ${LARGEST_FILE / MEGABYTE} MB`);
    try {
      const bytes = await given.read();
      const handIn = await readHandIn(bytes);
      if (!handIn.ok) {
        if (handIn.problem === IS_GRADEBOOK) return undefined;
        const found = await foundInFile(given.name, bytes);
        return { ...ungradedFile(given.name, handIn.problem), found, kept: await keptInFile(bytes) };
      }
      const graded = await gradeItsLog(given.name, handIn.value);
      const { coded } = handIn.value;
      const kept = handIn.value.isTeachers ? await keptInFile(bytes) : [];
      if (!coded) return { ...asFreePlay(graded, handIn.value), kept };
      const homework = homeworkIn(coded.homework);
      if (homework) return await asHomework(graded, handIn.value, homework);
      return { ...graded, flags: [...graded.flags, "Its homework was altered, or is from a newer Hunch"] };
    } catch (error) {
      return ungradedFile(given.name, error instanceof Error ? error.message : String(error));
    }
  };
}

async function gradeItsLog(file: string, { log, firstRow, note, player }: HandIn): Promise<GradedFile> {
  const { cells, flags, unknownGames } = await gradeLog(log, GAMES);
  const unreadable = log.unreadable.map((place) => `Row ${firstRow + place} cannot be read`);
  return {
    file,
    player,
    cells,
    flags: [...unreadable, ...flags, ...(note ? [note] : [])],
    remarks: unknownGames.length > 0 ? [`Passed over, as no game of this Hunch: ${listed(unknownGames)}`] : [],
  };
}

function asFreePlay(graded: GradedFile, { log, names, gamesReported }: HandIn): GradedFile {
  const ids = [...new Set(log.rows.map(({ id }) => id))];
  const gameIds = [...ids.slice(0, GAMES_REMEMBERED), ...ids.slice(GAMES_REMEMBERED).slice(-GAMES_REMEMBERED)];
  // Rows that are lost from the end leave no gap in the numbers, but the Report still counts their games.
  const hasLostLastRows = graded.flags.length === 0 && gamesReported > gamesPlayed(log, GAMES);
  return { ...graded, flags: hasLostLastRows ? [LAST_ROWS_MISSING] : graded.flags, freePlay: { gameIds, names } };
}

async function asHomework(graded: GradedFile, { log, coded }: HandIn, homework: Homework): Promise<GradedFile> {
  const { pupil, attempts, highestNumber = 0 } = readResult(coded?.save);
  const work = attempts ? { attempts, doubts: [] } : await attemptsFromLog(homework, log, coded?.save);
  const hasLostLastRows = highestNumber > (last(log.rows)?.sequence ?? 0);
  return {
    ...graded,
    player: pupil ?? graded.player,
    flags: [...graded.flags, ...(hasLostLastRows ? [LAST_ROWS_MISSING] : []), ...work.doubts],
    work: { homework, attempts: work.attempts },
  };
}

async function attemptsFromLog(homework: Homework, { rows }: HandIn["log"], text: string | undefined) {
  const save = await readSave(text);
  const { attempts, doubts } = await loggedAttempts(homework, rows, typeof save === "string" ? NOTHING_SAVED : save);
  const isLost = save === "damaged" || (text === undefined && rows.length > 0);
  if (!isLost && save !== "newer") return { attempts, doubts };
  const cause = isLost ? "is damaged" : "is from a newer Hunch";
  return { attempts, doubts: [`Its saved result ${cause}, so only its Game Log could be marked`, ...doubts] };
}
