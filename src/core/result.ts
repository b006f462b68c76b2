// What every parser and rule returns: a value, or the problem that kept it from giving one.

export type Result<T, Problem> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export const accept = <T>(value: T): Result<T, never> => ({ ok: true, value });

export const refuse = <const Problem>(problem: Problem): Result<never, Problem> => ({ ok: false, problem });

type Values<Results> = { [Key in keyof Results]: Extract<Results[Key], { ok: true; value: unknown }>["value"] };
type Problems<Results> = Extract<Results[keyof Results], { ok: false; problem: unknown }>["problem"];

/** Gathers several results into one, or gives the first problem among them. */
export function all<Results extends Record<string, Result<unknown, unknown>>>(
  results: Results,
): Result<Values<Results>, Problems<Results>> {
  const values: Record<string, unknown> = {};
  for (const [key, result] of Object.entries(results)) {
    if (!result.ok) return result;
    values[key] = result.value;
  }
  return accept(values as Values<Results>);
}
