// The chosen homework: how many are in, and the ways to give it out, collect it and see its marks.

import { useState } from "preact/hooks";
import type { Homework } from "../../classroom/homework";
import { joined } from "../../core/text";
import { dateOf } from "../../log/format";
import { NO_CLASS } from "../../markbook/classes";
import type { Standing } from "../../markbook/standings";
import { choose } from "../../teach/markbook";
import { onDemand } from "../../ui/onDemand";
import type { ClassProps } from "../props";
import { GivingOut } from "./GivingOut";

const AddHandIns = onDemand(async () => (await import("./AddHandIns")).AddHandIns);

const dayText = (day: number): string =>
  dateOf(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/** Homeworks that share a title are numbered from the oldest. */
function labelOf(homework: Homework, newestFirst: readonly Homework[]): string {
  const { title, setOn } = homework;
  const namesakes = newestFirst.filter((other) => other.title === title).reverse();
  if (namesakes.length === 1) return title;
  return joined(", set ", `${title} (${namesakes.indexOf(homework) + 1})`, setOn !== undefined && dayText(setOn));
}

const marksIn = ({ pupils }: Standing): number => pupils.filter(({ counted }) => counted).length;

function progressText({ pupils, due }: Standing, hasClass: boolean): string {
  const isIn = pupils.filter(({ mark, counted }) => counted ?? typeof mark === "number");
  const excused = pupils.filter((pupil) => !isIn.includes(pupil) && pupil.mark !== undefined);
  return joined(
    " · ",
    hasClass ? `${isIn.length} of ${pupils.length} in` : `${isIn.length} in`,
    excused.length > 0 && `${excused.length} excused`,
    due !== undefined && `due ${dayText(due)}`,
  );
}

export function HomeworkCard({ timesSet, ...props }: ClassProps & { readonly timesSet: number }) {
  const { markbook, onTask } = props;
  const { classes, choice, homeworks, standing } = markbook;
  const { classId, homeworkId } = choice;
  const [isAdding, setAdding] = useState<boolean>();
  const pupils = classes.find(({ id }) => id === classId)?.pupils ?? [];
  return (
    <section class="box" aria-label="Homework">
      {homeworks.length > 1 ? (
        <select
          class="title"
          aria-label="Homework"
          value={homeworkId}
          onChange={({ currentTarget }) => onTask(choose({ classId, homeworkId: currentTarget.value }, "marks"))}
        >
          {homeworks.map((homework) => (
            <option value={homework.id}>{labelOf(homework, homeworks)}</option>
          ))}
        </select>
      ) : (
        <h2>{standing?.homework.title ?? "No homework yet"}</h2>
      )}
      <div class="split">
        <p class="aside">{standing ? progressText(standing, classId !== NO_CLASS) : "Set some, below."}</p>
        <button
          class={standing && !isAdding ? "primary" : ""}
          aria-expanded={isAdding ?? false}
          onClick={() => setAdding(!isAdding)}
        >
          Add hand-ins
        </button>
      </div>
      {isAdding !== undefined && <AddHandIns {...props} isOpen={isAdding} onAdded={() => setAdding(false)} />}
      {standing && (
        <GivingOut
          key={`${standing.homework.id} ${classId} ${timesSet} ${marksIn(standing)}`}
          standing={standing}
          timesSet={timesSet}
        />
      )}
      {standing && (
        <div class="split">
          <button class="quiet" onClick={() => onTask(choose({ classId, homeworkId }, "marks"))}>
            Show the marks
          </button>
          {pupils.length > 0 && (
            <select
              aria-label="Show a pupil’s term"
              value={choice.pupil ?? ""}
              onChange={({ currentTarget }) =>
                onTask(choose({ classId, homeworkId, pupil: currentTarget.value }, "marks"))
              }
            >
              <option value="">A pupil’s term…</option>
              {pupils.map((name) => (
                <option>{name}</option>
              ))}
            </select>
          )}
        </div>
      )}
    </section>
  );
}
