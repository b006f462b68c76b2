// The teams' scores, the clock, and at the end a podium.

import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../play/messages";
import type { PodiumPrompt, TurnPrompt } from "./prompt";

const LONG_NAME = 12;

/** A long name is set smaller, so that it need not be cut. */
const sizeClassOf = (name: string): string => (name.length > LONG_NAME ? "long" : "");

export const TeamScores = ({ teams }: Pick<TurnPrompt, "teams">) => (
  <ol class="teams" aria-label="Scores">
    {teams.map(({ name, points, colour, isCurrent }) => (
      <li style={{ "--side": colour }} aria-current={isCurrent}>
        <span class={sizeClassOf(name)}>{name}</span> <b key={points}>{points}</b>
      </li>
    ))}
  </ol>
);

export const Podium = ({ podium }: Pick<PodiumPrompt, "podium">) => (
  <ol class="podium" aria-label="Podium">
    {podium.map(({ name, points, colour, rank }, index) => (
      // The first stands in the middle, and the others by turns to its left and right.
      <li style={{ "--side": colour, "--rank": rank, order: index % 2 ? -index : index }}>
        <b class={sizeClassOf(name)}>{name}</b>{" "}
        <p>
          <b>{["1st", "2nd", "3rd"][rank - 1] ?? `${rank}th`}</b> {points} {points === 1 ? "point" : "points"}
        </p>
      </li>
    ))}
  </ol>
);

const LAST_SECONDS = 30;

export function Clock({ limit, elapsed, since }: GameView["clock"] & { readonly limit: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((limit - elapsed - (since === undefined ? 0 : Date.now() - since)) / 1000));
  if (seconds === 0) {
    return (
      <p key="time up" role="alert" class="time-up">
        <b>Time is up!</b> Finish the round
      </p>
    );
  }
  return (
    <p role="timer" aria-label="Time left" class="clock" data-tone={seconds <= LAST_SECONDS ? "hot" : "plain"}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </p>
  );
}
