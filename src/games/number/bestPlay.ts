// What the best possible play achieves: by a formula with high/low hints, and by a search with the others.

import { groupBy, itemAt, listOf, sum } from "../../core/lists";
import { isWithin, sizeOf, totalSize, type Span } from "../../core/spans";
import { hintFor, reach } from "./rules";
import type { NumberSetup } from "./setup";

/** The review must be instant, so the search takes no larger range, and gives up after looking up this many hints. */
const LARGEST_RANGE = 100;
const MOST_HINTS = 200_000;

/** Wins are counted in secrets: against how many of those still possible does best play win? */
interface BestPlay {
  wins(possible: readonly Span[], guesses: number): number;
  /** The same, when the first of the guesses is already chosen. */
  winsWith(guess: number, possible: readonly Span[], guesses: number): number;
  bestGuess(possible: readonly Span[], guesses: number): number;
  /** Once this is true, none of the answers can be trusted. */
  hasGivenUp(): boolean;
}

/** There is none for a range that is too large to search. */
export function bestPlay(setup: NumberSetup): BestPlay | undefined {
  if (setup.hints === "direction") return PLAY_BY_HALVING;
  return sizeOf(setup) <= LARGEST_RANGE ? playBySearch(setup) : undefined;
}

/** Each guess finds one number and splits the rest in two, so n guesses cover 2^n - 1 numbers. */
const halvingWins = (size: number, guesses: number): number => Math.min(size, 2 ** guesses - 1);

/** High/low hints always leave a single span. */
const PLAY_BY_HALVING: BestPlay = {
  wins: (possible, guesses) => halvingWins(totalSize(possible), guesses),
  winsWith(guess, possible, guesses) {
    const span = itemAt(possible, 0);
    const hit = isWithin(span, guess) ? 1 : 0;
    const below = Math.min(Math.max(guess - span.low, 0), sizeOf(span));
    const above = sizeOf(span) - hit - below;
    return hit + halvingWins(below, guesses - 1) + halvingWins(above, guesses - 1);
  },
  bestGuess(possible) {
    const { low, high } = itemAt(possible, 0);
    return Math.floor((low + high) / 2);
  },
  hasGivenUp: () => false,
};

/** A guess, and how it divides the secrets: the one that it hits, if any, and a group for each hint. */
interface Split {
  readonly guess: number;
  readonly hits: number;
  readonly groups: readonly number[][];
}

const numbersIn = (spans: readonly Span[]): number[] =>
  spans.flatMap((span) => listOf(sizeOf(span), (index) => span.low + index));

const largestGroup = ({ groups }: Split): number => Math.max(0, ...groups.map((group) => group.length));

/** No play finds more secrets than this: a guess hits one, and only so many numbers are hot or warm. */
function winLimit(setup: NumberSetup, guesses: number): number {
  const { hot, warm } = reach(setup);
  const oneSide = [hot, warm - hot, Infinity];
  const groupSizes = setup.hints === "both" ? [...oneSide, ...oneSide] : oneSide.map((size) => 2 * size);
  let limit = 0;
  for (let used = 0; used < guesses; used++) limit = 1 + sum(groupSizes.map((size) => Math.min(size, limit)));
  return limit;
}

function playBySearch(setup: NumberSetup): BestPlay {
  const range = numbersIn([setup]);
  // A hint depends only on secret - guess, so each is worked out once, from the lowest difference up.
  const hintNames = listOf(2 * range.length, (index) => JSON.stringify(hintFor(setup, range.length, index)));
  const known = new Map<string, number>();
  let hintCount = 0;
  const hasGivenUp = () => hintCount > MOST_HINTS;

  function split(guess: number, secrets: readonly number[]): Split {
    hintCount += secrets.length;
    const missed = secrets.filter((secret) => secret !== guess);
    const groups = groupBy(missed, (secret) => itemAt(hintNames, secret - guess + range.length));
    return { guess, hits: secrets.length - missed.length, groups };
  }

  /** The most even come first, as they are the likeliest to be best. Even a ruled-out number can be best. */
  const allSplits = (secrets: readonly number[]): Split[] =>
    range
      .map((guess) => split(guess, secrets))
      .sort((one, other) => largestGroup(one) - largestGroup(other) || other.hits - one.hits);

  const winsAfter = ({ hits, groups }: Split, guesses: number): number =>
    hits + sum(groups.map((group) => mostWins(group, guesses - 1)));

  function mostWins(secrets: readonly number[], guesses: number): number {
    if (guesses <= 1 || guesses >= secrets.length) return Math.min(guesses, secrets.length);
    if (hasGivenUp()) return 0;
    const key = `${secrets.join()} in ${guesses}`;
    const wins = known.get(key) ?? search(secrets, guesses);
    known.set(key, wins);
    return wins;
  }

  function search(secrets: readonly number[], guesses: number): number {
    const limit = winLimit(setup, guesses - 1);
    let most = 0;
    for (const option of allSplits(secrets)) {
      // Skipping the guesses that cannot beat the best so far is what makes this quick.
      const atMost = option.hits + sum(option.groups.map((group) => Math.min(group.length, limit)));
      if (atMost > most) most = Math.max(most, winsAfter(option, guesses));
    }
    return most;
  }

  return {
    wins: (possible, guesses) => mostWins(numbersIn(possible), guesses),
    winsWith: (guess, possible, guesses) => winsAfter(split(guess, numbersIn(possible)), guesses),
    bestGuess(possible, guesses) {
      const secrets = numbersIn(possible);
      const most = mostWins(secrets, guesses);
      if (hasGivenUp()) return setup.low;
      return allSplits(secrets).find((option) => winsAfter(option, guesses) === most)?.guess ?? setup.low;
    },
    hasGivenUp,
  };
}
