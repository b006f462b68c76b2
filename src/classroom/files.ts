// Grades the files that a class handed in, one at a time, so that only what was found in each is kept.

import type { LogRow } from "../core/game";
import { QUIT, play } from "../core/rules";
import { listed } from "../core/text";
import { GAMES } from "../games";
import { readPairs } from "../log/format";
import { missingRows, readLog } from "../log/rows";
import { postingOf, readSave } from "../save";
import { LARGEST_FILE, type GivenFile } from "./archives";
import { homeworkIdOf } from "./attempts";
import { gradeLog, type Grade } from "./grading";
import { IS_GRADEBOOK, readHandIn, type HandIn } from "./handIn";
import { readHomework, sourcesOf, type Homework } from "./homework";

export interface GradedFile {
  readonly file: string;
  /** Why it was not graded. */
  readonly reason?: string;
  readonly player: string;
  readonly cells?: Grade["cells"];
  /** What does not add up. */
  readonly flags: readonly string[];
  readonly remarks: readonly string[];
  readonly work?: Work;
}

/** What a pupil did of a homework. */
export interface Work {
  readonly homework: Homework;
  readonly rows: readonly LogRow[];
  /** A game that is still running. Its rows are among them, as it stands. */
  readonly openId?: string;
}

const failed = (file: string, reason: string): GradedFile => ({ file, reason, player: "", flags: [], remarks: [] });

/** Gives a function that grades a file, or gives nothing for an earlier gradebook. It never throws. */
export function fileGrader(): (file: GivenFile) => Promise<GradedFile | undefined> {
  // A class's files share one homework, which is kept once.
  const homeworks = new Map<string | undefined, Homework | undefined>();
  const homeworkIn = (text?: string) => homeworks.get(text) ?? homeworks.set(text, readHomework(text)).get(text);
  return async (given) => {
    if (given.size > LARGEST_FILE) return failed(given.name, "it is over 100 MB");
    try {
      const handIn = await readHandIn(await given.read());
      if (!handIn.ok) return handIn.problem === IS_GRADEBOOK ? undefined : failed(given.name, handIn.problem);
      const { coded } = handIn.value;
      return await gradeHandIn(given.name, handIn.value, coded && homeworkIn(coded.homework));
    } catch (error) {
      return failed(given.name, error instanceof Error ? error.message : String(error));
    }
  };
}

async function gradeHandIn(file: string, handIn: HandIn, homework?: Homework): Promise<GradedFile> {
  const { log, firstRow, note, coded } = handIn;
  const { cells, flags, unknownGames } = await gradeLog(log, GAMES);
  const graded = {
    file,
    player: handIn.player,
    cells,
    flags: [
      ...log.unreadable.map((place) => `Row ${firstRow + place} cannot be read`),
      ...flags,
      ...(note ? [note] : []),
    ],
    remarks: unknownGames.length > 0 ? [`Passed over, as no game of this Hunch: ${listed(unknownGames)}`] : [],
  };
  if (!homework) {
    return coded
      ? { ...graded, flags: [...graded.flags, "Its homework was altered, or is from a newer Hunch"] }
      : graded;
  }

  const save = await readSave(coded?.save);
  const { match, pupil = "", highestNumber = 0 } = typeof save === "string" ? {} : save;
  const { rules } = await homework.game.loadGameplay();
  const quit = match && play(rules, match.state, QUIT);
  const unlogged = match && !log.rows.some(({ id }) => id === match.id) ? match : undefined;
  const posting = postingOf(
    unlogged && {
      ...unlogged,
      state: quit?.ok ? quit.value[0] : unlogged.state,
      endedAt: unlogged.endedAt ?? unlogged.playedAt ?? 0,
    },
  );
  const pending = posting ? readLog(missingRows([], posting, pupil), GAMES).rows : [];
  const rows = [...log.rows, ...pending].filter(
    (row) => homeworkIdOf(row) !== undefined && row.game === homework.game.id,
  );
  const asSet = await settingsAsSet(homework);
  const isAsSet = (row: LogRow) =>
    homeworkIdOf(row) === homework.id && asSet.every(([name, value]) => readPairs(row.settings)[name] === value);
  const doubts = [
    !rows.every(isAsSet) && "Games that were not played as this homework sets are left out",
    // The save knows of rows that were deleted from the end of the log.
    highestNumber > Math.max(0, ...[...log.rows, ...pending].slice(-LAST_ROWS).map(({ sequence }) => sequence)) &&
      "The last rows of the Game Log are missing",
  ];
  return {
    ...graded,
    player: pupil || graded.player,
    flags: [...graded.flags, ...doubts.flatMap((doubt) => doubt || [])],
    work: { homework, rows: rows.filter(isAsSet), openId: quit?.ok ? match?.id : undefined },
  };
}

const LAST_ROWS = 200;

const knownSettings = new WeakMap<Homework, [string, string | undefined][]>();

/** The settings that every row of a homework has. A quoted one is a word's own. */
async function settingsAsSet(homework: Homework) {
  const { rules, record } = await homework.game.loadGameplay();
  const plan = knownSettings.has(homework) ? undefined : rules.plan(sourcesOf(homework));
  if (plan?.ok) {
    const [entry] = record.entries(rules.begin(plan.value.setUp(plan.value.draws.map(({ low }) => low))));
    knownSettings.set(
      homework,
      Object.entries(readPairs(entry?.settings ?? "")).filter(([, value]) => !value?.startsWith('"')),
    );
  }
  return knownSettings.get(homework) ?? [];
}
