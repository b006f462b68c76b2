// The word lists that come with Hunch. They are model-written, and a test checks them against WordNet.

import { entryOf, type Entry } from "./bank";
import { STARTER } from "./bankLayout";

export interface Pack {
  readonly name: string;
  load(): Promise<readonly Entry[]>;
}

const entriesIn = (pack: { default: string[][] }): Entry[] => pack.default.map(entryOf);

export const PACKS: readonly Pack[] = [
  { name: "For children", load: () => import("../../assets/packs/children.json").then(entriesIn) },
  { name: "Hard words", load: () => import("../../assets/packs/hard.json").then(entriesIn) },
  { name: STARTER, load: () => import("../../assets/packs/starter.json").then(entriesIn) },
];
