// Finds a table's columns in its header row, where people insert, move and retitle them.

import { fold, tidy, type Cell } from "../games/text";

export const headerPlaces = (found: readonly Cell[], headers: readonly string[]): number[] => {
  const titles = found.map((cell) => fold(tidy(cell)));
  return headers.map((header) => titles.indexOf(fold(header)));
};

/** Where each expected column lies among those found, or undefined if one has gone. */
export function columnPlaces(found: readonly Cell[], headers: readonly string[]): number[] | undefined {
  const places = headerPlaces(found, headers);
  if (!places.includes(-1)) return places;
  const isRetitled = found.length === headers.length && found.some((cell) => cell !== "");
  return isRetitled ? headers.map((_, place) => place) : undefined;
}
