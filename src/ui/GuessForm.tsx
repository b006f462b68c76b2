// The box in which a guess is typed.

import { useLayoutEffect } from "preact/hooks";
import type { GameProps } from "./props";
import { useFocus } from "./useFocus";

interface Props extends GameProps {
  /** Letters that the player's keyboard may lack. */
  readonly keys?: readonly string[];
}

export function GuessForm({ game: { refusal, prompt }, turn, send, keys = [] }: Props) {
  const box = useFocus<HTMLInputElement>(true, turn);

  // A refused guess comes back selected: typing replaces it, and an arrow key keeps it for mending.
  useLayoutEffect(() => {
    const input = box.current;
    if (!refusal || input?.value !== "" || input !== document.activeElement) return undefined;
    input.value = refusal.typed;
    input.select();
    // If a button answers instead, it must not stay for the next turn.
    return () => {
      if (input.value === refusal.typed) input.value = "";
    };
  }, [refusal?.count]);

  function submit(event: Event) {
    event.preventDefault();
    const input = box.current;
    if (!input) return;
    const { value } = input;
    // In this order, since focusing lays the page out again if anything has changed.
    input.focus();
    input.value = "";
    send({ type: "guess", turn, text: value });
  }

  function type(key: string) {
    const input = box.current;
    input?.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input?.focus();
  }

  return (
    <form class="entry" onSubmit={submit}>
      <label for="guess" class="unseen">
        Your guess
      </label>
      <input
        id="guess"
        ref={box}
        type="text"
        // A phone's number pad may have no minus.
        inputMode={prompt.kind === "number" && prompt.guesses.line.low >= 0 ? "numeric" : "text"}
        dir="auto"
        placeholder="Your guess"
        autocomplete="off"
        // In lower case, Preact would set the property of that name, for which any text means "on".
        autoCorrect="off"
        autocapitalize="none"
        spellcheck={false}
        aria-describedby="prompt"
        aria-invalid={refusal !== undefined}
      />
      <button class="primary">Guess</button>
      {keys.length > 0 && (
        <div class="keys" role="group" aria-label="Accented letters">
          {keys.map((key) => (
            <button type="button" onClick={() => type(key)}>
              {key}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
