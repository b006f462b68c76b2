// The review in words: which guess cost the game, and which was luck.

import { sizeOf, totalSize } from "../../core/spans";
import { guessCount, joined, numberText } from "../../core/text";
import { spanText } from "../../core/wording";
import { review, type Chance, type ReviewedGuess } from "./review";
import { possibleNow, type NumberState } from "./rules";

const share = ({ wins, of }: Chance): number => wins / of;

/** A percentage that says 0% and 100% only when they are exactly true. */
export function percentText({ wins, of }: Chance): string {
  const percent = Math.floor((100 * wins) / of);
  return percent === 0 && wins > 0 ? "under 1%" : `${percent}%`;
}

/** How much of the chance to win was thrown away by choosing this guess. */
const costOf = ({ odds }: ReviewedGuess): number => (odds ? share(odds.before) - share(odds.chosen) : 0);

/** How much the response raised the chance to win. Below 0 when it lowered it, and 0 when the odds are unknown. */
const luckOf = ({ odds }: ReviewedGuess): number => (odds ? share(odds.after) - share(odds.chosen) : 0);

/** Being ruled out is not enough: Hot or Warm from such a guess can still narrow the search. */
const isWasted = (guess: ReviewedGuess): boolean => guess.wasRuledOut && guess.possibleAfter === guess.possibleBefore;

/** A guess that left over three quarters of the numbers did little, and one that left under a tenth was a fluke. */
function showsSkill({ wasRuledOut, isHit, possibleBefore, possibleAfter }: ReviewedGuess): boolean {
  const shareLeft = possibleAfter / possibleBefore;
  const didLittle = !isHit && shareLeft > 3 / 4;
  const isFluke = shareLeft < 1 / 10;
  return !wasRuledOut && !didLittle && !isFluke;
}

/** What the player chose, and then what chance made of it. */
export function guessVerdict(guess: ReviewedGuess): string {
  const { odds, isHit, possibleBefore, possibleAfter } = guess;
  const [before, after] = [numberText(possibleBefore), numberText(possibleAfter)];
  const cost =
    odds &&
    costOf(guess) > 0 &&
    `It cut your chance to win from ${percentText(odds.before)} to ${percentText(odds.chosen)}; ${numberText(odds.bestGuess)} was best.`;
  if (isWasted(guess)) return joined(" ", "Already ruled out.", cost);
  const choice = cost || (odds && "A good guess.");
  if (isHit) {
    return joined(" ", choice, luckOf(guess) > 0 ? `Lucky: it was 1 of ${before} still possible.` : "You found it.");
  }
  const luck =
    odds &&
    luckOf(guess) !== 0 &&
    `${luckOf(guess) > 0 ? "Lucky" : "Unlucky"}: your chance became ${percentText(odds.after)}.`;
  return joined(" ", choice, `It left ${after} of ${before} numbers.`, luck);
}

interface NamedGuess extends ReviewedGuess {
  readonly name: string;
}

/** The guess with the most of something, if any has more than 0. */
const withMost = (guesses: readonly NamedGuess[], measure: (guess: ReviewedGuess) => number): NamedGuess | undefined =>
  guesses.filter((guess) => measure(guess) > 0).sort((one, other) => measure(other) - measure(one))[0];

/** The one sentence about this game. */
export function gameVerdict(state: NumberState): string {
  const numbersLeft = numberText(totalSize(possibleNow(state)));
  if (state.outcome === "quit") return `You quit with ${numbersLeft} still possible.`;
  const guesses = review(state).map((guess, index) => ({
    ...guess,
    name: `Guess ${index + 1} (${numberText(guess.guess)})`,
  }));
  if (state.outcome === "won") return winVerdict(guesses);
  return lossVerdict(guesses) ?? `You ran out of guesses with ${numbersLeft} still possible.`;
}

function winVerdict(guesses: readonly NamedGuess[]): string {
  if (!guesses[0]?.odds) return `You found it in ${guessCount(guesses.length)}.`;
  const luckiest = withMost(guesses, luckOf);
  if (luckiest) return `${luckiest.name} was your stroke of luck.`;
  // Only luck raises the chance, so a win without any was certain from the start.
  return guesses.every(showsSkill)
    ? "That was skill: your win was never in doubt."
    : "With best play, a win was certain all along.";
}

function lossVerdict(guesses: readonly NamedGuess[]): string | undefined {
  const costliest = withMost(guesses, costOf);
  if (costliest?.odds) {
    const wasSure = share(costliest.odds.before) === 1;
    return wasSure
      ? `${costliest.name} cost you the game: until then, a win was certain.`
      : `${costliest.name} cost you the most.`;
  }
  const wasted = guesses.find(isWasted);
  if (wasted) return `${wasted.name} cost you a turn: it was already ruled out.`;
  return guesses[0]?.odds ? "No guess was a mistake. That was bad luck." : undefined;
}

/** What to take on to the next game. */
export function lesson({ setup, turns }: NumberState): string {
  if (setup.hints === "heat") {
    return turns.some(({ hint }) => hint?.heat === "cold")
      ? "Cold rules out the numbers near a guess too, so spread your guesses until one is warm."
      : "Hot and Warm say how far away the number is, but not on which side.";
  }
  // n guesses cover 2^n - 1 numbers, so it takes one guess for each binary digit of the size.
  const needed = sizeOf(setup).toString(2).length;
  const halving = `Halving always finds ${spanText(setup)} in ${guessCount(needed)}`;
  const needsLuck = needed > setup.guesses && setup.hints === "direction";
  return needsLuck ? `${halving}, so with ${numberText(setup.guesses)} you need luck too.` : `${halving}.`;
}
