// The latest guesses: as a list, and marked on a number line.

import type { NumberGuesses } from "../core/prompt";
import { TONES } from "../core/style";
import { grouped } from "../core/text";

/** A longer number would hide its neighbours, so its response's symbol stands for it. */
const LONGEST_MARK = 5;

export const Guesses = ({ line, tried }: NumberGuesses) => (
  <>
    <Line line={line} tried={tried} />
    <TriedList tried={tried} />
  </>
);

function TriedList({ tried }: Pick<NumberGuesses, "tried">) {
  if (tried.length === 0) return null;
  return (
    <ol class="tried" aria-label="Earlier guesses">
      {tried.map(({ guess, text, tone }) => (
        <li key={guess} data-tone={tone}>
          <b>{grouped(guess)}</b> <span aria-hidden="true">{TONES[tone].symbol}</span> {text}
        </li>
      ))}
    </ol>
  );
}

/** A picture of what the list and the coach also say in words, so screen readers pass over it. */
function Line({ line, tried }: NumberGuesses) {
  const size = line.high - line.low + 1;
  const percent = (numbers: number) => `${(100 * numbers) / size}%`;
  return (
    <div class="line" aria-hidden="true">
      <div class="track">
        {line.possible?.map(({ low, high }) => (
          <span class="possible" style={{ left: percent(low - line.low), width: percent(high - low + 1) }} />
        ))}
        {tried.map(({ guess, tone }) => (
          <span key={guess} class="mark" data-tone={tone} style={{ left: percent(guess - line.low + 0.5) }}>
            {grouped(guess).length <= LONGEST_MARK ? grouped(guess) : TONES[tone].symbol}
          </span>
        ))}
      </div>
      <span>{grouped(line.low)}</span>
      <span>{grouped(line.high)}</span>
    </div>
  );
}
