// One game's tab: the game itself while there is one, the way to start it, and its tools.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../core/game";
import type { Match } from "../play/save";
import { GameButtons, GamePanel } from "../ui/GamePanel";
import { Table } from "../ui/Table";
import { useFocus } from "../ui/useFocus";
import { bankLayout } from "../wordLists/bank";
import { Confirmed } from "./Confirmed";
import type { PaneProps } from "./props";
import { Scrolled } from "./Scrolled";
import { iconOf } from "./Tabs";

export function GameTab({ game, ...props }: PaneProps & { readonly game: Game }) {
  const { model, view, dispatch, onPress, onTask } = props;
  const { match } = model.save;
  const { turn } = view;
  const shown = match?.game === game ? view.game : undefined;
  const isInFront = model.dialog === "closed";
  // When the button that had the focus has gone, the next thing to do is to start.
  const start = useFocus<HTMLButtonElement>(
    !shown && document.hasFocus() && document.activeElement === document.body,
    turn,
  );
  const { title, about, howToSet } = game;
  const scores = game.scoring.name;
  return (
    <>
      {shown ? (
        <>
          <GamePanel
            game={shown}
            turn={turn}
            isInFront={isInFront}
            onGuess={(text) => dispatch({ type: "guess", turn, text })}
          >
            <div class="buttons">
              <GameButtons game={shown} turn={turn} isInFront={isInFront} onPress={onPress} />
              {!shown.isOver && model.dialog === "closed" && (
                <button onClick={() => dispatch({ type: "resume" })}>Open the game window</button>
              )}
            </div>
          </GamePanel>
          {shown.isOver && match && <Review match={match} />}
        </>
      ) : (
        <div class="feature">
          <img src={iconOf(game)} alt="" width="36" height="36" />
          <h2>{title}</h2>
          <p class="aside">
            {about} {howToSet}
          </p>
        </div>
      )}
      <button
        ref={start}
        class={shown ? "" : "primary large"}
        onClick={() => dispatch({ type: "start", game, source: "pane" })}
      >
        Start Game
      </button>
      {game.otherSheets.includes(bankLayout) && <LazyBankTools {...props} />}
      <Confirmed
        label={`Reset the ${scores}`}
        question={`Start the ${scores} again from nothing? The Game Log keeps every game.`}
        yes="Reset"
        isQuiet
        onConfirm={() =>
          void import("../play/teaching").then(({ resetScores }) => onTask(resetScores(game, new Date())))
        }
      />
    </>
  );
}

/** Most players never open the Words tab's tools, so they are not part of what the pane loads at its start. */
function LazyBankTools(props: PaneProps) {
  const [tools, setTools] = useState<typeof import("./BankTools") | "failed">();
  useEffect(() => void import("./BankTools").then(setTools, () => setTools("failed")), []);
  if (tools === "failed") return <p class="aside">The word bank’s tools did not load. Open this tab again.</p>;
  return tools ? <tools.BankTools {...props} /> : null;
}

function Review({ match: { gameplay, state } }: { readonly match: Match }) {
  const review = useMemo(() => gameplay.presenter.review?.(state), [state]);
  if (!review?.rows.length) return null;
  return (
    <section class="review" aria-label="Review">
      <Scrolled label="Guesses">
        <Table {...review} />
      </Scrolled>
      <p class="lesson">{review.lesson}</p>
      {review.key && <p class="aside">{review.key}</p>}
    </section>
  );
}
