// The bank's lists, each of which can be put in play, renamed or deleted.

import { useEffect, useRef, useState } from "preact/hooks";
import { sum } from "../../core/lists";
import { count } from "../../core/text";
import { deleteList, LONGEST_LIST_NAME, playList, readLists, renameList } from "../../teach/lists";
import { Question } from "../../ui/Question";
import { useFocus } from "../../ui/useFocus";
import { ALL_LISTS } from "../../wordLists/bankLayout";
import { isSameList, type WordList } from "../../wordLists/lists";
import type { TeachProps } from "../props";

export function WordLists({ teaching: { lists, listInPlay }, onTask }: Omit<TeachProps, "addIn">) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The teacher may come back from choosing a list on a board, or from typing in the bank.
  useEffect(() => {
    const readIfShown = () => heading.current?.offsetParent && onTask(readLists);
    window.addEventListener("focus", readIfShown);
    return () => window.removeEventListener("focus", readIfShown);
  }, []);

  if (!lists) return null;
  const all = { name: ALL_LISTS, size: sum(lists.map(({ size }) => size)) };
  const isInPlay = ({ name }: WordList) => isSameList(name, listInPlay || ALL_LISTS);
  const shown = lists.length > 1 || isInPlay(all) ? [...lists, all] : lists;
  return (
    <>
      <h3 id="lists" ref={heading}>
        Your lists
      </h3>
      {lists.length === 0 ? (
        <p class="aside">There are none yet. Add one above.</p>
      ) : (
        <ul class="lists" aria-labelledby="lists">
          {shown.map((list) => (
            <ListItem key={list.name} list={list} isInPlay={isInPlay(list)} onTask={onTask} />
          ))}
        </ul>
      )}
    </>
  );
}

interface ItemProps extends Pick<TeachProps, "onTask"> {
  readonly list: WordList;
  readonly isInPlay: boolean;
}

function ListItem({ list: { name, size }, isInPlay, onTask }: ItemProps) {
  const [stage, setStage] = useState<"fresh" | "renaming" | "deleting" | "answered">("fresh");
  const [newName, setNewName] = useState(name);
  const nameBox = useFocus<HTMLInputElement>(stage === "renaming");
  const renameButton = useFocus<HTMLButtonElement>(stage === "answered");

  function rename(event: Event) {
    event.preventDefault();
    setStage("answered");
    if (newName !== name) onTask(renameList(name, newName));
  }

  function askToDelete() {
    setStage("deleting");
    // The question must give the number of words that the list has now.
    onTask(readLists);
  }

  function answer(isYes: boolean) {
    setStage("answered");
    if (isYes) onTask(deleteList(name));
  }

  return (
    <li class={isInPlay ? "in-play" : ""}>
      <div class="links">
        <b dir="auto">{name}</b>
        <span class="aside">{count(size, "word")}</span>
      </div>
      {stage === "renaming" && (
        <form onSubmit={rename}>
          <input
            ref={nameBox}
            type="text"
            dir="auto"
            aria-label={`New name for ${name}`}
            maxLength={LONGEST_LIST_NAME}
            value={newName}
            onInput={(event) => setNewName(event.currentTarget.value)}
          />
          <div class="buttons">
            <button class="primary" aria-label={`Save the name of ${name}`}>
              Save
            </button>
            <button type="button" onClick={() => setStage("answered")}>
              Cancel
            </button>
          </div>
        </form>
      )}
      {stage === "deleting" && (
        <Question
          text={`Delete “${name}” and its ${count(size, "word")}? This cannot be undone.`}
          no="Keep it"
          yes="Delete the list"
          takesFocus
          onAnswer={answer}
        />
      )}
      {(stage === "fresh" || stage === "answered") && (
        <div class="buttons actions">
          {isInPlay ? (
            <span class="verdict">In play</span>
          ) : (
            <button class="quiet" aria-label={`Put in play: ${name}`} onClick={() => onTask(playList(name))}>
              Put in play
            </button>
          )}
          {name !== ALL_LISTS && (
            <>
              <button
                ref={renameButton}
                class="quiet"
                aria-label={`Rename ${name}`}
                onClick={() => setStage("renaming")}
              >
                Rename
              </button>
              <button class="quiet" aria-label={`Delete ${name}`} onClick={askToDelete}>
                Delete
              </button>
            </>
          )}
        </div>
      )}
    </li>
  );
}
