// What the Word Game sheet shows of practice.

import type { Board } from "../../core/game";
import { bankUse } from "../../wordLists/lists";
import { board as wordBoard } from "../words/board";
import { OPENING, progressText } from "./presenter";
import { rules, type PracticeState } from "./rules";

export const board: Board<PracticeState> = {
  message: (state) =>
    rules.isOver(state)
      ? { text: `Practice: ${progressText(state)}.`, tone: state.queue.length === 0 ? "right" : "plain" }
      : { text: OPENING, tone: "plain" },
  // The word game's rows, without their points.
  paint: (state) => ({
    cells: {},
    tables: { WordOutput: (wordBoard.paint(state).tables.WordOutput ?? []).map((row) => [...row.slice(0, -1), ""]) },
  }),
  blank: wordBoard.blank,
  bank: bankUse("List"),
};
