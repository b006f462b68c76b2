// The games of free play, and the settings that a visitor can change.

import * as v from "valibot";
import { sourcesOf } from "../classroom/homework";
import type { Game } from "../core/game";
import type { Sources } from "../core/rules";
import { NUMBER_BOUNDS } from "../core/settings";
import type { Span } from "../core/spans";
import { GUESS_BOUNDS, LEVELS } from "../games/number/setup";
import { cellsOf } from "../wordLists/bank";
import { STARTER } from "../wordLists/bankLayout";
import { PACKS } from "../wordLists/packs";
import { numberGame, wordGame } from "./games/free";

export { practiceGame } from "./games/free";

/** By the names of the game's inputs. */
export type Settings = Readonly<Record<string, string>>;

export interface SettingField {
  readonly name: string;
  readonly initial: string;
  readonly accepts: Span | readonly string[];
  isUsed?(settings: Settings): boolean;
}

export interface FreeGame {
  readonly game: Game;
  readonly fields: readonly SettingField[];
}

const isCustom = ({ Level }: Settings) => Level === LEVELS.custom;

export const FREE_GAMES: readonly [FreeGame, ...FreeGame[]] = [
  {
    game: numberGame,
    fields: [
      { name: "Level", initial: LEVELS.custom, accepts: Object.values(LEVELS) },
      { name: "Low", initial: "0", accepts: NUMBER_BOUNDS, isUsed: isCustom },
      { name: "High", initial: "20", accepts: NUMBER_BOUNDS, isUsed: isCustom },
      { name: "Guesses", initial: "5", accepts: GUESS_BOUNDS, isUsed: isCustom },
    ],
  },
  {
    game: wordGame,
    fields: [
      { name: "Pack", initial: STARTER, accepts: PACKS.map(({ name }) => name) },
      { name: "Rounds", initial: "5", accepts: ["3", "5", "10", "20"] },
    ],
  },
];

const settingsSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), {});

export const readSettings = ({ fields }: FreeGame, stored: string | undefined): Settings => ({
  ...Object.fromEntries(fields.map(({ name, initial }) => [name, initial])),
  ...v.parse(settingsSchema, stored),
});

export async function sourcesFor(inputs: Settings): Promise<Sources> {
  const entries = (await PACKS.find(({ name }) => name === inputs.Pack)?.load()) ?? [];
  return sourcesOf({ inputs, words: entries.map(cellsOf) });
}
