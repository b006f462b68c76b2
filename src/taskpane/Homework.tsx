// The pane in a hand-out: the homework's title, the pupil's name, and its one game.

import { useRef } from "preact/hooks";
import { LIMITS } from "../core/limits";
import { repair } from "../play/commands";
import type { OpenHomework } from "../play/model";
import { Play } from "./Play";
import type { PaneProps } from "./props";

export function Homework({
  homework: { title, task, game },
  ...props
}: PaneProps & { readonly homework: OpenHomework }) {
  const { model, dispatch, onTask } = props;
  const name = (box: HTMLInputElement) => dispatch({ type: "name", name: box.value });
  const nameBox = useRef<HTMLInputElement>(null);
  const hasBegun = model.homework?.standingIn(model.save) !== undefined;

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
        <p class="aside">{task}</p>
      </div>
      <div class="entry">
        <label for="name">Your name</label>
        <input
          id="name"
          ref={nameBox}
          type="text"
          maxLength={LIMITS.text}
          defaultValue={model.save.pupil}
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
