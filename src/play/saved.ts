// What Hunch keeps in the workbook's settings, and how it is checked on its way back.

import * as v from "valibot";
import { gameLabelled } from "../catalog";
import { moveSchema, replay } from "../games/rules";
import { FORMAT_VERSION } from "../records/log";
import type { Match } from "./match";

export interface Saved {
  /** Rises with every change, so that a co-author's newer state can be told from an undone older one. */
  readonly revision: number;
  /** What each kind of game hands on to its next, by label. */
  readonly carried: Readonly<Partial<Record<string, number>>>;
  readonly hasAskedName: boolean;
  readonly match?: Match;
}

export type Unreadable = "damaged" | "newer";

export const NOTHING_SAVED: Saved = { revision: 0, carried: {}, hasAskedName: false };

const tally = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const matchSchema = v.object({
  game: v.string(),
  id: v.pipe(v.string(), v.regex(/^g\w+$/)),
  setup: v.unknown(),
  moves: v.array(moveSchema),
  notes: v.array(v.string()),
  endedAt: v.optional(v.pipe(v.number(), v.finite())),
  isSettled: v.boolean(),
});

const savedSchema = v.object({
  format: v.literal(FORMAT_VERSION),
  revision: tally,
  carried: v.record(v.string(), tally),
  hasAskedName: v.boolean(),
  match: v.optional(matchSchema),
});

const newerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

export function writeSaved({ match, ...rest }: Saved): string {
  const stored = match && { ...match, game: match.game.record.label, state: undefined };
  return JSON.stringify({ format: FORMAT_VERSION, ...rest, match: stored });
}

export function readSaved(stored: unknown): Saved | Unreadable {
  if (stored === undefined) return NOTHING_SAVED;
  const json = typeof stored === "string" ? parseJson(stored) : stored;
  if (v.is(newerSchema, json)) return "newer";
  const parsed = v.safeParse(savedSchema, json);
  if (!parsed.success) return "damaged";
  const { revision, carried, hasAskedName } = parsed.output;
  if (!parsed.output.match) return { revision, carried, hasAskedName };
  const match = revive(parsed.output.match);
  return match ? { revision, carried, hasAskedName, match } : "damaged";
}

/** A saved game is believed only if its moves can all be played, and end where it says they do. */
function revive(stored: v.InferOutput<typeof matchSchema>): Match | undefined {
  const game = gameLabelled(stored.game);
  const setup = game && v.safeParse(game.rules.setupSchema, stored.setup);
  if (!game || !setup?.success) return undefined;
  const played = replay(game.rules, setup.output, stored.moves);
  if (!played.ok) return undefined;
  const isOver = game.rules.isOver(played.value);
  const agrees = isOver === (stored.endedAt !== undefined) && (isOver || !stored.isSettled);
  return agrees ? { ...stored, game, setup: setup.output, state: played.value } : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
