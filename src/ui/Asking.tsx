// The pieces of a prompt that asks for a guess.

import { listOf } from "../core/lists";
import type { Act, Clue, Pips } from "../core/prompt";
import type { GameProps } from "./props";

const MOST_PIPS = 10;
const LONG_CLUE = 70;

export const Progress = ({ text, pips }: { readonly text: string; readonly pips?: Pips }) => (
  <p class="progress">
    {text}
    {pips && pips.total <= MOST_PIPS && (
      <span class="pips" aria-hidden="true">
        {listOf(pips.total, (index) => (
          <i class={index < pips.used ? "used" : ""} />
        ))}
      </span>
    )}
  </p>
);

export const Clues = ({ clues }: { readonly clues: readonly Clue[] }) => (
  <dl class="clues">
    {clues.map(({ label, text }) => (
      <div>
        <dt>{label}</dt>
        <dd dir="auto" class={text.length > LONG_CLUE ? "long" : ""}>
          {text}
        </dd>
      </div>
    ))}
  </dl>
);

/** A remark, and the moves that are not typed. */
export function Acts({
  aside,
  acts,
  turn,
  send,
}: GameProps & { readonly aside?: string; readonly acts: readonly Act[] }) {
  if (!aside && acts.length === 0) return null;
  return (
    <div class="acts">
      {aside && <p class="aside">{aside}</p>}
      {acts.map(({ act, label }) => (
        <button onClick={() => send({ type: "act", turn, act })}>{label}</button>
      ))}
    </div>
  );
}
