// The task pane: a welcome until the boards exist, and then a side for players and a side for teachers.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../core/game";
import { TEACHING_PALETTE } from "../core/style";
import { GAMES } from "../games";
import { setUp, showBoard } from "../play/commands";
import type { Action } from "../play/messages";
import type { Task } from "../play/model";
import { isRunning } from "../save";
import { Notices } from "../ui/Notices";
import { coloursOf } from "../ui/office";
import { Question } from "../ui/Question";
import { onDemand } from "./onDemand";
import { Play } from "./Play";
import type { PaneProps } from "./props";
import { Tabs } from "./Tabs";
import { Welcome } from "./Welcome";

const Teach = onDemand(async () => (await import(/* webpackChunkName: "teach" */ "./Teach")).Teach);

const Homework = onDemand(async () => (await import(/* webpackChunkName: "homework" */ "./Homework")).Homework);

const SIDES = ["Play", "Teach"] as const;

export function Pane({ model, view, dispatch }: Pick<PaneProps, "model" | "view" | "dispatch">) {
  const { phase, save, dialog, homework } = model;
  const [chosen, choose] = useState<Game>();
  const [side, setSide] = useState<(typeof SIDES)[number]>("Play");
  const [hasTaught, setHasTaught] = useState(false);
  // A game that is started from anywhere brings its tab forward, even if the start is then refused.
  const current = phase.name === "starting" ? phase.request : isRunning(save.match) && save.match;
  useLayoutEffect(() => {
    if (current) choose(current.game);
    if (current && (phase.name === "starting" || model.isInPane)) setSide("Play");
  }, [save.match?.id, view.turn]);

  const latest = chosen ?? save.match?.game ?? GAMES[0];
  const game = homework?.game ?? latest.sequel?.to ?? latest;
  const hasBoards = phase.name !== "no boards" && phase.name !== "loading" && !homework;
  const onPress = (action: Action) => dispatch({ type: "press", turn: view.turn, action });
  const onTask = (task: Task) => dispatch({ type: "task", task, source: "pane" });
  const props = { model, view, dispatch, onPress, onTask };
  return (
    <div class="page themed" style={coloursOf(side === "Play" ? game.layout.palette : TEACHING_PALETTE)}>
      <header>
        <h1>Hunch</h1>
        <span class="activity">{view.activity}</span>
        {hasBoards && (
          <div class="sides">
            {SIDES.map((name) => (
              <button aria-pressed={name === side} onClick={() => (setSide(name), setHasTaught(true))}>
                {name}
              </button>
            ))}
          </div>
        )}
      </header>
      <main>
        {phase.name === "no boards" && <Welcome onSetUp={() => onTask(setUp())} />}
        {homework && phase.name !== "loading" && <Homework homework={homework} {...props} />}
        {hasBoards && side === "Play" && (
          <Tabs chosen={game} onChoose={(next) => (choose(next), onTask(showBoard(next)))}>
            <Play key={game.id} game={game} {...props} />
          </Tabs>
        )}
        {/* It stays once it has been opened, with whatever was being typed there. */}
        {hasBoards && hasTaught && (
          <div hidden={side !== "Teach"}>
            <Teach {...props} />
          </div>
        )}
      </main>
      <Notices notices={view.notices} onPress={onPress}>
        {view.question && (
          <Question
            {...view.question}
            onPause={view.question.canPause ? () => onPress("close") : undefined}
            takesFocus={dialog === "closed"}
            onAnswer={(isYes) => onPress(isYes ? "yes" : "no")}
          />
        )}
      </Notices>
    </div>
  );
}
