// A teacher's lists: a line for each homework that they set, the homeworks themselves, and their markbook's records.

import type { Layout } from "../core/layout";

export const HOMEWORK_SET = "Hunch_HomeworkSet";

const text = { style: { fit: "wrap" } } as const;
const date = { style: { align: "Center", fit: "shrink" }, numberFormat: "yyyy-mm-dd" } as const;

export const homeworkSetLayout: Layout = {
  key: "HomeworkSet",
  title: "Homework Set",
  isOptional: true,
  widths: [110, 240, 110, 340, 150],
  tables: [
    {
      name: HOMEWORK_SET,
      at: "A1",
      columns: [
        { header: "Set on", ...date },
        { header: "Title", ...text },
        { header: "Due", ...date },
        { header: "Task", ...text },
        { header: "Homework ID", ...text },
      ],
    },
  ],
};

export const HOMEWORKS = "Hunch_Homeworks";

export const homeworksLayout: Layout = {
  key: "Homeworks",
  title: "Hunch Homeworks",
  isHidden: true,
  isOptional: true,
  widths: [150, 60, 340],
  tables: [{ name: HOMEWORKS, at: "A1", columns: [{ header: "Homework ID" }, { header: "Part" }, { header: "Text" }] }],
};

export const RECORDS = "Hunch_Records";

/** The classes, their hand-ins and the teacher's decisions. */
export const recordsLayout: Layout = {
  ...homeworksLayout,
  key: "Records",
  title: "Hunch Records",
  tables: [{ name: RECORDS, at: "A1", columns: [{ header: "Topic" }, { header: "Part" }, { header: "Text" }] }],
};
