// A save as text: how it is written, and how it is checked on its way back.

import * as v from "valibot";
import { replay } from "../core/rules";
import { countSchema, moveSchema } from "../core/schemas";
import { GAMES } from "../games";
import { FIRST_WITH_VERDICTS, FORMAT_VERSION } from "../log/format";
import type { Match } from "../play/match";
import { NOTHING_SAVED, type Save, type SavedFacts, type Unreadable } from ".";
import { attemptSchema } from "./result";

/** The names in these schemas are frozen by the saves that people have. */
const matchSchema = v.object({
  game: v.string(),
  id: v.pipe(v.string(), v.regex(/^g\w+$/)),
  setup: v.unknown(),
  moves: v.array(moveSchema),
  notes: v.array(v.string()),
  endedAt: v.optional(v.pipe(v.number(), v.finite())),
  homework: v.optional(v.pipe(v.string(), v.regex(/^\w+$/))),
  attempt: v.optional(v.object({ id: v.string(), name: v.string(), firstPart: countSchema })),
  playedAt: v.optional(v.number()),
  elapsed: v.optional(countSchema),
  isSettled: v.boolean(),
  firstNumber: v.optional(countSchema),
});

type StoredMatch = v.InferOutput<typeof matchSchema>;

const jsonSchema = v.pipe(v.string(), v.parseJson());

const formatSchema = v.object({ format: v.pipe(countSchema, v.minValue(1)) });

const resultSchema = v.object({
  highestNumber: v.optional(countSchema, 0),
  pupil: v.optional(v.string()),
  attempts: v.optional(v.array(attemptSchema)),
});

/** Reads every format up to today's. Whatever was added after the first has a default, here or in a game's schema. */
const saveSchema = v.object({
  revision: countSchema,
  carried: v.record(v.string(), countSchema),
  hasAskedName: v.boolean(),
  ...resultSchema.entries,
  waiting: v.optional(v.array(matchSchema)),
  isBeingPrepared: v.optional(v.boolean()),
  match: v.optional(matchSchema),
});

function storedMatch(match: Match, logged?: SavedFacts["logged"]): StoredMatch {
  const { game, gameplay, id, moves, notes, endedAt, elapsed, attempt } = match;
  return {
    game: game.id,
    id,
    setup: gameplay.record.storedSetup?.(match.setup) ?? match.setup,
    moves: [...moves],
    notes: [...notes],
    endedAt,
    homework: attempt?.homework,
    attempt: attempt && { id: attempt.id, name: attempt.name, firstPart: attempt.firstPart },
    playedAt: attempt?.playedAt,
    elapsed,
    isSettled: logged?.id === id,
    firstNumber: logged?.id === id ? logged.firstNumber : undefined,
  };
}

export function writeSave({ match, waiting, logged, honestGames, ...rest }: Save): string {
  return JSON.stringify({
    format: FORMAT_VERSION,
    ...rest,
    carried: honestGames,
    waiting: waiting?.map((open) => storedMatch(open)),
    match: match && storedMatch(match, logged),
  });
}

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

  const { match: stored, waiting: storedWaiting, carried, ...rest } = parsed.output;
  const waiting = storedWaiting && (await Promise.all(storedWaiting.map((open) => replayMatch(open, json.format))));
  const facts = { ...rest, honestGames: carried, waiting: waiting?.filter((open) => open !== undefined) };
  if (!stored) return facts;
  // A game that this Hunch lacks is passed over once the log has it.
  if (!GAMES.some(({ id }) => id === stored.game)) return stored.isSettled ? facts : "newer";
  const match = await replayMatch(stored, json.format, facts.pupil);
  const logged = stored.isSettled ? { id: stored.id, firstNumber: stored.firstNumber } : undefined;
  return match ? { ...facts, match, logged } : "damaged";
}

/** A saved game is believed only if its moves can all be played, and end where it says they do. */
async function replayMatch(stored: StoredMatch, format: number, pupil = ""): Promise<Match | undefined> {
  const { id, notes, endedAt, elapsed, homework, playedAt = 0 } = stored;
  const game = GAMES.find((known) => known.id === stored.game);
  if (!game) return undefined;
  const gameplay = await game.loadGameplay();
  const setup = v.safeParse(gameplay.record.setupSchema, stored.setup);
  const marker = format < FIRST_WITH_VERDICTS ? await gameplay.record.loadEarlierMarker?.() : undefined;
  const replayed = setup.success ? replay(gameplay.rules, setup.output, stored.moves, marker) : undefined;
  if (!replayed) return undefined;
  const { state, moves } = replayed;
  const isOver = gameplay.rules.isOver(state);
  if (isOver !== (endedAt !== undefined) || (stored.isSettled && !isOver)) return undefined;
  // Format 2 did not say which attempt a game was part of, or whose.
  const attempt =
    homework === undefined ? undefined : { homework, playedAt, id, name: pupil, firstPart: 0, ...stored.attempt };
  return { game, gameplay, id, setup: setup.output, moves, state, notes, attempt, elapsed, endedAt };
}
