// The number game in the save and the log.

import * as v from "valibot";
import type { GameRecord, LogEntry } from "../../core/game";
import { keyOf } from "../../core/lists";
import { wholeSchema } from "../../core/schemas";
import { NUMBER_BOUNDS, type Choices } from "../../core/settings";
import { isWithin } from "../../core/spans";
import { joined } from "../../core/text";
import { RESPONSES, RESULTS, writeExchanges, writePairs, writeSpan } from "../../log/format";
import type { Hint, NumberState } from "./rules";
import { CLOSENESS, DODGE_DRAW, GUESS_BOUNDS, HINTS, LEVELS, REMARK_DRAW, type NumberSetup } from "./setup";

const HEATS = { hot: "Hot", warm: "Warm", cold: "Cold" };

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

export function entryOf({ setup, secret, turns, outcome = "quit" }: NumberState): LogEntry {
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
};
