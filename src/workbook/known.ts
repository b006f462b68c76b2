// Where things were last seen, so that a write needs no read before it.

import type { Table } from "../boards/layout";
import type { Survey } from "../play/workbook";

export interface Known {
  /** The places of each table's columns, by its name. A table that is missing has them in order. */
  readonly places: Map<string, readonly number[]>;
  sheets: Survey["sheets"];
}

export const placesOf = ({ places }: Known, { name, columns }: Table): readonly number[] =>
  places.get(name) ?? columns.map((_, place) => place);
