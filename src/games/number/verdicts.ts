// The review in words: which guess cost the game, and which was luck.

import { last } from "../../core/lists";
import { sizeOf } from "../../core/spans";
import { grouped, guessCount, joined } from "../../core/text";
import { spanText } from "../../core/wording";
import { review, type Chance, type ReviewedGuess } from "./review";
import type { NumberState } from "./rules";

const share = ({ wins, of }: Chance): number => wins / of;

/** A percentage that says 0% and 100% only when they are exactly true. */
export function percentText({ wins, of }: Chance): string {
  const percent = Math.floor((100 * wins) / of);
  return percent === 0 && wins > 0 ? "under 1%" : `${percent}%`;
}

/** How much of the chance to win was thrown away by choosing this guess. */
const costOf = ({ odds }: ReviewedGuess): number => (odds ? share(odds.before) - share(odds.chosen) : 0);

/** Above 0 when the response was better than could be expected, and below 0 when it was worse. */
const luckOf = ({ odds, isHit, possibleBefore }: ReviewedGuess): number =>
  isHit ? 1 - 1 / possibleBefore : odds ? share(odds.after) - share(odds.chosen) : 0;

export function briefVerdict(guess: ReviewedGuess): string {
  if (guess.wasRuledOut) return "Already ruled out";
  const luck = luckOf(guess) !== 0 && (luckOf(guess) > 0 ? "lucky" : "unlucky");
  return joined(", ", costOf(guess) > 0 ? "Weak guess" : guess.odds ? "Good guess" : "Fair guess", luck);
}

export function guessVerdict(guess: ReviewedGuess): string {
  const { odds, isHit, wasRuledOut, possibleBefore, possibleAfter } = guess;
  const [before, after] = [grouped(possibleBefore), grouped(possibleAfter)];
  const cost =
    odds &&
    costOf(guess) > 0 &&
    `It cut your chance to win from ${percentText(odds.before)} to ${percentText(odds.chosen)}; ${grouped(odds.bestGuess)} was best.`;
  if (wasRuledOut) return joined(" ", "Already ruled out.", cost);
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

/** The one sentence about this game. */
export function gameVerdict(state: NumberState): string {
  const guesses = review(state).map((guess, index) => ({
    ...guess,
    name: `Guess ${index + 1} (${grouped(guess.guess)})`,
  }));
  const most = (measure: (guess: ReviewedGuess) => number) =>
    guesses.filter((guess) => measure(guess) > 0).sort((one, other) => measure(other) - measure(one))[0];
  if (state.outcome === "won") {
    const luckiest = most(luckOf);
    return luckiest ? `${luckiest.name} was your stroke of luck.` : "That was skill: you needed no luck.";
  }
  const [costliest, wasted] = [most(costOf), guesses.find(({ wasRuledOut }) => wasRuledOut)];
  if (state.outcome === "quit") return `You quit with ${grouped(last(guesses)?.possibleAfter ?? 0)} still possible.`;
  if (costliest?.odds) {
    const wasSure = share(costliest.odds.before) === 1;
    return wasSure
      ? `${costliest.name} cost you the game: until then, a win was certain.`
      : `${costliest.name} cost you the most.`;
  }
  if (wasted) return `${wasted.name} cost you a turn: it was already ruled out.`;
  return guesses[0]?.odds ? "No guess was a mistake. That was bad luck." : "No guess was wasted. You needed some luck.";
}

/** What to take on to the next game. */
export function lesson({ setup, turns }: NumberState): string {
  if (setup.hints === "heat") {
    return turns.some(({ hint }) => hint?.heat === "cold")
      ? "Cold rules out the numbers near a guess too, so spread your guesses until one is warm."
      : "Hot and Warm say how far away the number is, but not on which side.";
  }
  const needed = sizeOf(setup).toString(2).length;
  const halving = `Halving always finds ${spanText(setup)} in ${guessCount(needed)}`;
  const needsLuck = needed > setup.guesses && setup.hints === "direction";
  return needsLuck ? `${halving}, so with ${grouped(setup.guesses)} you need luck too.` : `${halving}.`;
}
