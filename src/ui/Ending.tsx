// A game's result: what stands above its last response, and what beneath.

import { listOf } from "../core/lists";
import type { EndingPrompt } from "../core/prompt";
import { Progress } from "./Asking";
import { Guesses } from "./Guesses";
import { HandingIn, HomeworkMark } from "./HomeworkEnding";
import type { GameProps } from "./props";
import { Recap } from "./Recap";
import { Table } from "./Table";

interface Props {
  readonly prompt: EndingPrompt;
}

export function EndingHeading({ prompt: { progress, pips, badge }, game: { standing } }: Props & GameProps) {
  // Homework has a mark, and no rating.
  if (standing?.marked) return <HomeworkMark marked={standing.marked} />;
  if (!badge) return <Progress text={progress} pips={pips} />;
  return (
    <>
      <p class="badge">
        <span aria-hidden="true">{badge.above}</span> <b>{badge.title}</b> {badge.beneath}
      </p>
      <p class="lead">{badge.caption}</p>
    </>
  );
}

export const EndingDetails = ({ prompt, game: { standing, otherGame, scores }, turn, send }: Props & GameProps) => (
  <>
    {standing?.marked ? (
      <HandingIn marked={standing.marked} takesFocus />
    ) : (
      standing && <p class="notice">{standing.text}</p>
    )}
    {prompt.guesses && !standing?.marked && <Guesses {...prompt.guesses} isBrief />}
    {otherGame && <button onClick={() => send({ type: "press", turn, action: "other game" })}>{otherGame}</button>}
    {prompt.recap && !standing?.marked && <Recap items={prompt.recap} />}
    {scores && <Table {...scores} />}
    {prompt.isWon && <Confetti />}
  </>
);

const CONFETTI_PIECES = 18;

export const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {listOf(CONFETTI_PIECES, (piece) => (
      <i style={{ "--piece": piece }} />
    ))}
  </div>
);
