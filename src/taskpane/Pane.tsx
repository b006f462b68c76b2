// The task pane: a welcome until the boards exist, and then a tab for each game.

import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES, type Game } from "../catalog";
import { setUp } from "../play/chores/boards";
import type { Chore } from "../play/chores/chore";
import { asksForName } from "../play/machine/shared";
import { isRunning } from "../play/match";
import type { Action, View } from "../play/messages";
import type { Model } from "../play/model";
import type { Dispatch } from "../play/session";
import { Notices } from "../ui/Notices";
import { Question } from "../ui/Question";
import { GameTab } from "./GameTab";
import { NameForm } from "./NameForm";
import { Tabs } from "./Tabs";
import { Welcome } from "./Welcome";
import { WorkbookTools } from "./WorkbookTools";

interface Props {
  readonly model: Model;
  readonly view: View;
  readonly dispatch: Dispatch;
}

/** What the parts of the pane are given. */
export interface PaneProps extends Props {
  readonly onPress: (action: Action) => void;
  readonly onChores: (...chores: Chore[]) => void;
}

export function Pane({ model, view, dispatch }: Props) {
  const { phase, saved, dialog } = model;
  const [chosen, choose] = useState<Game>(GAMES[0]);
  // A game that is started from anywhere brings its tab forward, even if the start is then refused.
  const current = phase.name === "reading settings" ? phase.request : isRunning(saved.match) && saved.match;
  useLayoutEffect(() => void (current && choose(current.game)), [saved.match?.id, view.turn]);

  const onPress = (action: Action) => dispatch({ type: "press", turn: view.turn, action });
  const onChores = (...chores: Chore[]) => dispatch({ type: "chores", chores, source: "pane" });
  const props = { model, view, dispatch, onPress, onChores };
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
        {phase.name === "no boards" && <Welcome onSetUp={() => onChores(setUp())} />}
        {phase.name !== "no boards" && phase.name !== "loading" && (
          <>
            {asksForName(model) && <NameForm {...props} />}
            <Tabs chosen={chosen} onChoose={choose}>
              <GameTab key={chosen.record.label} game={chosen} {...props} />
            </Tabs>
            <WorkbookTools {...props} />
          </>
        )}
      </main>
    </>
  );
}
