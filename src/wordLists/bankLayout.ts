// The Word Bank sheet. It is hidden, but people also edit it by hand.

import type { Layout } from "../core/layout";

export const BANK = "Hunch_WordBank";

/** The list that a new bank has. */
export const STARTER = "Starter";

/** How strictly answers are marked. Workbooks hold these as they stand, in cells and in the log. */
export const SPELLINGS = { forgiving: "Forgiving", exact: "Exact" } as const;
export type Spelling = keyof typeof SPELLINGS;

export const ALL_LISTS = "All lists";

const text = { style: { fit: "wrap" }, isText: true } as const;

export const bankLayout: Layout = {
  key: "Bank",
  title: "Word Bank",
  listVersion: 2,
  isHidden: true,
  widths: [160, 420, 160, 160, 70, 180, 240],
  tables: [
    {
      name: BANK,
      at: "A1",
      needsAHeader: true,
      columns: [
        ...["Word", "Hint", "Synonym", "Antonym"].map((header) => ({ header, ...text })),
        { header: "Used", style: { align: "Center" } },
        ...["List", "Accepts"].map((header) => ({ header, ...text, since: 2 })),
      ],
    },
  ],
  async loadDesign() {
    const starter = await import(/* webpackChunkName: "building" */ "../../assets/packs/starter.json");
    return { firstRows: starter.default.map((cells) => [...cells, "", STARTER, ""]) };
  },
};
