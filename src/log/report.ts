// The Report: one player's record, for reading or printing with no add-in. It has a section for each game that was played.

import type { Figure, Game, ScoreList, Statistics } from "../core/game";
import { mergePaints, type Paint, type PaintedRows } from "../core/layout";
import { listOf, sum } from "../core/lists";
import { COLOURS, HOUSE_PALETTE, RULED, type Palette, type Style, type StyledCell } from "../core/style";
import { count, joined, listed, type Cell, type Rows } from "../core/text";
import { COLUMNS, NOTE, REPORT } from "./reportLayout";
import { rowsSinceReset, type Log } from "./rows";

const LONGEST_BAR = 20;

const GAMES_PLAYED = "Games played";

const statisticsOf = (log: Log, games: readonly Game[]) =>
  games.flatMap((game) =>
    game.scoring.statistics ? { game, ...game.scoring.statistics(rowsSinceReset(log, game)) } : [],
  );

/** How many games a Report of this log would count. */
export const gamesPlayed = (log: Log, games: readonly Game[]): number =>
  sum(statisticsOf(log, games).map(({ played }) => played));

/** How many games the cells of a saved Report count. Format 1 had no total, but a row "Games" for each kind. */
export function gamesOnReport(rows: Rows): number {
  const figures = rows.flatMap((cells, row) =>
    cells.map((label, column) => {
      if (label === GAMES_PLAYED) return rows[row + 1]?.[column];
      return label === "Games" ? cells[column + 1] : undefined;
    }),
  );
  return sum(figures.filter((figure) => typeof figure === "number"));
}

/** The Report, and the lasting scores on the boards of the games that are `shown`. */
export function scoresPaint(log: Log, games: readonly Game[], shown: readonly Game[]): Paint {
  const played = statisticsOf(log, games).filter((statistics) => statistics.played > 0);
  const total = { label: GAMES_PLAYED, value: sum(played.map((statistics) => statistics.played)) };
  const rows = [
    ...tileRows([
      [total, HOUSE_PALETTE],
      ...played.map(({ headline, game }) => [headline, game.layout.palette] as const),
    ]),
    ...played.flatMap(sectionRows),
  ];
  return mergePaints([
    ...shown.flatMap((game) => game.scoring.paint?.(rowsSinceReset(log, game)) ?? []),
    { cells: { [NOTE]: leftOutText(log, games) }, tables: { [REPORT]: rows } },
  ]);
}

function leftOutText(log: Log, games: readonly Game[]): string {
  const beforeResets = games.flatMap((game) => {
    const counted = new Set(rowsSinceReset(log, game));
    const earlier = new Set(log.rows.flatMap((row) => (row.game === game.id && !counted.has(row) ? row.id : [])));
    return earlier.size > 0 ? count(earlier.size, `${game.id.toLowerCase()} game`) : [];
  });
  return joined(
    " ",
    beforeResets.length > 0 && `A reset leaves out ${listed(beforeResets)}, still in the Game Log.`,
    log.unreadable.length > 0 &&
      `Left out: ${count(log.unreadable.length, "row")} of the Game Log that could not be read.`,
  );
}

const rowOf = (cells: readonly (Cell | StyledCell)[], style: Style = {}): StyledCell[] =>
  listOf(COLUMNS, (column) => {
    const cell = cells[column] ?? "";
    return typeof cell === "object" ? { ...cell, style: { ...style, ...cell.style } } : { value: cell, style };
  });

const figureCell = ({ value, isPercent }: Omit<Figure, "label">, style: Style): StyledCell =>
  isPercent ? { value: Number(value) / 100, style, numberFormat: "0%" } : { value, style };

function tileRows(tiles: readonly (readonly [Figure, Palette])[]): PaintedRows {
  const gap = { colour: COLOURS.paper, isThick: true };
  const tile = ({ tint }: Palette): Style => ({
    fill: tint,
    align: "Center",
    isBold: true,
    fit: "shrink",
    borders: { right: gap },
  });
  return [
    rowOf(
      tiles.map(([{ label }, palette]) => ({
        value: label,
        style: { ...tile(palette), size: 10, isLow: true, colour: COLOURS.quiet },
      })),
    ),
    rowOf(tiles.map(([figure, palette]) => figureCell(figure, { ...tile(palette), size: 22, colour: palette.main }))),
  ];
}

const FIGURE: Style = { isBold: true, align: "Center" };

function sectionRows({ game, figures, lists }: Statistics & { game: Game }): PaintedRows {
  const { palette } = game.layout;
  const pairs = figures.flatMap((figure) => [figure.label, figureCell(figure, FIGURE)]);
  return [
    rowOf([]),
    rowOf([game.title], { fill: palette.main, colour: COLOURS.paper, isBold: true, size: 12, isIndented: true }),
    ...listOf(Math.ceil(pairs.length / COLUMNS), (row) => rowOf(pairs.slice(row * COLUMNS), RULED)),
    ...lists.filter(({ rows }) => rows.length > 0).flatMap((list) => listRows(list, palette)),
  ];
}

function listRows({ caption, headers, rows, bars }: ScoreList, { main, tint }: Palette): PaintedRows {
  const longest = bars === "percent" ? 100 : Math.max(1, ...rows.map(([, amount]) => Number(amount)));
  // Made of characters, so that it prints and opens anywhere. It runs on into the next cell.
  const bar = (amount: number): StyledCell => ({
    value: "█".repeat(Math.ceil((LONGEST_BAR * amount) / longest)),
    style: { colour: main, fit: undefined },
  });
  const aligned = (cell: Cell, column: number): StyledCell => ({
    value: cell,
    style: { align: typeof rows[0]?.[column] === "number" ? "Center" : "Left" },
  });
  return [
    rowOf([caption, ...headers.map(aligned).slice(1)], { fill: tint, colour: main, isBold: true, size: 10 }),
    ...rows.map(([label = "", value = 0, ...rest]) => {
      const figure = figureCell({ value: Number(value), isPercent: bars === "percent" }, FIGURE);
      return rowOf(
        [label, figure, ...(bars ? [bar(Number(value))] : rest.map((cell, at) => aligned(cell, at + 2)))],
        RULED,
      );
    }),
  ];
}
