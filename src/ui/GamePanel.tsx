// A game as the dialog and the pane both show it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Action, GameView } from "../play/messages";
import { TONES } from "../core/style";
import { GuessForm } from "./GuessForm";
import { Line, TriedList } from "./Guesses";
import { Table } from "./Table";
import { useFocus } from "./useFocus";

interface Props {
  readonly game: GameView;
  readonly turn: number;
  /** True in the one place where the player is playing. It takes the focus, and is read aloud. */
  readonly isInFront: boolean;
  readonly onGuess: (text: string) => void;
  /** Goes above the tables, which may be long. */
  readonly children?: ComponentChildren;
}

const CONFETTI_PIECES = 18;

export function GamePanel({ game, turn, isInFront, onGuess, children }: Props) {
  const { prompt, refusal, isOver, scores } = game;
  const response = refusal
    ? { text: refusal.text, tone: "warm", symbol: "!" }
    : prompt.response && { ...prompt.response, ...TONES[prompt.response.tone] };
  // Decided once, so that closing the dialog does not set the pane celebrating all over again.
  const isCelebrating = useMemo(() => prompt.isWon && isInFront, [prompt.isWon]);
  return (
    <div class="game">
      <div id="prompt">
        <p class="progress">{prompt.progress}</p>
        <p class="lead">{prompt.lead}</p>
        {prompt.clues && (
          <dl class="clues">
            {prompt.clues.map(({ label, text }) => (
              <div>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {!isOver && <GuessForm turn={turn} refusal={refusal} takesFocus={isInFront} onGuess={onGuess} />}
      <div role="status" aria-live={isInFront ? "polite" : "off"} class="status">
        {response && (
          // The key makes a repeated response a new element, which is announced and animated again.
          <p key={`${turn} ${refusal?.count}`} data-tone={response.tone} data-symbol={response.symbol}>
            {response.text}
          </p>
        )}
      </div>
      {prompt.line && <Line line={prompt.line} tried={prompt.tried} />}
      {prompt.aside && <p class="aside">{prompt.aside}</p>}
      <TriedList tried={prompt.tried} />
      {children}
      {prompt.results && <Table {...prompt.results} />}
      {isOver && scores && <Table {...scores} />}
      {isCelebrating && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
            <i style={{ "--piece": piece }} />
          ))}
        </div>
      )}
    </div>
  );
}

interface ButtonProps extends Omit<Props, "onGuess" | "children"> {
  readonly onPress: (action: Action) => void;
}

export function GameButtons({ game, turn, isInFront, onPress }: ButtonProps) {
  const playAgain = useFocus<HTMLButtonElement>(isInFront && game.isOver, turn);
  if (game.isOver) {
    return (
      <button key="again" class="primary" ref={playAgain} aria-describedby="prompt" onClick={() => onPress("again")}>
        Play again
      </button>
    );
  }
  return (
    <>
      {game.canGiveUp && <button onClick={() => onPress("give up")}>Give up</button>}
      <button onClick={() => onPress("quit")}>Quit</button>
    </>
  );
}
