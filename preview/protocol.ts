// The shapes in which desktop Excel and Office.js speak to each other.

export type Handler = (id: number, payload: unknown) => void;

export const EVENT = { dialog: 10, fromParent: 12, workbook: 33, command: 39 };

export const wrapped = (values: unknown[]) => ({ toArray: () => values });

/** One page's side of the bridge, and the handlers that its Office.js has registered. */
export interface Connection {
  readonly external: object;
  handlerFor(id: number): Handler | undefined;
}
