// Asks for the name that goes on the Report. It never takes the focus, and never holds up a game.

import { useState } from "preact/hooks";
import { LIMITS } from "../core/limits";
import { characterCount, tidy } from "../core/text";
import { nameThePlayer } from "../addin/commands";
import type { PaneProps } from "./props";

export function NameForm({ dispatch, onTask }: PaneProps) {
  const [typed, setTyped] = useState("");
  const name = tidy(typed);
  const isTooLong = characterCount(name) > LIMITS.text;

  function save(event: Event) {
    event.preventDefault();
    if (name !== "" && !isTooLong) onTask(nameThePlayer(name));
  }

  return (
    <form class="card" onSubmit={save}>
      <div class="entry">
        <label for="name">Your name, for the Report</label>
        <input id="name" type="text" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        <button>Save</button>
      </div>
      {isTooLong && <p role="alert">A name can have at most {LIMITS.text} characters.</p>}
      <button type="button" class="quiet" onClick={() => dispatch({ type: "skip name" })}>
        No thanks
      </button>
    </form>
  );
}
