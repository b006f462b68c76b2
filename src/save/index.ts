// What Hunch keeps in the workbook's settings, and how it is checked on its way back.

import * as v from "valibot";
import type { Game, Gameplay } from "../core/game";
import { moveSchema, replay, type Move } from "../core/rules";
import { GAMES } from "../games";
import { FORMAT_VERSION, writePairs } from "../log/format";
import type { Posting } from "../log/rows";
import { attemptSchema, type Attempt } from "./result";

/** One game being played, or just played. */
export interface Match {
  readonly game: Game;
  readonly gameplay: Gameplay;
  readonly id: string;
  readonly setup: unknown;
  readonly moves: readonly Move[];
  /** Follows from the setup and the moves, so it is never saved. */
  readonly state: unknown;
  /** How the settings were read. */
  readonly notes: readonly string[];
  /** The id of the homework that it is an attempt at, and the Excel date on which it was last played. */
  readonly homework?: string;
  readonly playedAt?: number;
  /** That attempt, the name that it is played under, and how many of its parts came before this game. */
  readonly attempt?: { readonly id: string; readonly name: string; readonly firstPart: number };
  /** For a game against the clock: the milliseconds played, up to the last move or pause. */
  readonly elapsed?: number;
  /** An Excel date; missing while the game runs. */
  readonly endedAt?: number;
  /** False until the game has ended, its board is painted and the log has it. Until then no other game starts. */
  readonly isSettled: boolean;
  /** The No. of its first row in the log, so that it can be put back as it was. */
  readonly firstNumber?: number;
}

export interface Save {
  /** Rises with every change, so that a co-author's newer game can be told from an undone older one. */
  readonly revision: number;
  /** What each kind of game hands on to its next, by its id. */
  readonly carried: Readonly<Partial<Record<string, number>>>;
  readonly hasAskedName: boolean;
  /** The highest No. that the log has had, whatever has been undone or deleted since. */
  readonly highestNumber: number;
  /** Only in a hand-out, which has no Report to hold a name. */
  readonly pupil?: string;
  /** With that name, the pupil's result. Format 2 kept none. */
  readonly attempts?: readonly Attempt[];
  /** The games that were open when another pupil took over, each waiting for its own pupil. */
  readonly waiting?: readonly Match[];
  /** Set while the workbook is being prepared for students, so that this is finished if it is cut short. */
  readonly isBeingPrepared?: boolean;
  readonly match?: Match;
}

export type Unreadable = "damaged" | "newer";

export const NOTHING_SAVED: Save = { revision: 0, carried: {}, hasAskedName: false, highestNumber: 0 };

export const isRunning = (match: Match | undefined): match is Match & { endedAt: undefined } =>
  match !== undefined && match.endedAt === undefined;

/** It has ended, but its board or the log may still lack it. */
export const isUnsettled = (match: Match | undefined): match is Match & { endedAt: number } =>
  match?.endedAt !== undefined && !match.isSettled;

export const hasGuesses = ({ gameplay, state }: Match): boolean => gameplay.rules.hasGuesses(state);

/** A game that ends before any guess leaves no record. Homework does, or its first hint could be had for nothing. */
export const leavesRecord = (match: Match): boolean => match.homework !== undefined || hasGuesses(match);

/** What the log should hold of a match. */
export function postingOf(match: Match | undefined): Posting | undefined {
  if (match?.endedAt === undefined || !leavesRecord(match)) return undefined;
  const { id, endedAt, game, gameplay, state, firstNumber, homework, attempt } = match;
  const tag = homework && `; ${writePairs({ Homework: homework })}`;
  const entries = gameplay.record.entries(state).map((entry) => ({
    ...(attempt && { player: attempt.name }),
    ...entry,
    settings: entry.settings + (tag ?? ""),
  }));
  return { id, date: endedAt, game: game.id, entries, firstNumber };
}

const amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const matchSchema = v.object({
  game: v.string(),
  id: v.pipe(v.string(), v.regex(/^g\w+$/)),
  setup: v.unknown(),
  moves: v.array(moveSchema),
  notes: v.array(v.string()),
  endedAt: v.optional(v.pipe(v.number(), v.finite())),
  homework: v.optional(v.pipe(v.string(), v.regex(/^\w+$/))),
  attempt: v.optional(v.object({ id: v.string(), name: v.string(), firstPart: amount })),
  elapsed: v.optional(amount),
  playedAt: v.optional(v.number()),
  isSettled: v.boolean(),
  firstNumber: v.optional(amount),
});

const jsonSchema = v.pipe(v.string(), v.parseJson());

const formatSchema = v.object({ format: v.pipe(amount, v.minValue(1)) });

const resultSchema = v.object({
  highestNumber: v.optional(amount, 0),
  pupil: v.optional(v.string()),
  attempts: v.optional(v.array(attemptSchema)),
});

/** Reads every format up to today's. Whatever was added after the first has a default, here or in a game's schema. */
const saveSchema = v.object({
  revision: amount,
  carried: v.record(v.string(), amount),
  hasAskedName: v.boolean(),
  ...resultSchema.entries,
  waiting: v.optional(v.array(matchSchema)),
  isBeingPrepared: v.optional(v.boolean()),
  match: v.optional(matchSchema),
});

function storedForm(match: Match) {
  const setup = match.gameplay.record.storedSetup?.(match.setup) ?? match.setup;
  return { ...match, game: match.game.id, gameplay: undefined, setup, state: undefined };
}

export const writeSave = ({ match, waiting, ...rest }: Save): string =>
  JSON.stringify({
    format: FORMAT_VERSION,
    ...rest,
    waiting: waiting?.map(storedForm),
    match: match && storedForm(match),
  });

/** What marking needs of a save. It is read by itself, so a game that cannot be resumed costs nobody a mark. */
export function readResult(text: string | undefined): Partial<v.InferOutput<typeof resultSchema>> {
  const parsed = v.safeParse(v.pipe(jsonSchema, resultSchema), text);
  return parsed.success ? parsed.output : {};
}

export async function readSave(text: string | undefined): Promise<Save | Unreadable> {
  if (text === undefined) return NOTHING_SAVED;
  const { output: json } = v.safeParse(jsonSchema, text);
  if (!v.is(formatSchema, json)) return "damaged";
  if (json.format > FORMAT_VERSION) return "newer";
  const parsed = v.safeParse(saveSchema, json);
  if (!parsed.success) return "damaged";
  const { match: stored, waiting: storedWaiting, ...plain } = parsed.output;
  const waiting =
    storedWaiting && (await Promise.all(storedWaiting.map(revive))).filter((match) => match !== undefined);
  const rest = { ...plain, waiting };
  // A game that this Hunch lacks is passed over once the log has it.
  if (!stored || !GAMES.some(({ id }) => id === stored.game)) return !stored || stored.isSettled ? rest : "newer";
  const match = await revive(stored);
  return match ? { ...rest, match } : "damaged";
}

/** A saved game is believed only if its moves can all be played, and end where it says they do. */
async function revive(stored: v.InferOutput<typeof matchSchema>): Promise<Match | undefined> {
  const game = GAMES.find(({ id }) => id === stored.game);
  if (!game) return undefined;
  const gameplay = await game.loadGameplay();
  const { record, rules } = gameplay;
  const setup = v.safeParse(record.setupSchema, stored.setup);
  const state = setup.success ? replay(rules, setup.output, stored.moves) : undefined;
  if (state === undefined) return undefined;
  const isOver = rules.isOver(state);
  const agrees = isOver === (stored.endedAt !== undefined) && (isOver || !stored.isSettled);
  return agrees ? { ...stored, game, gameplay, setup: setup.output, state } : undefined;
}
