// Accepts an answer that was marked wrong, or takes that back.

import type { Homework } from "../classroom/homework";
import { fold, joined, quoted, tidy } from "../core/text";
import { acceptsWith, acceptsWithout, rowOfWord, type BankRow } from "../markbook/accepting";
import type { WrongAnswer } from "../markbook/words";
import { COLUMNS, withOnly } from "../wordLists/bank";
import { BANK, bankLayout } from "../wordLists/bankLayout";
import type { Sheets } from "../workbook/sheets";
import { readFirstColumn, readRowsAt } from "../workbook/someRows";
import { rowsFrom, type Write } from "../workbook/writing";
import { classesToMark } from "./decisions";
import { updateMarkbook } from "./markbook";
import { Store } from "./store";
import type { TeachTask } from "./task";

type Answer = Pick<WrongAnswer, "word" | "answer">;

const isSameAnswer = (one: Answer, other: Answer) => one.word === other.word && fold(one.answer) === fold(other.answer);

/** A year's bank is long, so its words are read first, and then just the rows that have this one. */
async function bankRowsWith(sheets: Sheets, word: string): Promise<BankRow[]> {
  const { own, searched } = await sheets.readToChange({ needs: [bankLayout], search: { table: BANK } });
  const bank = own[bankLayout.key];
  if (!bank || bank.isProtected || bank.filters.length > 0) return [];
  const words = await readFirstColumn(sheets, BANK, searched.length);
  const places = [...words.keys()].filter((place) => tidy(words[place]) === word);
  const rows = await readRowsAt(sheets, BANK, places);
  return places.map((place, index) => ({ place, cells: rows[index] ?? [] }));
}

/** What accepting and undoing both need. A reversed homework has no row, and so leaves its list alone. */
async function readFor(sheets: Sheets, homework: Homework, wanted: Answer) {
  const rows = homework.isReversed ? [] : await bankRowsWith(sheets, homework.words[wanted.word]?.[0] ?? "");
  const store = await Store.open(sheets);
  await store.load([homework.id]);
  const decisions = store.decisionsOn(homework.id);
  const row = rowOfWord(rows, homework, wanted.word);
  const earlier = decisions.accepted.find((other) => isSameAnswer(other, wanted));
  const others = decisions.accepted.filter((other) => other !== earlier);
  return { store, decisions, row, earlier, others };
}

const acceptsWrites = (place: number, text: string): Write[] =>
  rowsFrom(BANK, place, [withOnly(COLUMNS.accepts, text)]);

export const acceptAnswer = (homework: Homework, { word, answer }: Answer): TeachTask => ({
  activity: "Marking again…",
  async run(context) {
    const { store, decisions, row, earlier, others } = await readFor(context.sheets, homework, { word, answer });
    const accepts = row && acceptsWith(row.entry, answer);
    // Another try may find the answer in the list, where the first put it.
    const isAddedToList = accepts !== undefined || earlier?.isAddedToList === true;
    const accepted = [...others, { word, answer, isAddedToList }];
    const adding = row && accepts !== undefined ? acceptsWrites(row.place, accepts) : [];
    await store.save(classesToMark(store, homework.id), [{ ...decisions, accepted }], ...adding);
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
    const { store, decisions, row, earlier, others } = await readFor(context.sheets, homework, wanted);
    const isInList = row !== undefined && earlier?.isAddedToList === true;
    const removing = isInList ? acceptsWrites(row.place, acceptsWithout(row.entry, wanted.answer)) : [];
    await store.save(...removing, classesToMark(store, homework.id), [{ ...decisions, accepted: others }]);
    return updateMarkbook(context, store, { news: `${quoted(wanted.answer)} is wrong again.` });
  },
});
