// Keeps the workbook in the browser, so that it outlives a reload.

import { blankBook, type SavedBook } from "./host";

const KEY = "hunch-preview";

/** What a person would miss. The selection and the view are left out, since merely looking changes those. */
const contentsOf = ({ book, settings }: SavedBook): string =>
  JSON.stringify([
    settings,
    book.resources?.find(({ name }) => name === "SHEET_DEFINED_NAME_PLUGIN"),
    Object.values(book.sheets ?? {}).map(({ name, hidden, cellData }) => [name, hidden, cellData]),
  ]);

/** A tab that asked for a fresh workbook has one, also after a reload, until it has something of its own to keep. */
export function storedBook(isFresh: boolean): SavedBook {
  if (isFresh) sessionStorage.setItem(KEY, "fresh");
  const stored = sessionStorage.getItem(KEY) ? null : localStorage.getItem(KEY);
  return stored ? (JSON.parse(stored) as SavedBook) : blankBook();
}

/** All tabs share one store, so a tab in which nothing has changed leaves it alone. */
export function keepWhenLeaving(save: () => SavedBook, onTooLarge: () => void): void {
  let kept = contentsOf(save());
  function keep(): void {
    const saved = save();
    if (contentsOf(saved) === kept) return;
    try {
      localStorage.setItem(KEY, JSON.stringify(saved));
      sessionStorage.removeItem(KEY);
      kept = contentsOf(saved);
    } catch {
      onTooLarge();
    }
  }
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
}
