// Works out who plays a multiplayer game, and draws a secret for each of them.

import * as v from "valibot";
import { LIMITS } from "../limits";
import { groupBy, itemAt } from "../lists";
import { accept, all, refuse, type Result } from "../result";
import { wholeSchema, type Plan, type Sources } from "../rules";
import { NUMBER_BOUNDS, readRange, readWhole, textOf, type Inputs } from "../settings";
import { isWithin, type Span } from "../spans";
import { characterCount, fold, listed, quoted, tidy } from "../text";

export const PLAYER_BOUNDS: Span = { low: 1, high: LIMITS.players };

export const multiSetupSchema = v.pipe(
  v.object({
    low: wholeSchema(NUMBER_BOUNDS),
    high: wholeSchema(NUMBER_BOUNDS),
    players: v.pipe(
      v.array(v.object({ name: v.string(), isGuest: v.boolean(), secret: wholeSchema(NUMBER_BOUNDS) })),
      v.nonEmpty(),
      v.maxLength(LIMITS.players),
    ),
  }),
  v.check((setup) => setup.players.every(({ secret }) => isWithin(setup, secret))),
);

export type MultiSetup = Readonly<v.InferOutput<typeof multiSetupSchema>>;

interface Listed {
  readonly name: string;
  readonly address: string;
}

export const multiOpening = ({ low, high }: Span): string =>
  `Each player has a secret number between ${low} and ${high}.`;

export function planMultiplayer({ inputs }: Sources): Result<Plan<MultiSetup>> {
  const present = presentPlayers(inputs);
  const read = all({ seats: readSeats(inputs, present.length), range: readRange(inputs, "MultiLow", "MultiHigh") });
  if (!read.ok) return read;
  const { seats, range } = read.value;
  const { low, high } = range;
  const seated = present.slice(0, seats);
  const flaw = flawInNames(seated);
  if (flaw) return refuse("bad setting", flaw);

  const names = seated.map(({ name }) => name);
  const players = [
    ...names.map((name) => ({ name, isGuest: false })),
    ...guestNames(names, seats).map((name) => ({ name, isGuest: true })),
  ];
  const leftOut = present.slice(seats).map(({ name }) => name);
  const leftOutNotes = leftOut.length > 0 ? [`“How many players?” is ${seats}. Left out: ${listed(leftOut)}.`] : [];
  return accept({
    draws: players.map(() => ({ low, high })),
    opening: multiOpening(range),
    notes: [...range.notes, ...leftOutNotes],
    setUp: (drawn) => ({
      low,
      high,
      players: players.map((player, seat) => ({ ...player, secret: itemAt(drawn, seat) })),
    }),
  });
}

function presentPlayers({ PlayerNames = [], PlayersAway = [] }: Inputs): Listed[] {
  return PlayerNames.map(({ value, address }) => ({ name: tidy(value), address })).filter(
    ({ name }, row) => name !== "" && tidy(PlayersAway[row]?.value) === "",
  );
}

function readSeats(inputs: Inputs, present: number): Result<number> {
  if (textOf(inputs, "PlayerCount") !== "") return readWhole(inputs, "PlayerCount", PLAYER_BOUNDS);
  if (present === 0) {
    const [countCell, firstName] = [inputs.PlayerCount?.[0]?.address, inputs.PlayerNames?.[0]?.address];
    return refuse(
      "bad setting",
      `How many players? Type a number in cell ${countCell}, or list who is here from cell ${firstName} down.`,
    );
  }
  return present > LIMITS.players
    ? refuse("bad setting", `PlayerNames lists ${present} players, and the limit is ${LIMITS.players}. Mark some away.`)
    : accept(present);
}

function flawInNames(players: readonly Listed[]): string | undefined {
  const long = players.find(({ name }) => characterCount(name) > LIMITS.text);
  if (long) return `The name in cell ${long.address} is too long. A name can have at most ${LIMITS.text} characters.`;
  const [first, second] = groupBy(players, ({ name }) => fold(name)).find((group) => group.length > 1) ?? [];
  if (!first || !second) return undefined;
  return `${quoted(first.name)} is in both cell ${first.address} and cell ${second.address}. Give each player a name of their own.`;
}

/** Guests are called after their seats, passing over any such name that a listed player has. */
function guestNames(names: readonly string[], seats: number): string[] {
  const taken = new Set(names.map(fold));
  return Array.from({ length: seats }, (_, index) => `Player ${names.length + index + 1}`)
    .filter((name) => !taken.has(fold(name)))
    .slice(0, seats - names.length);
}
