// Reads the teams and the time, and deals as many words as go evenly among the teams.

import { LIMITS } from "../../core/limits";
import { groupBy, itemAt, listOf } from "../../core/lists";
import { accept, refuse, type Result } from "../../core/result";
import type { Plan, Sources } from "../../core/rules";
import { addressOfInput, readWhole, type SettingNote } from "../../core/settings";
import { isWithin } from "../../core/spans";
import { characterCount, fold, tidy } from "../../core/text";
import { cellsOf, entryOf, readBank } from "../../wordLists/bank";
import { readListChoice } from "../../wordLists/lists";
import { puzzlesOf, type Puzzle } from "../../wordLists/marking";
import { MINUTE_BOUNDS, TEAM_BOUNDS } from "./bounds";

export interface TeamsSetup {
  readonly teams: readonly string[];
  readonly minutes: number;
  readonly words: readonly Puzzle[];
}

export type TeamsNote =
  | SettingNote
  | { readonly code: "opening" }
  | { readonly code: "team count"; readonly teams: number; readonly address?: string }
  | { readonly code: "name too long"; readonly address: string }
  | { readonly code: "name twice"; readonly name: string; readonly addresses: readonly string[] }
  | { readonly code: "too few words"; readonly words: number; readonly teams: number };

export function plan({ inputs, rows }: Sources): Result<Plan<TeamsSetup, TeamsNote>, TeamsNote> {
  const minutes = readWhole(inputs, "TeamMinutes", MINUTE_BOUNDS);
  if (!minutes.ok) return minutes;
  const listed = (inputs.TeamNames ?? [])
    .map(({ value, address }) => ({ name: tidy(value), address }))
    .filter(({ name }) => name !== "");
  const teams = listed.map(({ name }) => name);
  if (!isWithin(TEAM_BOUNDS, teams.length)) {
    return refuse({ code: "team count", teams: teams.length, address: addressOfInput(inputs, "TeamNames") });
  }
  const long = listed.find(({ name }) => characterCount(name) > LIMITS.text);
  if (long) return refuse({ code: "name too long", address: long.address });
  const doubled = groupBy(listed, ({ name }) => fold(name)).find((same) => same.length > 1);
  if (doubled) {
    return refuse({
      code: "name twice",
      name: itemAt(doubled, 0).name,
      addresses: doubled.map(({ address }) => address),
    });
  }

  const list = readListChoice(inputs, "TeamList", rows);
  if (!list.ok) return list;
  const bank = readBank(rows, list.value).words;
  const most = Math.min(bank.length, LIMITS.rounds);
  if (most < teams.length) return refuse({ code: "too few words", words: bank.length, teams: teams.length });
  return accept({
    // Each draw is a place among the words not dealt yet.
    draws: listOf(most - (most % teams.length), (dealt) => ({ low: 1, high: bank.length - dealt })),
    opening: { code: "opening" },
    notes: [],
    setUp(drawn) {
      const pile = [...bank];
      const dealt = drawn.map((place) => entryOf(cellsOf(itemAt(pile.splice(place - 1, 1), 0))));
      return { teams, minutes: minutes.value, words: puzzlesOf(dealt, bank) };
    },
  });
}
