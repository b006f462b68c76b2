// The task pane: a welcome until the boards exist, and then a tab for each game.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../core/game";
import { GAMES } from "../games";
import { setUp } from "../play/commands";
import { asksForName } from "../play/start";
import { isRunning } from "../play/save";
import type { Action } from "../play/messages";
import type { Task } from "../play/model";
import { Notices } from "../ui/Notices";
import { Question } from "../ui/Question";
import { GameTab } from "./GameTab";
import { NameForm } from "./NameForm";
import type { PaneProps } from "./props";
import { Tabs } from "./Tabs";
import { Welcome } from "./Welcome";
import { WorkbookTools } from "./WorkbookTools";

export function Pane({ model, view, dispatch }: Pick<PaneProps, "model" | "view" | "dispatch">) {
  const { phase, save, dialog } = model;
  const [chosen, choose] = useState<Game>(GAMES[0]);
  // A game that is started from anywhere brings its tab forward, even if the start is then refused.
  const current = phase.name === "starting" ? phase.request : isRunning(save.match) && save.match;
  useLayoutEffect(() => void (current && choose(current.game)), [save.match?.id, view.turn]);

  const onPress = (action: Action) => dispatch({ type: "press", turn: view.turn, action });
  const onTask = (task: Task) => dispatch({ type: "task", task, source: "pane" });
  const props = { model, view, dispatch, onPress, onTask };
  return (
    <>
      <header>
        <img src="assets/hunch-64.png" alt="" width="24" height="24" />
        <h1>Hunch</h1>
        <span class="activity">{view.activity}</span>
      </header>
      <main>
        <div class="alerts">
          <Notices notices={view.notices} onPress={onPress} />
          {view.question && (
            <Question
              {...view.question}
              takesFocus={dialog === "closed"}
              onAnswer={(isYes) => onPress(isYes ? "yes" : "no")}
            />
          )}
        </div>
        {phase.name === "no boards" && <Welcome onSetUp={() => onTask(setUp())} />}
        {phase.name !== "no boards" && phase.name !== "loading" && (
          <>
            {asksForName(model) && <NameForm {...props} />}
            <Tabs chosen={chosen} onChoose={choose}>
              <GameTab key={chosen.id} game={chosen} {...props} />
            </Tabs>
            <WorkbookTools {...props} />
          </>
        )}
      </main>
    </>
  );
}
