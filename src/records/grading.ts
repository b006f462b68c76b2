// One workbook's line in a gradebook. Resets are ignored: an instructor wants every game that was played.

import { groupBy, itemAt } from "../games/lists";
import { sizeOf } from "../games/spans";
import { tidy } from "../games/text";
import type { Score } from "../games/words/rating";
import type { Log, LogEntry, LogRow } from "./log";
import { multiRecord } from "./multiplayer";
import { isWin, loggedSettings, numberRecord } from "./number";
import type { GameRecord } from "./record";
import { wordRecord, wordTally } from "./words";

/** A range with fewer numbers than this is too easy to count. */
const SMALLEST_RANGE = 10;

const KINDS = ["practice", "cheating", "small", "counted"] as const;

export interface Grade {
  /** Number games, each under the first kind that fits it. */
  readonly numberGames: Readonly<Record<(typeof KINDS)[number], number>>;
  /** Among the counted ones. */
  readonly wins: number;
  readonly wordGames: number;
  readonly wordScore: Score;
  readonly multiplayerGames: number;
  /** What does not add up, each naming a row by its No. */
  readonly flags: readonly string[];
}

function kindOf(row: LogRow): (typeof KINDS)[number] {
  const settings = loggedSettings(row);
  if (settings.practice) return "practice";
  if (settings.cheating) return "cheating";
  return sizeOf(settings) < SMALLEST_RANGE ? "small" : "counted";
}

export function gradeLog({ rows }: Log, records: readonly GameRecord<unknown>[]): Grade {
  const rowsOf = ({ label }: { label: string }) => rows.filter((row) => row.game === label);
  const ofKind = (kind: string) => rowsOf(numberRecord).filter((row) => kindOf(row) === kind);
  const { games, total } = wordTally(rowsOf(wordRecord));
  return {
    numberGames: Object.fromEntries(KINDS.map((kind) => [kind, ofKind(kind).length])) as Grade["numberGames"],
    wins: ofKind("counted").filter(isWin).length,
    wordGames: games.length,
    wordScore: total,
    multiplayerGames: new Set(rowsOf(multiRecord).map(({ id }) => id)).size,
    flags: [...records.flatMap((record) => rowsOf(record).flatMap((row) => flawIn(row, record) ?? [])), ...gaps(rows)],
  };
}

const COMPARED: readonly (keyof LogEntry)[] = ["settings", "secret", "guesses", "tries", "result", "points"];

function flawIn(row: LogRow, record: GameRecord<unknown>): string | undefined {
  const replayed = record.replay(row);
  if (!replayed) return `No. ${row.sequence}: its guesses cannot be played under its settings`;
  const field = COMPARED.find((name) => tidy(replayed[name]) !== tidy(row[name]));
  return field && `No. ${row.sequence}: a replay does not give its ${field}`;
}

/** Deleted rows leave holes in a game's parts, or in the numbering. */
function gaps(rows: readonly LogRow[]): string[] {
  const incomplete = groupBy(rows, ({ id }) => id).filter((parts) => parts.some((row) => row.parts !== parts.length));
  const afterHole = rows.filter(({ sequence }, index) => sequence > (rows[index - 1]?.sequence ?? 0) + 1);
  return [
    ...incomplete.map((parts) => `No. ${itemAt(parts, 0).sequence}: its game does not have all of its rows`),
    ...afterHole.map(({ sequence }) => `No. ${sequence}: the row before it is missing`),
  ];
}
