// The latest guesses: as a list, and marked on a number line.

import type { NumberGuesses } from "../core/prompt";
import { TONES } from "../core/style";
import { numberText } from "../core/text";
import { lanesFor } from "./lanes";

interface Props extends NumberGuesses {
  /** Each response in the list is shown by its symbol alone. */
  readonly isBrief?: boolean;
}

export const Guesses = ({ line, tried, isBrief }: Props) => (
  <>
    <MarkedLine line={line} tried={tried} />
    <TriedList tried={tried} isBrief={isBrief} />
  </>
);

function TriedList({ tried, isBrief }: Omit<Props, "line">) {
  if (tried.length === 0) return null;
  return (
    <ol class="tried" aria-label="Earlier guesses">
      {tried.map(({ guess, text, tone }) => (
        <li key={guess} data-tone={tone}>
          <b>{numberText(guess)}</b> <span aria-hidden="true">{TONES[tone].symbol}</span>{" "}
          <span class={isBrief ? "unseen" : ""}>{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** A picture of what the list and the coach also say in words, so screen readers pass over it. */
function MarkedLine({ line, tried }: NumberGuesses) {
  const size = line.high - line.low + 1;
  const percent = (numbers: number) => `${(100 * numbers) / size}%`;
  const marks = tried.map(({ guess, tone }) => ({
    text: numberText(guess),
    at: (guess - line.low + 0.5) / size,
    tone,
  }));
  const lanes = lanesFor(marks, [
    { text: numberText(line.low), at: 0 },
    { text: numberText(line.high), at: 1 },
  ]);
  return (
    <div class="line" aria-hidden="true">
      <div class="track">
        {line.possible?.map(({ low, high }) => (
          <span class="possible" style={{ left: percent(low - line.low), width: percent(high - low + 1) }} />
        ))}
        {marks.map(({ text, at, tone }, index) => (
          <span key={text} data-tone={tone} style={{ "--at": `${100 * at}%` }}>
            <i class="dot" />
            {lanes[index] && <b class={`mark ${lanes[index]}`}>{text}</b>}
          </span>
        ))}
      </div>
      <span>{numberText(line.low)}</span>
      <span>{numberText(line.high)}</span>
    </div>
  );
}
