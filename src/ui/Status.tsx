// The latest response, which a screen reader announces.

import type { Reply } from "../core/prompt";
import { TONES } from "../core/style";
import type { GameProps } from "./props";

interface Props extends GameProps {
  readonly response?: Reply;
  readonly isAbove?: boolean;
  /** Something else is the main news. */
  readonly isSlight?: boolean;
}

export function Status({ game: { refusal }, turn, response, isAbove = response?.isAbove, isSlight }: Props) {
  // A refusal takes the response's place, so that the box does not jump.
  const shown: Reply | undefined = refusal ? { text: refusal.text, tone: "warm" } : response;
  return (
    <div role="status" class={`status ${isAbove ? "above" : ""} ${isSlight ? "slight" : ""}`}>
      {shown && (
        // The key makes a repeated response a new element, which is announced and animated again.
        <p key={`${turn} ${refusal?.count}`} data-tone={shown.tone} class={refusal && "refusal"}>
          <b data-symbol={refusal ? "!" : TONES[shown.tone].symbol}>{shown.text}</b>
          {shown.detail && <span> {shown.detail}</span>}
        </p>
      )}
    </div>
  );
}
