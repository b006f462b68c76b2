// A game as the dialog and the pane both show it.

import { useMemo } from "preact/hooks";
import { listOf } from "../core/lists";
import type { Prompt } from "../core/prompt";
import { TONES } from "../core/style";
import type { Action, GameView, PlayerInput } from "../play/messages";
import { GuessForm } from "./GuessForm";
import { Line, TriedList } from "./Guesses";
import { useStrayKeyGuard } from "./keys";
import { Recap } from "./Recap";
import { Table } from "./Table";
import { useFocus } from "./useFocus";

interface Props {
  readonly game: GameView;
  readonly turn: number;
}

const CONFETTI_PIECES = 18;
const MOST_PIPS = 10;

export function GamePanel({ game, turn, send }: Props & { readonly send: (input: PlayerInput) => void }) {
  const { prompt, refusal, isOver, scores } = game;
  const { badge, response } = prompt;
  // A refusal takes the response's place, so that the box does not jump.
  const shown = refusal ? { text: refusal.text, tone: "warm" as const, detail: undefined } : response;
  const confetti = useMemo(() => listOf(CONFETTI_PIECES, (piece) => <i style={{ "--piece": piece }} />), []);
  return (
    <div class={isOver ? "game over" : "game"}>
      <Asking prompt={prompt} />
      {!isOver && (
        <GuessForm
          turn={turn}
          refusal={refusal}
          keys={prompt.keys}
          onGuess={(text) => send({ type: "guess", turn, text })}
        />
      )}
      <div role="status" class={`status ${response?.isAbove ? "above" : ""} ${badge ? "slight" : ""}`}>
        {shown && (
          // The key makes a repeated response a new element, which is announced and animated again.
          <p key={`${turn} ${refusal?.count}`} data-tone={shown.tone} class={refusal && "refusal"}>
            <b data-symbol={refusal ? "!" : TONES[shown.tone].symbol}>{shown.text}</b>
            {shown.detail && <span> {shown.detail}</span>}
          </p>
        )}
      </div>
      {game.standing && <p class="notice">{game.standing.text}</p>}
      {prompt.line && <Line line={prompt.line} tried={prompt.tried} />}
      <TriedList tried={prompt.tried} />
      {(prompt.aside || prompt.acts) && (
        <div class="acts">
          <p class="aside">{prompt.aside}</p>
          {prompt.acts?.map(({ act, label }) => (
            <button onClick={() => send({ type: "act", turn, act })}>{label}</button>
          ))}
        </div>
      )}
      {prompt.recap && <Recap items={prompt.recap} />}
      {isOver && scores && <Table {...scores} />}
      {prompt.isWon && (
        <div class="confetti" aria-hidden="true">
          {confetti}
        </div>
      )}
    </div>
  );
}

const Asking = ({ prompt: { progress, pips, badge, lead, clues } }: { readonly prompt: Prompt }) => (
  <div id="prompt">
    <p class="progress" hidden={badge !== undefined}>
      {progress}
      {pips && pips.total <= MOST_PIPS && (
        <span class="pips" aria-hidden="true">
          {listOf(pips.total, (index) => (
            <i class={index < pips.used ? "used" : ""} />
          ))}
        </span>
      )}
    </p>
    {badge && (
      <p class="badge">
        <span aria-hidden="true">{badge.above}</span> <b>{badge.title}</b> {badge.beneath}
      </p>
    )}
    {lead && <p class="lead">{lead}</p>}
    {clues && (
      <dl class="clues">
        {clues.map(({ label, text }) => (
          <div>
            <dt>{label}</dt>
            <dd dir="auto">{text}</dd>
          </div>
        ))}
      </dl>
    )}
  </div>
);

export function GameButtons({ game, turn, onPress }: Props & { readonly onPress: (action: Action) => void }) {
  const playAgain = useFocus<HTMLButtonElement>(game.isOver, turn);
  useStrayKeyGuard(game.isOver);
  return (
    <>
      {!game.isOver && game.canGiveUp && <button onClick={() => onPress("give up")}>Give up</button>}
      {!game.isOver && <button onClick={() => onPress("quit")}>Quit</button>}
      <button onClick={() => onPress("close")}>{game.isOver ? "Close" : "Pause"}</button>
      {game.isOver && (
        <button class="primary again" ref={playAgain} aria-describedby="prompt" onClick={() => onPress("again")}>
          {game.standing?.isUnderWay ? "Next game" : "Play again"}
        </button>
      )}
    </>
  );
}
