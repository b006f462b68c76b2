// The word lists that come with Hunch. They are model-written, and a test checks them against WordNet.

import starter from "../../assets/packs/starter.json";
import { entryOf, type Entry } from "../games/words/bank";

export const STARTER_WORDS: readonly Entry[] = starter.map(entryOf);

export interface Pack {
  readonly name: string;
  load(): Promise<readonly Entry[]>;
}

const entriesIn = (pack: { default: string[][] }): Entry[] => pack.default.map(entryOf);

export const PACKS: readonly Pack[] = [
  { name: "For children", load: () => import("../../assets/packs/children.json").then(entriesIn) },
  { name: "Hard words", load: () => import("../../assets/packs/hard.json").then(entriesIn) },
  { name: "Starter words", load: () => Promise.resolve(STARTER_WORDS) },
];
