// A homework: what was set, as it is stored in a hand-out.

import * as v from "valibot";
import type { Assignment, Game } from "../core/game";
import { hashOf } from "../core/hash";
import { LIMITS } from "../core/limits";
import { accept, refuse, type Result } from "../core/result";
import type { Sources } from "../core/rules";
import { wholeSchema } from "../core/schemas";
import { characterCount, count } from "../core/text";
import { GAMES } from "../games";
import { dateOf, FORMAT_VERSION } from "../log/format";
import { bankRowOf, entryOf } from "../wordLists/bank";

/** Which attempt counts. */
export const COUNTING = ["first", "best", "latest"] as const;

const cell = v.union([v.string(), v.number(), v.boolean()]);

/** An Excel date, up to the end of the year 9999. */
const daySchema = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(2_958_465));

/** Any other kind, such as "javascript:", could run on the pupil's page. */
const isHandInAddress = (text: string): boolean => /^https:\/\/[^/\s]/i.test(text) && v.is(urlSchema, text);

const urlSchema = v.pipe(v.string(), v.url());

const contentSchema = v.object({
  format: v.pipe(v.number(), v.maxValue(FORMAT_VERSION)),
  title: v.string(),
  game: v.string(),
  /** The board's inputs, by their names. */
  inputs: v.record(v.string(), cell),
  /** Each with its clues and what it accepts, if the game deals words. */
  words: v.array(v.array(v.string())),
  /** How many games make an attempt. */
  games: wholeSchema({ low: 1, high: LIMITS.rounds }),
  counts: v.picklist(COUNTING),
  /** The day by whose end it is due, as an Excel date. */
  due: v.optional(daySchema),
  /** Format 2 had none of the rest. */
  setOn: v.optional(daySchema),
  handIn: v.optional(v.pipe(v.string(), v.check(isHandInAddress))),
  /** Pupils may learn the words first. */
  learn: v.optional(v.boolean()),
  /** How its words were chosen: their list, how many missed words might be added, and which way round they are. */
  list: v.optional(v.string()),
  missedWords: v.optional(v.number()),
  isReversed: v.optional(v.boolean()),
});

export type Content = v.InferOutput<typeof contentSchema>;

export interface Homework extends Omit<Content, "game"> {
  /** It follows from what is asked and the day it was set, but not from the due date or where to hand in. */
  readonly id: string;
  /** The same for homeworks that ask the same things. */
  readonly asksId: string;
  /** What its rows in the Game Log call it. Format 2 hashed the due date too. */
  readonly logId: string;
  readonly game: Game;
  readonly assignment: Assignment;
  /** Its content as it is stored. */
  readonly text: string;
}

/** Undefined if it is damaged, or comes from a newer Hunch. */
export function readHomework(text: string | undefined): Homework | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), contentSchema), text);
  const game = parsed.success ? GAMES.find(({ id }) => id === parsed.output.game) : undefined;
  if (!parsed.success || !game?.assignment || text === undefined) return undefined;
  const { format, title, inputs, words, games, counts, setOn } = parsed.output;
  const asksId = hashOf(JSON.stringify([title, game.id, inputs, words, games, counts]));
  const id = setOn === undefined ? asksId : hashOf(`${asksId} ${setOn}`);
  const logId = format < 3 ? hashOf(text) : id;
  return { ...parsed.output, game, assignment: game.assignment, text, id, asksId, logId };
}

/** What a start is given, in place of the board's cells and the word bank. */
export const sourcesOf = ({ inputs, words }: Pick<Content, "inputs" | "words">): Sources => ({
  inputs: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, [{ value, address: name }]])),
  rows: words.map((cells) => bankRowOf(entryOf(cells), "")),
  firstRow: 1,
  honestGames: 0,
});

const DAYS_IN_A_YEAR = 366;

export interface Order extends Pick<
  Content,
  "title" | "counts" | "due" | "handIn" | "learn" | "list" | "missedWords" | "isReversed"
> {
  /** Today, as an Excel date. */
  readonly setOn: number;
  readonly game: Game;
  /** How many words, or how many games. */
  readonly amount: number;
  readonly inputs: Content["inputs"];
}

/** Checks that a homework can be played. `board` has the board's own inputs, and the bank's words. */
export async function composeHomework(
  { title, game, amount, counts, due, setOn, handIn, learn = true, ...order }: Order,
  board: Pick<Sources, "inputs" | "rows">,
): Promise<Result<Homework, string>> {
  const { assignment } = game;
  if (!assignment) return refuse(`The ${game.title} cannot be homework.`);
  if (title === "" || characterCount(title) > LIMITS.text) {
    return refuse(`Give the homework a title, of at most ${LIMITS.text} characters.`);
  }
  if (!Number.isInteger(amount) || amount < 1 || amount > LIMITS.rounds) {
    return refuse(`A homework has from 1 to ${LIMITS.rounds} ${assignment.part}s.`);
  }
  if (due !== undefined && !(due >= setOn)) return refuse("The due date has passed. Check its day, month and year.");
  if (due !== undefined && due > setOn + DAYS_IN_A_YEAR) return refuse("The due date is over a year away.");
  if (handIn !== undefined && !isHandInAddress(handIn)) {
    return refuse("“Hand in at” must be a whole address that begins with https://.");
  }
  const isByWord = assignment.part === "word";
  if (isByWord && amount > board.rows.length) {
    return refuse(
      `There ${board.rows.length === 1 ? "is" : "are"} only ${count(board.rows.length, "word")}, not ${amount}.`,
    );
  }

  const set = { ...order.inputs, ...assignment.inputsFor(amount) };
  const inputs = {
    ...Object.fromEntries(Object.entries(board.inputs).map(([name, cells]) => [name, cells?.[0]?.value ?? ""])),
    ...set,
  };
  const words = isByWord ? board.rows.slice(0, amount).map((row) => row.map(String)) : [];
  const { rules, presenter } = await game.loadGameplay();
  // A bad setting is named by its cell on the teacher's board.
  const sources = sourcesOf({ inputs: set, words });
  const plan = rules.plan({ ...sources, inputs: { ...board.inputs, ...sources.inputs } });
  if (!plan.ok) return refuse(presenter.explain(plan.problem));
  const content: Content = {
    format: FORMAT_VERSION,
    title,
    game: game.id,
    inputs,
    words,
    games: isByWord ? 1 : amount,
    counts,
    due,
    setOn,
    handIn,
    learn: isByWord && learn,
    ...(isByWord && { list: order.list, missedWords: order.missedWords, isReversed: order.isReversed }),
  };
  const homework = readHomework(JSON.stringify(content));
  return homework ? accept(homework) : refuse("The due date is not a date.");
}

export const partCount = ({ words, games }: Homework): number => words.length || games;

export const dueText = ({ due }: Homework): string | undefined =>
  due === undefined
    ? undefined
    : `Due by the end of ${dateOf(due).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" })}.`;

export const countingText = ({ counts }: Homework): string => `The ${counts} attempt counts.`;

export const taskText = (homework: Homework): string =>
  `${homework.game.title}: ${count(partCount(homework), homework.assignment.part)}. ${countingText(homework)}`;
