// One game's tab: its one main button, or the game itself, and then its statistics and latest review.

import type { Game } from "../core/game";
import { isDialogOpen } from "../addin/display";
import { asksForName, otherGameOn } from "../addin/offers";
import { isRunning } from "../play/match";
import { useFocus } from "../ui/useFocus";
import { onDemand } from "../ui/onDemand";
import type { PaneProps } from "./props";
import { iconOf } from "./Tabs";

const PlayHere = onDemand(async () => (await import(/* webpackChunkName: "playHere" */ "./PlayHere")).PlayHere);
const NameForm = onDemand(async () => (await import(/* webpackChunkName: "record" */ "./NameForm")).NameForm);
const Record = onDemand(async () => (await import(/* webpackChunkName: "record" */ "./Record")).Record);

export function Play({ game, ...props }: PaneProps & { readonly game: Game }) {
  const { addIn, view, dispatch } = props;
  const { match } = addIn.play;
  const { place, prefersPane } = addIn.display;
  const scores = addIn.seen.scores?.[game.id];
  const isOwn = match?.game.layout === game.layout;
  const isOpen = isOwn && isRunning(match);
  const isInDialog = isOwn && isDialogOpen(addIn) && view.game !== undefined;
  const shownHere = isOwn && place.name === "pane" ? view.game : undefined;
  const standing = addIn.handOut?.standingOf(addIn.saving.facts);
  const otherGame = otherGameOn(addIn, game);
  const isAsking = asksForName(addIn);
  // When the control that had the focus has gone, the main button is the next thing to press.
  const main = useFocus<HTMLButtonElement>(!isDialogOpen(addIn) && !shownHere, `${view.turn} ${isAsking}`, "if lost");

  const start = () => dispatch({ type: "start", game, source: "pane" });
  const playHere = (
    <button class="quiet" onClick={() => dispatch({ type: "play in", place: "pane" })}>
      Play here instead
    </button>
  );
  const startAnew = (
    <button class="quiet" onClick={start}>
      Start Game
    </button>
  );
  return (
    <>
      {shownHere && <PlayHere game={shownHere} {...props} />}
      {isInDialog && (
        <div class="card">
          <p>You are playing in the game window.</p>
          <div class="links">
            {playHere}
            {startAnew}
          </div>
        </div>
      )}
      {!shownHere && !isInDialog && (
        <button ref={main} class="primary large" onClick={isOpen ? () => dispatch({ type: "resume" }) : start}>
          {isOpen ? "Resume" : "Start Game"}
        </button>
      )}
      {!isInDialog && (isOpen || prefersPane) && (
        <div class="links">
          {shownHere || prefersPane ? (
            <button class="quiet" onClick={() => dispatch({ type: "play in", place: "dialog" })}>
              {isOpen ? "Open the game window" : "Use the game window again"}
            </button>
          ) : (
            playHere
          )}
          {isOpen && startAnew}
        </div>
      )}
      {otherGame && !isOpen && !shownHere && (
        <button onClick={() => dispatch({ type: "start", game: otherGame, source: "pane" })}>{otherGame.tab}</button>
      )}
      {isAsking && <NameForm {...props} />}
      {addIn.handOut ? (
        standing && !isOpen && !shownHere && <p class="notice">{standing.text}</p>
      ) : scores?.statistics && scores.lastGame.length > 0 ? (
        <Record game={game} statistics={scores.statistics} lastGame={scores.lastGame} isPlaying={isOpen} />
      ) : (
        !shownHere && (
          <div class="feature">
            <img src={iconOf(game)} alt="" width="36" height="36" />
            <h2>{game.title}</h2>
            <p class="aside">{game.about} The settings are on its sheet.</p>
          </div>
        )
      )}
    </>
  );
}
