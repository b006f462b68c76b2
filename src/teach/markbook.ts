// Brings the markbook up to date: the classes' sheets, the Marks sheet and the pane. Each of a teacher's tasks first saves
// its one change to the records, and then calls this. So whatever is cut short is finished by the next task.

import { isSameName } from "../classroom/pupilNames";
import { count, joined, quoted } from "../core/text";
import { homeworksOf, validChoice, type Choice } from "../markbook/choice";
import { idsToWrite, NO_CLASS } from "../markbook/classes";
import { isDueUnread, namesakesOn } from "../markbook/classSheet";
import type { HomeworkMarks } from "../markbook/homeworkMarks";
import { standingOf } from "../markbook/standings";
import { info, warning, type Notice } from "../play/messages";
import { activateSheet, teachersSheet } from "../workbook/teachersSheets";
import { nameOfSheet, problemWith, overridesIn, type OpenClass } from "./classSheets";
import { homeworksWith } from "./keptHomeworks";
import { latestClasses, markAndWrite, openClasses } from "./marking";
import { homeworkRows, pupilRows } from "./marksRows";
import { drawMarks, marksSheetIn } from "./marksSheet";
import { Store } from "./store";
import type { TeachContext, TeachTask } from "./task";

interface UpdateOptions {
  /** Without one, what was chosen stays chosen. */
  readonly choice?: Choice;
  /** The sheet to bring into view. With no class, that is the Marks sheet. */
  readonly show?: "class" | "marks";
  /** The teacher asked for nothing, so the Marks sheet is left as it is unless a mark has changed. */
  readonly isRefresh?: boolean;
  /** What to tell the teacher. */
  readonly news?: string;
  readonly reportsQuestions?: boolean;
}

export async function updateMarkbook(
  context: TeachContext,
  store: Store,
  options: UpdateOptions = {},
): Promise<Notice | undefined> {
  const { sheets, known, learn } = context;
  const all = await homeworksWith(context, store.classes());
  const wanted = options.choice ?? known().markbook?.choice ?? { classId: store.all("chosen")[0]?.classId };
  const choice = validChoice(wanted, store.classes(), all);
  const opened = await openClasses(sheets, store, choice, options.choice !== undefined);
  const classes = latestClasses(store, opened);
  const chosen = opened.find(({ schoolClass }) => schoolClass.id === choice.classId);
  const pupil = chosen?.schoolClass.pupils.find((name) => isSameName(name, choice.pupil ?? ""));
  const homeworks = homeworksOf(choice.classId, classes, all);

  // The Marks sheet shows a pupil's whole term, or else the one homework.
  const shown = homeworks.filter(({ id }) => pupil !== undefined || id === choice.homeworkId).reverse();
  await store.load(shown.map(({ id }) => id));
  const typed = new Map(shown.map(({ id }) => [id, chosen && overridesIn(store, chosen, id)]));
  const { marked, hasNewMarks } = await markAndWrite(store, opened, shown, all);
  const standings = shown
    .flatMap(({ id }) => marked.get(id) ?? [])
    .map((marks) => standingOf(marks, chosen?.schoolClass, typed.get(marks.homework.id)));
  const standing = standings.find(({ homework }) => homework.id === choice.homeworkId);
  learn({
    markbook: {
      classes,
      hasOthers: homeworksOf(NO_CLASS, classes, all).length > 0,
      choice: { ...choice, pupil },
      homeworks,
      marks: marked.get(choice.homeworkId ?? ""),
      standing,
      problem: chosen && problemWith(chosen),
      hasUnreadDue: chosen?.cells !== undefined && isDueUnread(chosen.cells, choice.homeworkId ?? ""),
      namesakes: chosen?.cells ? namesakesOn(chosen.cells) : [],
    },
  });
  if (store.survey.isReadOnly) return undefined;
  if (options.choice && chosen) await store.save([{ kind: "chosen", classId: choice.classId }]);
  // The teacher can look at the class while the Marks sheet is drawn.
  const classInView = options.show === "class" ? chosen?.sheet : undefined;
  if (classInView) await activateSheet(sheets, classInView);

  const hasMarks = standing?.pupils.some(({ counted }) => counted) ?? false;
  const hasSheet = marksSheetIn(store.survey) !== undefined;
  const isWanted = hasSheet || hasMarks || options.show === "marks";
  const isOutOfDate = hasSheet && hasNewMarks;
  const isToBeDrawn = options.isRefresh ? isOutOfDate : isWanted;
  const marksPage = pupil ? pupilRows(pupil, standings) : standing && homeworkRows(standing, chosen?.schoolClass.name);
  const asideTitle = marksPage && isToBeDrawn ? await drawMarks(sheets, store, marksPage) : undefined;
  const marksInView = options.show && !classInView ? marksSheetIn(await sheets.survey()) : undefined;
  if (marksInView) await activateSheet(sheets, marksInView);
  // The pane itself tells of any problem with the chosen class.
  const others = options.isRefresh ? [] : opened.filter((open) => open !== chosen);
  const asking = options.reportsQuestions ? [...marked.values()].map(questionsText) : [];
  return noticeOn(joined(" ", options.news, ...asking), asideTitle, others);
}

function questionsText({ homework, nameQuestions, workQuestions }: HomeworkMarks): string | undefined {
  const waiting = nameQuestions.length + workQuestions.length;
  return waiting > 0
    ? `${quoted(homework.title)} has ${count(waiting, "question")} about whose work it is.`
    : undefined;
}

function noticeOn(
  news: string | undefined,
  asideTitle: string | undefined,
  others: readonly OpenClass[],
): Notice | undefined {
  const behind = others.filter((open) => problemWith(open) && idsToWrite(open.schoolClass).length > 0);
  const text = joined(
    " ",
    news,
    asideTitle && `The Marks sheet held cells of your own, so it is kept as “${asideTitle}”.`,
    ...behind.map(
      ({ schoolClass: { name } }) => `The sheet of ${quoted(name)} could not be written. Choose that class to see why.`,
    ),
  );
  if (text === "") return undefined;
  return behind.length > 0 ? warning(text) : info(text);
}

export const readMarkbook: TeachTask = {
  activity: "Reading…",
  run: async (context) => updateMarkbook(context, await Store.openToRead(context.sheets), { isRefresh: true }),
};

/** For when the teacher comes back to the pane, having perhaps typed on a class's sheet. It clears no filter of theirs. */
export const lookAgain: TeachTask = {
  activity: "",
  async run(context) {
    const store = await Store.openToRead(context.sheets);
    const isFiltered = store.classes().some((one) => teachersSheet(store.survey, nameOfSheet(one))?.filters.length);
    return isFiltered ? undefined : updateMarkbook(context, store, { isRefresh: true });
  },
};

export const choose = (choice: Choice, show: UpdateOptions["show"]): TeachTask => ({
  activity: "Working out the marks…",
  run: async (context) => updateMarkbook(context, await Store.open(context.sheets), { choice, show }),
});
