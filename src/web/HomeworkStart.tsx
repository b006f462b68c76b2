// A homework's first screen: what is set, whose work it is, and their mark if they have one.

import { useLayoutEffect, useRef } from "preact/hooks";
import { dueText, taskText, type Homework } from "../classroom/homework";
import { LIMITS } from "../core/limits";
import { joined, tidy } from "../core/text";
import { BUTTON_LABEL } from "../core/labels";
import type { Standing } from "../play/messages";
import { HandingIn, HomeworkMark } from "../ui/HomeworkEnding";

export type Choice = "start" | "learn" | "practise" | "leave";

interface Props {
  readonly homework: Homework;
  readonly pupil: string;
  readonly standing?: Standing;
  /** What the button for practice says, if that is on offer. */
  readonly practice?: string;
  readonly onChoose: (choice: Choice, name: string) => void;
}

export function HomeworkStart({ homework, pupil, standing, practice, onChoose }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const marked = standing?.marked;
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.value = pupil;
    if (pupil === "") box.current.focus();
  }, [pupil]);

  function choose(choice: Choice) {
    if (!box.current) return;
    box.current.value = tidy(box.current.value);
    if (box.current.reportValidity()) onChoose(choice, box.current.value);
  }
  function submit(event: Event) {
    event.preventDefault();
    choose("start");
  }

  const button = (choice: Choice, label: string) => (
    <button type="button" onClick={() => choose(choice)}>
      {label}
    </button>
  );

  return (
    <>
      <h2 class="title" dir="auto">
        {homework.title}
      </h2>
      <p class="aside">{joined(" ", taskText(homework), dueText(homework))}</p>
      <form class="stack" onSubmit={submit}>
        <div class="entry">
          <label for="name">Your name</label>
          <input
            id="name"
            ref={box}
            dir="auto"
            required
            readOnly={standing !== undefined}
            maxLength={LIMITS.text}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
          />
          {pupil !== "" && (
            <button type="button" onClick={() => onChoose("leave", "")}>
              Not you?
            </button>
          )}
        </div>
        {standing?.isUnderWay && <p class="notice">{standing.text}</p>}
        {!marked && homework.learn && !standing?.isUnderWay && button("learn", "Learn the words first")}
        {!marked && <button class="primary">{standing ? "Resume" : BUTTON_LABEL}</button>}
      </form>
      {marked ? (
        <>
          <div>
            <HomeworkMark marked={marked} />
          </div>
          <HandingIn marked={marked} />
          {practice && button("practise", practice)}
          {homework.learn && button("learn", "Learn the words")}
          {button("start", "Play again")}
        </>
      ) : (
        <p class="aside">Nothing leaves this device until you hand it in.</p>
      )}
    </>
  );
}
