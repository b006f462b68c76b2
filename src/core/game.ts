// The contract between a game and the code that all games share. That code never looks into a game's own types.

import type * as v from "valibot";
import type { PlayedPart } from "./answers";
import type { Layout, Named, Paint } from "./layout";
import type { LogEntry, LogRow } from "./logRow";
import type { CaptionedTable, Prompt, Review } from "./prompt";
import type { BadGuess, EarlierMarker, Rules } from "./rules";
import type { Choices, Inputs } from "./settings";
import type { Palette, Response } from "./style";
import type { Cell, Rows } from "./text";

export interface Game {
  /** Its name in the log and the save, and part of its icon's and its ribbon command's. It never changes. */
  readonly id: string;
  readonly title: string;
  readonly tab: string;
  readonly about: string;
  /** Games may share a board. The first in the list has its button and its tab, and the others are offered beside it. */
  readonly layout: BoardLayout;
  /** Other sheets that the game needs. */
  readonly otherSheets: readonly Layout[];
  readonly scoring: Scoring;
  /** Its dialog fills most of the screen. */
  readonly isProjected?: boolean;
  /** For a game that plays on what the log holds: whether there is anything to play. */
  canStart?(log: readonly LogRow[]): boolean;
  /** Only for a game that can be set as homework. */
  readonly assignment?: Assignment;
  /** Fetched when the game is first played, so that another game does not slow the pane's start. */
  loadGameplay(): Promise<Gameplay>;
}

/** What a game is in any host, with or without sheets. */
export type GameBasics = Omit<Game, "about" | "layout" | "otherSheets" | "loadGameplay">;

export interface Assignment {
  /** An attempt is one game with so many words, or so many games. */
  readonly part: "word" | "game";
  /** What a part earns if it is right after so many wrong answers. */
  pointsAfter(wrongAnswers: number): number;
  /** The inputs that the teacher chooses for the homework, by their names. The rest are as on the board. */
  readonly choices?: Readonly<Record<string, Choices>>;
  /** The inputs that a homework of so many parts fixes. */
  inputsFor(amount: number): Record<string, Cell>;
}

export interface Gameplay<Setup = unknown, State = unknown, Note = unknown> {
  readonly rules: Rules<Setup, State, Note>;
  readonly record: GameRecord<Setup, State>;
  readonly board: Board<State>;
  readonly presenter: Presenter<State, Note>;
  /** For a game with `canStart`: whether a start was refused because there was nothing to play after all. */
  isNothingToPlay?(problem: Note): boolean;
}

export interface BoardLayout extends Layout {
  readonly button: Named;
  readonly messageName: string;
  readonly palette: Palette;
}

export type { LogEntry, LogRow };

/** How a game is stored: in the save while it runs, and in the log afterwards. */
export interface GameRecord<Setup, State> {
  /** Checks a setup that comes back from a save of any format. */
  readonly setupSchema: v.GenericSchema<unknown, Setup>;
  /** The form in which a setup is saved, if that is not its own. */
  storedSetup?(setup: Setup): unknown;
  entries(state: State): LogEntry[];
  /** For a game that can be homework: what was drawn and typed so far. */
  parts?(state: State): PlayedPart[];
  /** What a row should say, given its own settings, secret and guesses; undefined if they cannot be played. */
  replay?(row: LogRow, marker?: EarlierMarker<State>): LogEntry | undefined;
  /** For a game of words: how guesses were judged before their verdicts were stored. */
  loadEarlierMarker?(this: void): Promise<EarlierMarker<State>>;
  /** Its cells of a gradebook, by their columns' titles, from its rows in one workbook. */
  grade?(rows: readonly LogRow[]): Record<string, string | number>;
}

/** The part of a record that checks and marks what a workbook holds. */
export type Grading<State> = Pick<GameRecord<unknown, State>, "replay" | "loadEarlierMarker" | "grade">;

/** How a game is shown on its sheet. */
export interface Board<State> {
  /** Homework has a mark, so it gets no rating. */
  message(state: State, isHomework?: boolean): Response;
  paint(state: State, isHomework?: boolean): Paint;
  /** What a start wipes. */
  readonly blank: Paint;
  readonly bank?: BankUse<State>;
}

/** How a game that deals from the word bank marks the words that it has used. */
export interface BankUse<State> {
  readonly table: string;
  /** What the bank must gain before a start with these inputs, such as a pack that was chosen. */
  rowsToAdd(inputs: Inputs, rows: Rows): Promise<Rows>;
  /** Rises whenever there is more to mark. */
  usedCount(state: State): number;
  /** The rows that differ from how they should be by now, by their places. A null leaves a cell alone. */
  corrections(state: State, rows: Rows): Map<number, (Cell | null)[]>;
}

/** How a game is put into words, in the dialog and the pane. */
export interface Presenter<State, Note> {
  explain(note: Note): string;
  explainGuess(problem: BadGuess, typed: string, state: State): string;
  prompt(state: State): Prompt;
  /** Only for a game that a teacher judges: the answer to what is being asked. */
  answer?(state: State): string;
  /** What quitting now would mean. */
  costOfQuitting(state: State): string;
  /** Looks back over one game, from its rows in the log. */
  review?(rows: readonly LogRow[]): Review;
}

/** What follows from a game's rows in the log. */
export interface Scoring {
  /** What a reset of this game starts afresh. */
  readonly name: string;
  /** What its rows may say in the Result column. */
  readonly results: readonly string[];
  /** Its rows name their own players, rather than the workbook's owner. */
  readonly namesPlayers?: boolean;
  /** The lasting scores on its own sheets. */
  paint?(rows: readonly LogRow[]): Paint;
  /** A game without statistics stays off the Report, and has nothing to reset. */
  statistics?(rows: readonly LogRow[]): Statistics;
}

/** A game's record so far. The Report has all of it, and the pane the first three figures and the first list. */
export interface Statistics {
  readonly played: number;
  /** The one figure for the top of the Report. */
  readonly headline: Figure;
  readonly figures: readonly Figure[];
  readonly lists: readonly ScoreList[];
  /** Shown in the dialog, once a game is in the log. */
  readonly afterGame?: CaptionedTable;
}

export interface Figure {
  readonly label: string;
  readonly value: number | string;
  /** The value is a whole percentage. */
  readonly isPercent?: boolean;
}

/** Its rows begin with a label and a number. */
export interface ScoreList extends CaptionedTable {
  /** The numbers are counts to be drawn as bars, or whole percentages. */
  readonly bars?: "count" | "percent";
}
