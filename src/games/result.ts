// What every parser and rule returns: a value, or a refusal that says what to do instead.

export type RefusalCode =
  | "blank"
  | "not a number"
  | "out of range"
  | "too long"
  | "already tried"
  | "game over"
  | "bad setting"
  | "bad bank"
  | "bad list";

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: RefusalCode, message: string): Refusal => ({ ok: false, code, message });

/** Gathers several results into one, or gives the first refusal among them. */
export function all<T extends object>(results: { [Key in keyof T]: Result<T[Key]> }): Result<T> {
  const values: Record<string, unknown> = {};
  for (const [key, result] of Object.entries<Result<unknown>>(results)) {
    if (!result.ok) return result;
    values[key] = result.value;
  }
  return accept(values as T);
}
