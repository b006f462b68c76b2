// The teacher's side: everything that changes or reveals what the workbook holds.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { repair } from "../addin/commands";
import type { Marks } from "../classroom/marks";
import { count } from "../core/text";
import { GAMES } from "../games";
import { addList, LONGEST_LIST_NAME, readLists } from "../teach/lists";
import { prepareForStudents } from "../teach/commands";
import { readHomeworks } from "../teach/homework";
import { resetScores } from "../teach/scores";
import { asAddInTask, type Teaching, type TeachTask } from "../teach/task";
import { entryOf } from "../wordLists/bank";
import { BankTools } from "./BankTools";
import { Confirmed } from "./Confirmed";
import { onDemand } from "../ui/onDemand";
import type { PaneProps } from "./props";

const SetHomework = onDemand(async () => (await import("./SetHomework")).SetHomework);
const MarkHomework = onDemand(async () => (await import("./MarkHomework")).MarkHomework);

const HARDEST = 10;

/** One step of the teacher's week. Once it has been opened, it keeps what was typed in it. */
function Step({
  title,
  state,
  action,
  children,
}: Record<"title" | "state" | "action", string> & { readonly children: ComponentChildren }) {
  const [isOpen, setOpen] = useState<boolean>();
  return (
    <section class="step" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="aside">{state}</p>
      </div>
      <button aria-expanded={isOpen ?? false} onClick={() => setOpen(!isOpen)}>
        {action}
      </button>
      {isOpen !== undefined && (
        <div class="tools" hidden={!isOpen}>
          {children}
        </div>
      )}
    </section>
  );
}

export function Teach({ addIn, onTask: onAddInTask }: PaneProps) {
  const [teaching, setTeaching] = useState<Teaching>({});
  const learn = (news: Teaching) => setTeaching((known) => ({ ...known, ...news }));
  const onTask = (task: TeachTask) => onAddInTask(asAddInTask(task, learn));
  const props = { addIn, teaching, onTask };
  const [marks, setMarks] = useState<Marks>();
  const [marked] = marks?.homeworks ?? [];
  const missed = marked?.counted.length ? marked.parts.filter(({ percent }) => percent < 100) : [];
  const hardest = missed
    .slice(0, HARDEST)
    .flatMap(({ index }) => marked?.homework.words.slice(index, index + 1) ?? [])
    .map(entryOf);
  const hardestName = [...`Hardest of ${marked?.homework.title}`].slice(0, LONGEST_LIST_NAME).join("");
  // A task draws the pane again, which must not happen while it is being drawn.
  useEffect(() => queueMicrotask(() => [readLists, readHomeworks].forEach(onTask)), []);
  return (
    <div class="stack">
      <Step
        title="1 Words"
        state={teaching.lists ? count(teaching.lists.length, "list") : "The word bank"}
        action="Import words"
      >
        <BankTools {...props} />
      </Step>
      <Step title="2 Homework" state={teaching.homeworks?.[0]?.title ?? "A link or a workbook"} action="Set homework">
        <SetHomework {...props} />
      </Step>
      <Step
        title="3 Marks"
        state={marks ? `${count(new Set(marks.rows.map(({ file }) => file)).size, "hand-in")} read` : "From the hand-ins"}
        action="Mark homework"
      >
        <MarkHomework {...props} onMarked={setMarks} />
        {hardest.length > 0 && (
          <div class="buttons">
            <button onClick={() => onTask(addList(hardestName, hardest))}>
              Use the {count(hardest.length, "hardest word")}
            </button>
          </div>
        )}
      </Step>
      <section class="tools" aria-labelledby="score-tools">
        <h2 id="score-tools">Scores</h2>
        <div class="buttons">
          {GAMES.filter(({ scoring }) => scoring.statistics !== undefined).map((game) => (
            <Confirmed
              label={`Reset the ${game.scoring.name}`}
              question={`Start the ${game.scoring.name} again from nothing? The Game Log keeps every game.`}
              yes="Reset"
              onConfirm={() => onTask(resetScores(game, new Date()))}
            />
          ))}
        </div>
      </section>
      <section class="tools" aria-labelledby="workbook-tools">
        <h2 id="workbook-tools">This workbook</h2>
        <div class="buttons">
          <button onClick={() => onAddInTask(repair())}>Repair the boards</button>
          <Confirmed
            label="Prepare for students"
            question="Save a copy first: this cannot be undone. It empties the Game Log, the scores, your name, the homework and the used marks, drops any open game, and hides the word bank. The words and the settings stay."
            yes="Clear the games"
            onConfirm={() => {
              onAddInTask(prepareForStudents);
              onTask(readHomeworks);
            }}
          />
        </div>
      </section>
    </div>
  );
}
