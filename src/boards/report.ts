// The Report sheet: one player's record, for reading or printing with no add-in.

import { count, guessCount, type Cell } from "../games/text";
import { RATINGS } from "../games/words/rating";
import type { Log, LogRow } from "../records/log";
import { numberRecord, scoreboard } from "../records/number";
import { rowsSinceReset } from "../records/resets";
import { wordRecord, wordTally } from "../records/words";
import type { Paint, Rows } from "./board";
import { titleTexts, type Layout, type Table } from "./layout";

export const PLAYER_NAME = "PlayerName";

const NOTE = "Hunch_ReportNote";
const BLOCK_ROWS = 7;

function block(key: string, at: string, title: string, measure: string, hasBars = false): Table {
  const columns = [{ header: title }, { header: measure, align: "Right", hasBars } as const];
  return { name: `Hunch_Report${key}`, at, columns, fixedRows: BLOCK_ROWS };
}

const BLOCKS = {
  number: block("Number", "B7", "Number game", "So far"),
  spread: block("Spread", "E7", "Won in", "Games", true),
  words: block("Words", "B16", "Word game", "So far"),
  latest: block("Latest", "E16", "Latest word games", "Percentage", true),
  ratings: block("Ratings", "B25", "Word ratings", "Games", true),
  missed: block("Missed", "E25", "Words most often missed", "Times", true),
};

export const reportLayout: Layout = {
  key: "Report",
  name: "Report",
  widths: [20, 130, 170, 24, 200, 140],
  heights: [10, 42, 24, 8],
  texts: titleTexts("Report", "Worked out from the Game Log after each game. Practice games are left out."),
  inputs: [{ name: PLAYER_NAME, at: "C5", label: "Your name", initial: "", accepts: "text" }],
  fields: [{ name: NOTE, at: "B34:F34" }],
  tables: Object.values(BLOCKS),
};

function numberBlocks(rows: readonly LogRow[]): Record<string, Rows> {
  const { wins, losses, streak, bestStreak, winningTries } = scoreboard(rows);
  const games = wins + losses;
  const spread = Array.from({ length: BLOCK_ROWS }, (_, index): Cell[] => {
    const tries = index + 1;
    const inThisRow = winningTries.filter((taken) => Math.min(taken, BLOCK_ROWS) === tries);
    return [tries < BLOCK_ROWS ? guessCount(tries) : `${tries} or more`, inThisRow.length];
  });
  return {
    [BLOCKS.number.name]: [
      ["Games", games],
      ["Wins", wins],
      ["Losses", losses],
      ["Win rate", games > 0 ? `${Math.floor((100 * wins) / games)}%` : "–"],
      ["Current streak", streak],
      ["Best streak", bestStreak],
    ],
    [BLOCKS.spread.name]: spread,
  };
}

function wordBlocks(rows: readonly LogRow[]): Record<string, Rows> {
  const { games, total, roundsWon, missed } = wordTally(rows);
  const hasPlayed = games.length > 0;
  return {
    [BLOCKS.words.name]: [
      ["Games", games.length],
      ["Rounds won", roundsWon],
      ["Points", total.points],
      ["Points possible", total.possible],
      ["Percentage", hasPlayed ? `${total.percent}%` : "–"],
      ["Rating", hasPlayed ? total.rating : "–"],
    ],
    [BLOCKS.latest.name]: games
      .slice(-BLOCK_ROWS)
      .reverse()
      .map(({ points, possible, percent, rating }) => [`${points} of ${possible}, ${rating}`, percent]),
    [BLOCKS.ratings.name]: RATINGS.map(([name]) => [name, games.filter(({ rating }) => rating === name).length]),
    [BLOCKS.missed.name]: missed.slice(0, BLOCK_ROWS),
  };
}

export function reportPaint({ rows, unreadable }: Log): Paint {
  const skipped = `Left out: ${count(unreadable.length, "row")} of the Game Log that could not be read.`;
  return {
    cells: { [NOTE]: unreadable.length > 0 ? skipped : "" },
    tables: {
      ...numberBlocks(rowsSinceReset(rows, numberRecord.label)),
      ...wordBlocks(rowsSinceReset(rows, wordRecord.label)),
    },
  };
}
