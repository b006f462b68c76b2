// A teacher's tasks on what was handed in: keeping it, and listing workbooks that hold no homework.

import type { GradedFile } from "../classroom/files";
import type { Homework } from "../classroom/homework";
import { markFiles } from "../classroom/marks";
import { hashOf } from "../core/hash";
import { count, joined, numberText } from "../core/text";
import { choiceOf } from "../markbook/choice";
import { withHomework } from "../markbook/classes";
import { workIn, type KeptHandIn } from "../markbook/records";
import { info, warning } from "../play/messages";
import { activateSheet, addTeachersSheet, TEACHERS, teachersSheet } from "../workbook/teachersSheets";
import { classesToMark } from "./decisions";
import { problemWithAnother } from "./homework";
import { keepHomework } from "./keptHomeworks";
import { updateMarkbook } from "./markbook";
import { freePlayRows } from "./marksRows";
import { withTableView } from "./marksSheet";
import { Store } from "./store";
import type { TeachTask } from "./task";

/** Each goes to its own homework. `strange` is one that this workbook did not set, to be kept for the chosen class. */
export function addHandIns(handIns: readonly KeptHandIn[], strange?: Homework, onAdded?: () => void): TeachTask {
  const ids = [...new Set(handIns.map(({ homeworkId }) => homeworkId))];
  /** As counted at the first try, since another finds those that the first added. */
  let newCount: number | undefined;
  return {
    activity: "Adding the hand-ins…",
    async run(context) {
      const store = await Store.open(context.sheets);
      const before = context.known().markbook?.choice;
      if (strange) {
        const chosen = store.classes().filter(({ id }) => id === before?.classId);
        const problem = problemWithAnother(chosen, strange.id);
        if (problem) return warning(problem);
        await keepHomework(context, strange);
        await store.save(chosen.map((schoolClass) => withHomework(schoolClass, strange)));
      }
      await store.load(ids);
      const kept = new Set(store.all("hand-in").map(workIn));
      newCount ??= new Set(handIns.map(workIn).filter((work) => !kept.has(work))).size;
      await store.save(classesToMark(store, ...ids), handIns);
      onAdded?.();
      const repeats = handIns.length - newCount;
      const news = joined(
        " ",
        newCount > 0
          ? `Added ${count(newCount, "hand-in")}${ids.length > 1 ? `, for ${ids.length} homeworks` : ""}.`
          : "Nothing is new.",
        repeats > 0 && `${numberText(repeats)} ${repeats === 1 ? "was" : "were"} here already.`,
      );
      // The chosen homework stays so if it got any. Otherwise the pane goes to where they went.
      const homeworkId = ids.find((id) => id === before?.homeworkId) ?? ids[0] ?? "";
      return updateMarkbook(context, store, {
        choice: choiceOf(homeworkId, before, store.classes()),
        show: "class",
        news,
        reportsQuestions: true,
      });
    },
  };
}

export const listFreePlay = (files: readonly GradedFile[]): TeachTask => ({
  activity: "Listing the workbooks…",
  async run({ sheets }) {
    const plain = freePlayRows(markFiles(files));
    // Named after what it holds, so that the same files never make a second sheet.
    const name = `${TEACHERS}List_${hashOf(JSON.stringify(plain))}`;
    await addTeachersSheet(sheets, { name, title: "Free play" }, (sheet) => withTableView(sheet, plain));
    const sheet = teachersSheet(await sheets.survey(), name);
    if (sheet) await activateSheet(sheets, sheet);
    return info(`${count(files.length, "workbook")} had no homework. The games are on the sheet “${sheet?.title}”.`);
  },
});
