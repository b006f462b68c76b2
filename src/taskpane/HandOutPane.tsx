// The pane in a hand-out: the homework's title, the pupil's name, and its one game.

import { useRef } from "preact/hooks";
import { LIMITS } from "../core/limits";
import { repair } from "../addin/commands";
import type { HandOut } from "../addin/handOut";
import { dueText, taskText } from "../classroom/homework";
import { joined } from "../core/text";
import { Play } from "./Play";
import type { PaneProps } from "./props";

export function HandOutPane({ handOut, ...props }: PaneProps & { readonly handOut: HandOut }) {
  const { homework } = handOut;
  const { title, game } = homework;
  const { addIn, dispatch, onTask } = props;
  const name = (box: HTMLInputElement) => dispatch({ type: "name", name: box.value });
  const nameBox = useRef<HTMLInputElement>(null);
  const hasBegun = handOut.standingOf(addIn.saving.facts) !== undefined;

  function startAfresh() {
    if (!nameBox.current) return;
    nameBox.current.value = "";
    name(nameBox.current);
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
          onChange={({ currentTarget }) => name(currentTarget)}
          onKeyDown={({ key, isComposing, currentTarget }) => {
            if (key !== "Enter" || isComposing) return;
            name(currentTarget);
            dispatch({ type: "start", game, source: "pane" });
          }}
        />
        {hasBegun && <button onClick={startAfresh}>Not you?</button>}
      </div>
      <Play game={game} {...props} />
      <button class="quiet" onClick={() => onTask(repair())}>
        Repair the boards
      </button>
    </div>
  );
}
