// Single round trips to Excel.

/** Gives the result of a queued read, once its batch has been synced. */
export type Later<T> = () => T;

export const batch = <T>(queue: (context: Excel.RequestContext) => Later<T>): Promise<T> =>
  Excel.run(async (context) => {
    const result = queue(context);
    await context.sync();
    return result();
  });

/** A batch that gives nothing back. */
export const send = (queue: (context: Excel.RequestContext) => void): Promise<void> =>
  Excel.run((context) => Promise.resolve(queue(context)));

export const codeOf = (error: unknown): string => (error instanceof OfficeExtension.Error ? error.code : String(error));

export const isEditing = (error: unknown): boolean => codeOf(error) === "InvalidOperationInCellEditMode";

/** Passes over a failure, unless it is edit mode, in which nothing else would work either. */
export function unlessEditing(error: unknown): undefined {
  if (isEditing(error)) throw error;
  return undefined;
}
