// Accepts an answer that was marked wrong, or takes that back.

import type { Homework } from "../classroom/homework";
import { fold, joined, quoted } from "../core/text";
import { acceptsWith, acceptsWithout, rowOfWord } from "../markbook/accepting";
import type { Decisions } from "../markbook/records";
import type { WrongAnswer } from "../markbook/words";
import { COLUMNS, withOnly } from "../wordLists/bank";
import { BANK, bankLayout } from "../wordLists/bankLayout";
import type { Sheets } from "../workbook/sheets";
import { rowsFrom } from "../workbook/writing";
import { saveDecisions } from "./decisions";
import { updateMarkbook } from "./markbook";
import { Store } from "./store";
import type { TeachTask } from "./task";

type Answer = Pick<WrongAnswer, "word" | "answer">;

const isSameAnswer = (one: Answer, other: Answer) => one.word === other.word && fold(one.answer) === fold(other.answer);

async function open(sheets: Sheets, homework: Homework, wanted: Answer) {
  const { rows, own } = await sheets.readToChange({ needs: [bankLayout], table: BANK });
  const store = await Store.open(sheets);
  await store.load([homework.id]);
  const decisions = store.decisionsOn(homework.id);
  const row = own[bankLayout.key]?.isProtected ? undefined : rowOfWord(rows, homework, wanted.word);
  const earlier = decisions.accepted.find((other) => isSameAnswer(other, wanted));
  const others = decisions.accepted.filter((other) => other !== earlier);
  const saveAccepted = (accepted: Decisions["accepted"]) => saveDecisions(store, { ...decisions, accepted });
  const writeAccepts = (place: number, text: string) =>
    sheets.write(rowsFrom(BANK, place, [withOnly(COLUMNS.accepts, text)]));
  return { store, row, earlier, others, saveAccepted, writeAccepts };
}

export const acceptAnswer = (homework: Homework, { word, answer }: Answer): TeachTask => ({
  activity: "Marking again…",
  async run(context) {
    const { store, row, earlier, others, saveAccepted, writeAccepts } = await open(context.sheets, homework, {
      word,
      answer,
    });
    const accepts = row && acceptsWith(row.entry, answer);
    // Another try may find the answer in the list, where the first put it.
    const isAddedToList = accepts !== undefined || earlier?.isAddedToList === true;
    await saveAccepted([...others, { word, answer, isAddedToList }]);
    if (row && accepts !== undefined) await writeAccepts(row.place, accepts);
    const news = joined(
      " ",
      `${quoted(answer)} now counts as right.`,
      isAddedToList && "Its list accepts it too, for next time.",
    );
    return updateMarkbook(context, store, { news });
  },
});

export const undoAccept = (homework: Homework, wanted: Answer): TeachTask => ({
  activity: "Marking again…",
  async run(context) {
    const { store, row, earlier, others, saveAccepted, writeAccepts } = await open(context.sheets, homework, wanted);
    if (row && earlier?.isAddedToList) await writeAccepts(row.place, acceptsWithout(row.entry, wanted.answer));
    await saveAccepted(others);
    return updateMarkbook(context, store, { news: `${quoted(wanted.answer)} is wrong again.` });
  },
});
