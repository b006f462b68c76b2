// One workbook's line in a gradebook. Resets are ignored: an instructor wants every game that was played.

import type { Game, Gameplay, LogEntry, LogRow } from "../core/game";
import { groupBy, itemAt } from "../core/lists";
import type { EarlierMarker } from "../core/rules";
import { tidy } from "../core/text";
import { FIRST_WITH_VERDICTS, readPairs, RESET } from "../log/format";
import type { Log } from "../log/rows";

export interface Grade {
  /** What the games have to say, by the titles of the gradebook's columns. */
  readonly cells: Readonly<Record<string, string | number>>;
  /** What does not add up, each naming a row by its No. */
  readonly flags: readonly string[];
  /** The games in the log that this Hunch does not have. */
  readonly unknownGames: readonly string[];
}

export async function gradeLog({ rows }: Log, games: readonly Game[]): Promise<Grade> {
  const played = await Promise.all(
    games.map(async (game) => {
      const { record } = await game.loadGameplay();
      const own = rows.filter((row) => row.game === game.id);
      const marker = own.some(isEarlier) && record.replay ? await record.loadEarlierMarker?.() : undefined;
      return { record, own, marker };
    }),
  );
  const known = [RESET, ...games.map(({ id }) => id)];
  return {
    cells: Object.fromEntries(played.flatMap(({ record, own }) => Object.entries(record.grade?.(own) ?? {}))),
    flags: [
      ...played.flatMap(({ record, own, marker }) => own.flatMap((row) => flawIn(row, record, marker) ?? [])),
      ...gaps(rows),
    ],
    unknownGames: [...new Set(rows.map(({ game }) => game))].filter((game) => !known.includes(game)),
  };
}

const isEarlier = ({ format }: LogRow): boolean => format < FIRST_WITH_VERDICTS;

const COMPARED: readonly (keyof LogEntry)[] = ["secret", "guesses", "tries", "result", "points"];

function flawIn(row: LogRow, record: Gameplay["record"], marker?: EarlierMarker<unknown>): string | undefined {
  if (!record.replay) return undefined;
  const replayed = record.replay(row, isEarlier(row) ? marker : undefined);
  if (!replayed) return `No. ${row.sequence}: its guesses cannot be played under its settings`;
  // A setting that the replay does not give may come from a later Hunch, and is no edit.
  const logged = readPairs(row.settings);
  const hasOtherSettings = Object.entries(readPairs(replayed.settings)).some(([name, value]) => logged[name] !== value);
  const field = hasOtherSettings ? "settings" : COMPARED.find((name) => tidy(replayed[name]) !== tidy(row[name]));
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
