// Turns each Write into what is sent for it, aimed at where its sheet and columns were last seen.

import { headerRows, isList } from "../core/layout";
import { isSame } from "../core/lists";
import type { Cell } from "../core/text";
import { PICK_ONE } from "../core/labels";
import { toCells } from "../core/codedCells";
import { codedPlace } from "./coded";
import { anchorOf } from "./names";
import type { Batch, Change, Later } from "./port";
import { queueColumns } from "./reading";
import { SAVE_KEY } from "./survey";
import { findNamed, layoutOf, placesIn, tableNamed, type Whereabouts } from "./whereabouts";
import { asStyledCell, cellChanges, clearChanges, heightChanges, rowsChanges, type Write } from "./writing";

type Check = Extract<Write, { kind: "check" }>;

/** `others` are the writes that go with this one, since tables that stand side by side share their rows' heights. */
export function changesFor(known: Whereabouts, write: Exclude<Write, Check>, others: readonly Write[]): Change[] {
  if (write.kind === "change") return [write.change];
  if (write.kind === "setting") {
    if (write.key !== SAVE_KEY || !known.isHandOut) return [write];
    const rows = toCells(write.text);
    return [{ kind: "values", at: codedPlace("save", rows.length), rows }];
  }
  const layout = "layout" in write ? write.layout : layoutOf(known, write.name);
  const name = "name" in write ? write.name : anchorOf(layout);
  const sheet = known.latest?.own[layout.key]?.id ?? "";
  // A name may have been pointed at another sheet since it was last seen, and a Mac may reuse a deleted sheet's id.
  const guard: Change = { kind: "expect", name, sheet };
  switch (write.kind) {
    case "visibility":
      return [guard, { kind: "visibility", sheet, isVisible: write.isVisible }];
    case "activate":
      return [guard, { kind: "activate", at: { name } }];
    case "choices": {
      const rule = { label: "List", initial: "", accepts: write.choices };
      return [guard, { kind: "validation", at: { name }, rule, warning: PICK_ONE }];
    }
    case "cell": {
      const { inputs = [], fields = [], button } = layout;
      const target = findNamed([...inputs, ...fields, ...(button ? [button] : [])], name);
      return [guard, ...cellChanges(layout, target, write.cell)];
    }
    case "clear": {
      const table = tableNamed(known, name);
      const places = new Set([...placesIn(known, table), ...(known.strayColumns.get(name) ?? [])]);
      return [guard, ...clearChanges(layout, table, [...places], known.outputLengths.get(name))];
    }
    case "rows": {
      const table = tableNamed(known, name);
      const heights = isList(layout) ? [] : heightChanges(layout, table, write, others);
      return [guard, ...rowsChanges(layout, table, placesIn(known, table), write), ...heights];
    }
  }
}

/** Tells whether a table still ends with the check's rows, and has its columns where they were last seen. */
export function queueCheck(batch: Batch, known: Whereabouts, { name, at, rows }: Check): Later<boolean> {
  const table = tableNamed(known, name);
  const expected = placesIn(known, table);
  const placesNow = queueColumns(batch, table);
  const end = batch.cells({ name, rows: [at + headerRows(table), rows.length + 1] });
  return () => {
    const places = placesNow() ?? expected;
    known.columns.set(name, places);
    if (!isSame(places, expected)) known.strayColumns.set(name, expected);
    const found = end().values.map((row) => expected.map((place) => row[place] ?? ""));
    const wanted = [...rows.map((row) => row.map((cell) => asStyledCell(cell).value)), expected.map((): Cell => "")];
    return isSame(places, expected) && isSame(found, wanted);
  };
}
