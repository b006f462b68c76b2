// A teacher's tasks for a class: setting homework, keeping it, and writing its marks.

import { composeHomework, taskText, type Homework, type Order } from "../classroom/homework";
import { homeworksIn, keptRowsOf } from "../classroom/kept";
import type { Marks } from "../classroom/marks";
import { listed, quoted, type Rows } from "../core/text";
import { layoutsOf } from "../games";
import { excelDate } from "../log/format";
import { HOMEWORK_SET, HOMEWORKS, homeworkSetLayout, homeworksLayout } from "../log/homeworkLayout";
import { info, warning } from "../play/messages";
import { BANK } from "../wordLists/bankLayout";
import { cellsOf, readBank } from "../wordLists/bank";
import { adding } from "../workbook/plainSheet";
import { throwIf } from "../workbook/survey";
import { rowsFrom, rowWrites, type Write } from "../workbook/writing";
import { marksSheets } from "./marksSheet";
import type { TeachTask } from "./task";

const KEPT = { needs: [homeworksLayout], table: HOMEWORKS };
const RECORDS = { needs: [homeworkSetLayout], table: HOMEWORK_SET };

const newestFirst = (rows: Rows): Homework[] => homeworksIn(rows).reverse();

/** The other rows stay where they are, so a write that is cut short can lose none of them. */
const emptying = (table: string, rows: Rows, id: string): Write[] =>
  rowWrites(
    table,
    [...rows.entries()].filter(([, row]) => row.includes(id)).map(([place, row]) => [place, row.map(() => "")]),
  );

export const readHomeworks: TeachTask = {
  activity: "Reading the homework…",
  async run({ sheets, learn }) {
    // To ask for the sheet would be to have it made.
    const { own } = await sheets.read();
    const kept = own[homeworksLayout.key] && (await sheets.read(KEPT));
    throwIf(kept?.fault);
    learn({ homeworks: newestFirst(kept?.rows ?? []) });
    return undefined;
  },
};

/** A `due` that is not a number is a date that was only partly typed. */
export function setHomework({ list, ...order }: Omit<Order, "setOn"> & { readonly list?: string }): TeachTask {
  // The day is part of the id, so another try after midnight must not take it again.
  let setOn: number | undefined;
  return {
    activity: "Setting the homework…",
    async run({ sheets, now, learn }) {
      const { game, due } = order;
      if (Number.isNaN(due)) return warning("The due date is not a whole date. Correct it, or clear it.");
      setOn ??= Math.floor(excelDate(now()));
      const { inputs, rows } = await sheets.readToChange({
        needs: layoutsOf(game),
        inputsOf: [game.layout],
        table: BANK,
      });
      const composed = await composeHomework(
        { ...order, setOn },
        { inputs, rows: readBank(rows, list).words.map(cellsOf) },
      );
      if (!composed.ok) return warning(composed.problem);
      const homework = composed.value;
      const { id, title, text } = homework;

      const { rows: records } = await sheets.readToChange({ ...RECORDS, needs: [homeworkSetLayout, homeworksLayout] });
      const { rows: kept } = await sheets.readToChange(KEPT);
      const before = newestFirst(kept);
      const keeping =
        before[0]?.text === text
          ? []
          : [...rowsFrom(HOMEWORKS, kept.length, keptRowsOf([homework])), ...emptying(HOMEWORKS, kept, id)];
      const place = records.findIndex((row) => row.includes(id));
      const record = [setOn, title, due ?? "", taskText(homework), id];
      await sheets.write([...keeping, ...rowsFrom(HOMEWORK_SET, place < 0 ? records.length : place, [record])]);
      learn({ homeworks: [homework, ...before.filter((other) => other.id !== id)] });
      return info(`${quoted(title)} is set. Give your class its link, or a workbook.`);
    },
  };
}

export const deleteHomework = ({ id, title }: Homework): TeachTask => ({
  activity: "Deleting the homework…",
  async run({ sheets, learn }) {
    const { rows: kept, own } = await sheets.readToChange(KEPT);
    const records = own[homeworkSetLayout.key] ? (await sheets.readToChange(RECORDS)).rows : [];
    await sheets.write([...emptying(HOMEWORK_SET, records, id), ...emptying(HOMEWORKS, kept, id)]);
    learn({ homeworks: newestFirst(kept).filter((other) => other.id !== id) });
    return info(`${quoted(title)} is deleted.`);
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
