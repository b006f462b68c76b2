// The pane in a hand-out: the homework's title, the pupil's name, and its one game.

import { useRef } from "preact/hooks";
import { LIMITS } from "../core/limits";
import { repair } from "../addin/commands";
import type { HandOut } from "../addin/handOut";
import { isBeingPlayed } from "../addin/display";
import { learningGameOf } from "../addin/offers";
import { dueText, taskText } from "../classroom/homework";
import { joined } from "../core/text";
import { isRunning } from "../play/match";
import { HandingIn } from "../ui/HomeworkEnding";
import { Learn } from "./Learn";
import { Play } from "./Play";
import type { PaneProps } from "./props";

export function HandOutPane({ handOut, ...props }: PaneProps & { readonly handOut: HandOut }) {
  const { homework } = handOut;
  const { title, game } = homework;
  const { addIn, dispatch, onTask } = props;
  const sendName = (box: HTMLInputElement) => dispatch({ type: "name", name: box.value });
  const nameBox = useRef<HTMLInputElement>(null);
  const learningGame = learningGameOf(addIn);
  const standing = handOut.standingOf(addIn.saving.facts);
  const isAtRest = !isRunning(addIn.play.match) && !(addIn.display.place.name === "pane" && props.view.game);

  function startAfresh() {
    if (!nameBox.current) return;
    nameBox.current.value = "";
    sendName(nameBox.current);
    nameBox.current.focus();
  }

  return (
    <div class="stack">
      <div>
        <h2 class="slogan">{title}</h2>
        <p class="aside">{joined(" ", taskText(homework), dueText(homework))}</p>
      </div>
      <div class="entry">
        <label for="name">Your name</label>
        <input
          id="name"
          ref={nameBox}
          type="text"
          maxLength={LIMITS.text}
          defaultValue={addIn.saving.facts.pupil}
          onChange={({ currentTarget }) => sendName(currentTarget)}
          onKeyDown={({ key, isComposing, currentTarget }) => {
            if (key !== "Enter" || isComposing) return;
            sendName(currentTarget);
            dispatch({ type: "start", game, source: "pane" });
          }}
        />
        {standing && <button onClick={startAfresh}>Not you?</button>}
      </div>
      {learningGame && !isBeingPlayed(addIn) && (
        <Learn
          words={homework.words}
          onLearn={() => dispatch({ type: "start", game: learningGame, isLearning: true, source: "pane" })}
        />
      )}
      <Play game={game} {...props} />
      {standing && isAtRest && <p class="notice">{standing.text}</p>}
      {standing?.marked && isAtRest && <HandingIn marked={standing.marked} />}
      <button class="quiet" onClick={() => onTask(repair())}>
        Repair the boards
      </button>
    </div>
  );
}
