// A teacher's tasks for a class: setting homework, and writing its marks.

import { handOutOf } from "../classroom/handOut";
import { composeHomework, taskText, type Order } from "../classroom/homework";
import type { Marks } from "../classroom/marks";
import { listed, quoted } from "../core/text";
import { layoutsOf } from "../games";
import { excelDate } from "../log/format";
import { HOMEWORK_SET, homeworkSetLayout } from "../log/homeworkLayout";
import { info, warning } from "../play/messages";
import { BANK } from "../wordLists/bankLayout";
import { cellsOf, readBank } from "../wordLists/bank";
import { adding } from "../workbook/plainSheet";
import { rowsFrom } from "../workbook/writing";
import { marksSheets } from "./marksSheet";
import type { TeachTask } from "./task";

export const setHomework = (
  { list, ...order }: Omit<Order, "setOn"> & { readonly list?: string },
  homePage?: string,
): TeachTask => ({
  activity: "Making the hand-out…",
  async run({ sheets, now }) {
    const { game, due = Infinity } = order;
    const { inputs, rows } = await sheets.readToChange({
      needs: layoutsOf(game),
      inputsOf: [game.layout],
      table: BANK,
    });
    const composed = await composeHomework(
      { ...order, setOn: Math.floor(excelDate(now())) },
      { inputs, rows: readBank(rows, list).words.map(cellsOf) },
    );
    if (!composed.ok) return warning(composed.problem);
    const homework = composed.value;

    // The record comes first, since nothing can be asked of this workbook while the new one has the focus.
    const { rows: records } = await sheets.readToChange({ needs: [homeworkSetLayout], table: HOMEWORK_SET });
    const today = Math.floor(excelDate(now()));
    const record = [today, homework.title, homework.due ?? "", taskText(homework), homework.id];
    if (!records.flat().includes(homework.id)) await sheets.write(rowsFrom(HOMEWORK_SET, records.length, [record]));
    await sheets.workbook.openNew(await handOutOf(homework, homePage));
    const opened = `${quoted(homework.title)} has opened as a new workbook. Save that before you try it, and hand out the saved file.`;
    return due < today ? warning(`${opened} Its due date has passed, so everyone will be late.`) : info(opened);
  },
});

export function writeMarks(marks: Marks): TeachTask {
  const adders = marksSheets(marks).map(adding);
  return {
    activity: "Writing the marks…",
    async run({ sheets }) {
      const titles = [];
      for (const add of adders) titles.push(`“${await add(sheets)}”`);
      return info(`The marks are on the new ${titles.length > 1 ? "sheets" : "sheet"} ${listed(titles)}.`);
    },
  };
}
