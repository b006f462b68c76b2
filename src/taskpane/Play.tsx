// One game's tab: its one main button, or the game itself, and then its statistics and latest review.

import type { Game } from "../core/game";
import { isBeingPlayed, isDialogOpen, isOnProjector } from "../addin/display";
import { asksForName, otherGameOn } from "../addin/offers";
import { GAMES } from "../games";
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
  const isPlaying = isBeingPlayed(addIn);
  const isInDialog = isPlaying && isDialogOpen(addIn);
  const isOverInDialog = isOwn && isDialogOpen(addIn) && view.game?.isOver;
  // Another game's record has players' names, which are not for the whole room.
  const isPublic = isOnProjector(addIn);
  const lastGame = scores?.lastGame ?? [];
  const statistics = !addIn.handOut && !isPublic && lastGame.length > 0 ? scores?.statistics : undefined;
  const shownHere = isOwn && place.name === "pane" ? view.game : undefined;
  const otherGame = otherGameOn(addIn, game);
  const withdrawn = GAMES.find(({ id, layout }) => layout === game.layout && addIn.seen.scores?.[id]?.isWithdrawn);
  const isAsking = asksForName(addIn) && !isPublic;
  // When the control that had the focus has gone, the main button is the next thing to press.
  const main = useFocus<HTMLButtonElement>(!isDialogOpen(addIn) && !shownHere, `${view.turn} ${isAsking}`, "if lost");

  const start = () => dispatch({ type: "start", game, source: "pane" });
  const playHere = (
    <button class="quiet" onClick={() => dispatch({ type: "play in", place: "pane" })}>
      Play here instead
    </button>
  );
  const resume = () => dispatch({ type: "resume" });
  return (
    <>
      {shownHere && <PlayHere game={shownHere} {...props} />}
      {isInDialog && (
        <div class="card">
          <p>You are playing {!isOwn && match?.game.title} in the game window.</p>
          <div class="links">{playHere}</div>
        </div>
      )}
      {isPlaying && !isInDialog && !isOwn && (
        <button class="primary large" onClick={resume}>
          Back to {match?.game.title}
        </button>
      )}
      {!isPlaying && !shownHere && (
        <button ref={main} class="primary large" onClick={isOpen ? resume : start}>
          {isOpen ? "Resume" : "Start Game"}
        </button>
      )}
      {isOpen && !isPlaying && <p class="aside">Your game is paused.</p>}
      {isOverInDialog && <p class="aside">The game is over. Its result is in the game window.</p>}
      {!isDialogOpen(addIn) && (isOpen || prefersPane) && (
        <div class="links">
          {place.name === "pane" || prefersPane ? (
            <button class="quiet" onClick={() => dispatch({ type: "play in", place: "dialog" })}>
              {isOpen ? "Open the game window" : "Use the game window again"}
            </button>
          ) : (
            playHere
          )}
          {isOpen && !isPlaying && (
            <button class="quiet" onClick={start}>
              Start Game
            </button>
          )}
        </div>
      )}
      {otherGame && !isOpen && !isPlaying && !shownHere && (
        <button onClick={() => dispatch({ type: "start", game: otherGame, source: "pane" })}>{otherGame.tab}</button>
      )}
      {withdrawn && <p class="aside">{withdrawn.tab}: those words are no longer in the word bank.</p>}
      {isAsking && <NameForm {...props} />}
      {statistics && <Record game={game} statistics={statistics} lastGame={lastGame} isPlaying={isOpen} />}
      {!statistics && !addIn.handOut && !shownHere && (
        <div class="feature">
          <img src={iconOf(game)} alt="" width="36" height="36" />
          <h2>{game.title}</h2>
          <p class="aside">{game.about} The settings are on its sheet.</p>
        </div>
      )}
    </>
  );
}
