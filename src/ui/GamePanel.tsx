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
import { Clock, Podium, Sides } from "./Sides";
import { Table } from "./Table";
import { useFocus } from "./useFocus";

interface Props {
  readonly game: GameView;
  readonly turn: number;
}

const CONFETTI_PIECES = 18;
const MOST_PIPS = 10;
const LONG_CLUE = 70;
const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←" };

export function GamePanel({ game, turn, send }: Props & { readonly send: (input: PlayerInput) => void }) {
  const { prompt, refusal, isOver, scores } = game;
  const { badge, response } = prompt;
  // A refusal takes the response's place, so that the box does not jump.
  const shown = refusal ? { text: refusal.text, tone: "warm" as const, detail: undefined } : response;
  const confetti = useMemo(() => listOf(CONFETTI_PIECES, (piece) => <i style={{ "--piece": piece }} />), []);

  /** While a guess is being typed, the arrow keys are for editing it. A refused one may be judged as it stands. */
  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }) {
    const { act } = prompt.acts?.find(({ key }) => key === event.key) ?? {};
    const box = event.currentTarget.querySelector("input");
    const isJudged = box?.value === refusal?.typed && event.key !== "ArrowLeft";
    if (!act || (event.target === box && box?.value && !isJudged)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: "act", turn, act });
  }

  return (
    <div
      class={`game ${isOver ? "over" : ""} ${shown === response && response?.isReveal ? "reveal" : ""}`}
      style={{ "--side": prompt.sides?.find(({ isCurrent }) => isCurrent)?.colour }}
      onKeyDown={onKeyDown}
    >
      {(prompt.sides || game.clock) && (
        <div class="scoreboard">
          {prompt.sides && <Sides sides={prompt.sides} />}
          {game.clock && <Clock {...game.clock} />}
        </div>
      )}
      <Asking key={response?.isReveal && turn} prompt={prompt} />
      {!isOver && (
        <GuessForm
          turn={turn}
          refusal={refusal}
          keys={prompt.keys}
          onGuess={(text) => send({ type: "guess", turn, text })}
        />
      )}
      <div role="status" class={`status ${response?.isAbove || prompt.sides ? "above" : ""} ${badge ? "slight" : ""}`}>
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
          {prompt.aside && <p class="aside">{prompt.aside}</p>}
          {prompt.acts?.map(({ act, label, key }) => (
            <button
              aria-keyshortcuts={key}
              data-symbol={key && ARROWS[key]}
              onClick={() => send({ type: "act", turn, act })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {prompt.podium && <Podium podium={prompt.podium} />}
      {game.sequel && <button onClick={() => send({ type: "press", turn, action: "sequel" })}>{game.sequel}</button>}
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
            <dd dir="auto" class={text.length > LONG_CLUE ? "long" : ""}>
              {text}
            </dd>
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
