// A new list's name, and the button that adds it. It asks before adding to a list that exists.

import { useState } from "preact/hooks";
import { count, tidy } from "../../core/text";
import { LONGEST_LIST_NAME } from "../../teach/lists";
import { Question } from "../../ui/Question";
import { useFocus } from "../../ui/useFocus";
import { isSameList, type WordList } from "../../wordLists/lists";

interface Props {
  readonly offeredName: string | undefined;
  readonly lists: readonly WordList[];
  /** Missing while there is nothing that can be added. */
  readonly onAdd: ((name: string) => void) | undefined;
  readonly onCancel: () => void;
}

function unusedName(lists: readonly WordList[]): string {
  let number = lists.length + 1;
  while (lists.some(({ name }) => isSameList(name, `List ${number}`))) number++;
  return `List ${number}`;
}

export function AddListForm({ offeredName, lists, onAdd, onCancel }: Props) {
  const [typed, setTyped] = useState<string>();
  const [stage, setStage] = useState<"fresh" | "asking" | "declined">("fresh");
  const nameBox = useFocus<HTMLInputElement>(stage === "declined");
  const name = typed ?? [...(tidy(offeredName) || unusedName(lists))].slice(0, LONGEST_LIST_NAME).join("");
  const existing = lists.find((list) => isSameList(list.name, name));

  function submit(event: Event) {
    event.preventDefault();
    if (existing) setStage("asking");
    else onAdd?.(name);
  }

  function answer(isYes: boolean) {
    setStage(isYes ? "fresh" : "declined");
    if (isYes) onAdd?.(name);
  }

  const isAsking = stage === "asking" && existing && onAdd;
  return (
    <>
      <form id="new-list" class="entry" onSubmit={submit}>
        <label for="list-name">List name</label>
        <input
          id="list-name"
          ref={nameBox}
          type="text"
          dir="auto"
          maxLength={LONGEST_LIST_NAME}
          value={name}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setStage("fresh");
          }}
        />
      </form>
      {isAsking ? (
        <Question
          text={`There is already a list called “${existing.name}”, with ${count(existing.size, "word")}. Add these words to it?`}
          no="Change the name"
          yes="Add to it"
          takesFocus
          onAnswer={answer}
        />
      ) : (
        <div class="buttons">
          <button form="new-list" class="primary" disabled={!onAdd}>
            Add the list
          </button>
          <button onClick={onCancel}>Cancel</button>
        </div>
      )}
    </>
  );
}
