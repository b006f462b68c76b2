// The task pane: a welcome until the boards exist, and then a side for players and a side for teachers.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../core/game";
import { TEACHING_PALETTE } from "../core/style";
import { GAMES, ownerOfBoard } from "../games";
import { setUp, showBoard } from "../addin/commands";
import type { Action } from "../play/messages";
import { gameInView, isDialogOpen, isOnProjector } from "../addin/display";
import type { Task } from "../addin/tasks";
import { isRunning } from "../play/match";
import { Notices } from "../ui/Notices";
import { coloursOf } from "../ui/theme";
import { Question } from "../ui/Question";
import { onDemand } from "../ui/onDemand";
import { Play } from "./Play";
import type { PaneProps } from "./props";
import { Tabs } from "./Tabs";

const Welcome = onDemand(async () => (await import(/* webpackChunkName: "welcome" */ "./Welcome")).Welcome);

const Teach = onDemand(async () => (await import(/* webpackChunkName: "teach" */ "./Teach")).Teach);

const HandOutPane = onDemand(
  async () => (await import(/* webpackChunkName: "homework" */ "./HandOutPane")).HandOutPane,
);

const SIDES = ["Play", "Teach"] as const;
type Side = (typeof SIDES)[number];

export function Pane({ addIn, view, dispatch }: Pick<PaneProps, "addIn" | "view" | "dispatch">) {
  const { stage, play, display, handOut, queue, seen } = addIn;
  const [chosen, choose] = useState<Game>();
  const [chosenSide, setSide] = useState<Side>("Play");
  const [hasTaught, setHasTaught] = useState(false);
  // Teach has the pupils' names and marks, which are not for the whole room.
  const isPublic = isOnProjector(addIn);
  const side = isPublic ? "Play" : chosenSide;

  const inView = gameInView(addIn);
  useLayoutEffect(() => {
    // The sheets lag behind a player who is arrowing through the tabs, and must not pull them back.
    const isArrowing = queue.tasks.length > 0 && document.activeElement?.matches("[role=tab]");
    if (inView && !isArrowing) choose(inView);
  }, [inView, seen.sheetInView]);

  // A game that is started from anywhere, or played here, brings its tab forward, even if the start is then refused.
  const playedHere = display.place.name === "pane" && isRunning(play.match) && play.match;
  const current = stage.name === "starting" ? stage.request : playedHere;
  useLayoutEffect(() => {
    if (!current) return;
    choose(current.game);
    setSide("Play");
  }, [play.match?.id, view.turn]);

  const latest = chosen ?? play.match?.game ?? GAMES[0];
  const game = handOut?.homework.game ?? ownerOfBoard(latest);
  const hasBoards = stage.name !== "no boards" && stage.name !== "loading" && !handOut;
  const onPress = (action: Action) => dispatch({ type: "press", turn: view.turn, action });
  const onTask = (task: Task) => dispatch({ type: "task", task, source: "pane" });
  const props = { addIn, view, dispatch, onPress, onTask };

  function showSide(name: Side) {
    setSide(name);
    setHasTaught(true);
  }

  function showTab(next: Game) {
    choose(next);
    onTask(showBoard(next));
  }

  return (
    <div class="page themed" style={coloursOf(side === "Play" ? game.layout.palette : TEACHING_PALETTE)}>
      <header>
        <h1>Hunch</h1>
        <span class="activity">{view.activity}</span>
        {hasBoards && !isPublic && (
          <div class="sides">
            {SIDES.map((name) => (
              <button aria-pressed={name === side} onClick={() => showSide(name)}>
                {name}
              </button>
            ))}
          </div>
        )}
      </header>
      <main>
        {stage.name === "no boards" && <Welcome onSetUp={() => onTask(setUp())} />}
        {handOut && stage.name !== "loading" && <HandOutPane handOut={handOut} {...props} />}
        {hasBoards && side === "Play" && (
          <Tabs chosen={game} onChoose={showTab}>
            <Play key={game.id} game={game} {...props} />
          </Tabs>
        )}
        {/* It stays once it has been opened, with whatever was being typed there. */}
        {hasBoards && hasTaught && (
          <div hidden={side !== "Teach"}>
            <Teach {...props} isShown={side === "Teach"} />
          </div>
        )}
        <a class="help" href="manual/index.html" target="_blank" rel="noopener">
          Help
        </a>
      </main>
      <Notices notices={view.notices} onPress={onPress}>
        {view.question && (
          <Question
            {...view.question}
            onPause={view.question.canPause ? () => onPress("close") : undefined}
            takesFocus={!isDialogOpen(addIn)}
            onAnswer={(isYes) => onPress(isYes ? "yes" : "no")}
          />
        )}
      </Notices>
    </div>
  );
}
