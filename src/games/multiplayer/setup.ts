// Works out who plays a multiplayer game, and draws a secret for each of them.

import { LIMITS } from "../../core/limits";
import { groupBy, itemAt, listOf } from "../../core/lists";
import { accept, all, refuse, type Result } from "../../core/result";
import type { Plan, Sources } from "../../core/rules";
import { readRange, readWhole, textOf, type Inputs, type SettingNote } from "../../core/settings";
import type { Span } from "../../core/spans";
import { characterCount, fold, tidy } from "../../core/text";

export const PLAYER_BOUNDS: Span = { low: 1, high: LIMITS.players };

/** They play when there are neither names nor a count. */
const USUAL_GUESTS = 2;

export interface MultiSetup extends Span {
  readonly players: readonly { readonly name: string; readonly isGuest: boolean; readonly secret: number }[];
}

interface ListedPlayer {
  readonly name: string;
  readonly address: string;
}

export type MultiNote =
  | SettingNote
  | (Span & { readonly code: "opening" })
  | { readonly code: "away"; readonly names: readonly string[] }
  | { readonly code: "too many players"; readonly players: number }
  | { readonly code: "name too long"; readonly player: ListedPlayer }
  | { readonly code: "name twice"; readonly first: ListedPlayer; readonly second: ListedPlayer }
  | { readonly code: "left out"; readonly seats: number; readonly names: readonly string[] };

export function plan({ inputs }: Sources): Result<Plan<MultiSetup, MultiNote>, MultiNote> {
  const listed = listedPlayers(inputs);
  const present = listed.filter(({ isAway }) => !isAway);
  const read = all({ seats: readSeats(inputs, present.length), range: readRange(inputs, "MultiLow", "MultiHigh") });
  if (!read.ok) return read;
  const { seats, range } = read.value;
  const { low, high } = range;
  const seated = present.slice(0, seats);
  const flaw = flawInNames(seated);
  if (flaw) return refuse(flaw);

  const names = seated.map(({ name }) => name);
  const players = [
    ...names.map((name) => ({ name, isGuest: false })),
    ...guestNames(names, seats).map((name) => ({ name, isGuest: true })),
  ];
  const leftOut = present.slice(seats).map(({ name }) => name);
  const away = listed.filter(({ isAway }) => isAway).map(({ name }) => name);
  const notes: MultiNote[] = [...range.notes];
  if (away.length > 0) notes.push({ code: "away", names: away });
  if (leftOut.length > 0) notes.push({ code: "left out", seats, names: leftOut });
  return accept({
    draws: players.map(() => ({ low, high })),
    opening: { code: "opening", low, high },
    notes,
    setUp: (drawn) => ({
      low,
      high,
      players: players.map((player, seat) => ({ ...player, secret: itemAt(drawn, seat) })),
    }),
  });
}

function listedPlayers({ PlayerNames = [], PlayersAway = [] }: Inputs): (ListedPlayer & { isAway: boolean })[] {
  const isAway = (row: number) => tidy(PlayersAway[row]?.value) !== "";
  const rows = PlayerNames.map(({ value, address }, row) => ({ name: tidy(value), address, isAway: isAway(row) }));
  return rows.filter(({ name }) => name !== "");
}

function readSeats(inputs: Inputs, present: number): Result<number, MultiNote> {
  if (textOf(inputs, "PlayerCount") !== "") return readWhole(inputs, "PlayerCount", PLAYER_BOUNDS);
  if (present > LIMITS.players) return refuse({ code: "too many players", players: present });
  return accept(present > 0 ? present : USUAL_GUESTS);
}

function flawInNames(players: readonly ListedPlayer[]): MultiNote | undefined {
  const player = players.find(({ name }) => characterCount(name) > LIMITS.text);
  if (player) return { code: "name too long", player };
  const [first, second] = groupBy(players, ({ name }) => fold(name)).find((group) => group.length > 1) ?? [];
  return first && second && { code: "name twice", first, second };
}

/** Guests are called after their seats, passing over any such name that a listed player has. */
function guestNames(names: readonly string[], seats: number): string[] {
  const taken = new Set(names.map(fold));
  return listOf(seats, (index) => `Player ${names.length + index + 1}`)
    .filter((name) => !taken.has(fold(name)))
    .slice(0, seats - names.length);
}
