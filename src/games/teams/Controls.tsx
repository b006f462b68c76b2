// The teacher's controls: the verdicts and a look at the answer, each by a button or an arrow key.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameProps } from "../../ui/props";
import type { KeyedAct, TurnPrompt } from "./prompt";

const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←" };
const TAKE_BACK_KEY = "ArrowLeft";
const PEEK_KEY = "ArrowRight";

/** The milliseconds that teams.css takes to unveil a new word's clue. */
const UNVEILING = 1500;

export function Controls({ prompt, game, turn, send }: GameProps & { readonly prompt: TurnPrompt }) {
  const [isPeeking, setPeeking] = useState(false);
  const [unveiledTurn, setUnveiledTurn] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setUnveiledTurn(turn), UNVEILING);
    return () => clearTimeout(timer);
  }, [turn]);

  // A verdict on a word whose clue nobody has seen yet can only be a doubled key.
  const isTooSoon = ({ key }: KeyedAct) => prompt.isReveal && unveiledTurn !== turn && key !== TAKE_BACK_KEY;

  function judge(verdict: KeyedAct) {
    if (!isTooSoon(verdict)) send({ type: "act", turn, act: verdict.act });
  }

  function peek(isHeld: boolean) {
    if (isHeld === isPeeking && isHeld === (game.answer !== undefined)) return;
    setPeeking(isHeld);
    send({ type: "peek", turn, isHeld });
  }

  /** While a guess is being typed, the arrow keys are for editing it. A refused one may be judged as it stands. */
  function isEditing({ target, key }: KeyboardEvent): boolean {
    if (!(target instanceof HTMLInputElement) || target.value === "") return false;
    return target.value !== game.refusal?.typed || key === TAKE_BACK_KEY;
  }

  function onKeyDown(event: KeyboardEvent) {
    const verdict = prompt.acts.find(({ key }) => key === event.key);
    if (event.defaultPrevented || isEditing(event) || !(verdict || event.key === PEEK_KEY)) return;
    event.preventDefault();
    if (!verdict) peek(true);
    else if (!event.repeat) judge(verdict);
  }

  // On the window, so that the keys work wherever a click has left the focus.
  useLayoutEffect(() => {
    const stopPeeking = () => peek(false);
    const onKeyUp = ({ key }: KeyboardEvent) => [PEEK_KEY, " "].includes(key) && stopPeeking();
    addEventListener("keydown", onKeyDown);
    addEventListener("keyup", onKeyUp);
    addEventListener("blur", stopPeeking);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("keyup", onKeyUp);
      removeEventListener("blur", stopPeeking);
    };
  });

  return (
    <div class="acts controls">
      {prompt.acts.map((verdict) => (
        <button
          aria-keyshortcuts={verdict.key}
          aria-disabled={isTooSoon(verdict)}
          data-symbol={ARROWS[verdict.key]}
          onClick={() => judge(verdict)}
        >
          {verdict.label}
        </button>
      ))}
      <button
        aria-keyshortcuts={PEEK_KEY}
        onPointerDown={() => peek(true)}
        onPointerUp={() => peek(false)}
        onPointerLeave={({ buttons }) => buttons > 0 && peek(false)}
        onPointerCancel={() => peek(false)}
        onKeyDown={({ key }) => key === " " && peek(true)}
      >
        Hold → for the answer
      </button>
      <p class="peek" dir="auto" aria-live="polite">
        {isPeeking && game.answer}
      </p>
    </div>
  );
}
