// A look back over a game: a line for each guess, word or player.

import type { RecapItem } from "../core/prompt";
import { TONES } from "../core/style";

export const Recap = ({ items }: { readonly items: readonly RecapItem[] }) => (
  <ol class="recap">
    {items.map(({ label, text, figure, tone }) => (
      <li data-tone={tone}>
        <b data-symbol={TONES[tone].symbol}>{label}</b>
        <span>{figure}</span>
        {text && <p>{text}</p>}
      </li>
    ))}
  </ol>
);
