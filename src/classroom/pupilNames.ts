// Tells when two names are one pupil's.

import { fold } from "../core/text";
import { unaccented } from "../wordLists/comparing";

/** Case, accents, punctuation and order do not matter: "O'Neil, Mary-Jane" is "mary jane oneil". */
export function nameKey(name: string): string {
  const parts = fold(name)
    .replace(/'/g, "")
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
  return parts.map(unaccented).sort().join(" ") || fold(name);
}

export const isSameName = (one: string, other: string): boolean => one === other || nameKey(one) === nameKey(other);
