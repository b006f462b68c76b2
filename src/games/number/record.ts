// The number game in the save and the log.

import * as v from "valibot";
import type { GameRecord, LogEntry, LogRow } from "../../core/game";
import { keyOf } from "../../core/lists";
import { wholeSchema } from "../../core/rules";
import { NUMBER_BOUNDS, type Choices } from "../../core/settings";
import { isWithin, sizeOf } from "../../core/spans";
import { joined } from "../../core/text";
import { readPairs, readSpan, RESPONSES, RESULTS, writeExchanges, writePairs, writeSpan } from "../../log/format";
import { replayRow } from "../../log/rows";
import { rules, type Hint, type NumberState } from "./rules";
import { isPractice, isWin } from "./scoring";
import { CLOSENESS, DODGE_DRAW, GUESS_BOUNDS, HINTS, LEVELS, REMARK_DRAW, type NumberSetup } from "./setup";

const HEATS = { hot: "Hot", warm: "Warm", cold: "Cold" };

/** A range with fewer numbers than this is too easy to count in a gradebook. */
const SMALLEST_RANGE = 10;

/** A choice is stored as the drop-down shows it. */
const choiceSchema = <Code extends string>(choices: Choices<Code>) =>
  v.pipe(
    v.picklist(Object.values<string>(choices)),
    v.transform((shown) => keyOf(choices, shown) as Code),
  );

const setupSchema = v.pipe(
  v.object({
    level: choiceSchema(LEVELS),
    low: wholeSchema(NUMBER_BOUNDS),
    high: wholeSchema(NUMBER_BOUNDS),
    guesses: wholeSchema(GUESS_BOUNDS),
    hints: choiceSchema(HINTS),
    closeness: choiceSchema(CLOSENESS),
    coach: v.boolean(),
    cheating: v.boolean(),
    practice: v.boolean(),
    honestGames: v.number(),
    secret: wholeSchema(NUMBER_BOUNDS),
    remark: wholeSchema(REMARK_DRAW),
    rigged: v.boolean(),
    dodge: wholeSchema(DODGE_DRAW),
  }),
  v.check((setup) => isWithin(setup, setup.secret)),
);

function loggedResponse({ direction, heat }: Hint = {}): string {
  if (direction) return joined(" ", RESPONSES[direction], heat && `(${HEATS[heat]})`);
  return heat ? HEATS[heat] : RESPONSES.right;
}

function entryOf({ setup, secret, turns, outcome = "quit" }: NumberState): LogEntry {
  return {
    settings: writePairs({
      Level: LEVELS[setup.level],
      Range: writeSpan(setup),
      Guesses: setup.guesses,
      Hints: HINTS[setup.hints],
      Closeness: setup.hints !== "direction" && CLOSENESS[setup.closeness],
      Coach: setup.coach && "On",
      Cheating: setup.cheating && "On",
      Practice: setup.practice && "Yes",
    }),
    secret,
    guesses: writeExchanges(turns.map(({ guess, hint }) => [guess, loggedResponse(hint)])),
    tries: turns.length,
    result: RESULTS[outcome],
    points: outcome === "won" && !setup.practice ? 1 : 0,
  };
}

/** The settings that a row says were in force. Nothing in them is checked yet. */
function loggedSettings(row: LogRow) {
  const pairs = readPairs(row.settings);
  return {
    ...readSpan(pairs.Range),
    level: pairs.Level,
    guesses: Number(pairs.Guesses),
    hints: pairs.Hints,
    closeness: pairs.Closeness ?? CLOSENESS.steps,
    coach: pairs.Coach === "On",
    cheating: pairs.Cheating === "On",
    practice: isPractice(row),
  };
}

/** The gradebook counts a game under the first of these kinds that fits it. */
function kindOf(row: LogRow): "practice" | "cheating" | "small" | "unlosable" | "counted" {
  const settings = loggedSettings(row);
  if (settings.practice) return "practice";
  if (settings.cheating) return "cheating";
  if (sizeOf(settings) < SMALLEST_RANGE) return "small";
  return settings.guesses >= sizeOf(settings) ? "unlosable" : "counted";
}

/** Every response of a rigged game is true of its last secret, so it replays as an honest one. */
export function stateOf(row: LogRow): NumberState | undefined {
  const honest = { secret: Number(row.secret), remark: 0, honestGames: 0, rigged: false, dodge: 0 };
  return replayRow(rules, v.safeParse(setupSchema, { ...loggedSettings(row), ...honest }), row);
}

export const record: GameRecord<NumberSetup, NumberState> = {
  setupSchema,
  storedSetup: (setup) => ({
    ...setup,
    level: LEVELS[setup.level],
    hints: HINTS[setup.hints],
    closeness: CLOSENESS[setup.closeness],
  }),
  entries: (state) => [entryOf(state)],
  parts: ({ secret, turns }) => [
    { drawn: secret, answers: turns.map(({ guess, hint }) => [String(guess), hint ? "wrong" : "right"]) },
  ],
  replay(row) {
    const state = stateOf(row);
    return state && entryOf(state);
  },
  grade(rows) {
    const ofKind = (kind: ReturnType<typeof kindOf>) => rows.filter((row) => kindOf(row) === kind);
    return {
      Games: ofKind("counted").length,
      Wins: ofKind("counted").filter(isWin).length,
      "Practice games": ofKind("practice").length,
      "Cheating games": ofKind("cheating").length,
      "Games under 10 numbers": ofKind("small").length,
      "Unlosable games": ofKind("unlosable").length,
    };
  },
};
