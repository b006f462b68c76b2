// Tells when two names are one pupil's.

import { fold } from "../core/text";
import { unaccented } from "../wordLists/comparing";

/** Without case, accents or punctuation. */
export const nameParts = (name: string): string[] =>
  fold(name)
    .replace(/'/g, "")
    .split(/[\s\p{P}]+/u)
    .filter(Boolean)
    .map(unaccented);

/** The order of the parts does not matter either: "O'Neil, Mary-Jane" is "mary jane oneil". */
export const nameKey = (name: string): string => nameParts(name).sort().join(" ") || fold(name);

export const isSameName = (one: string, other: string): boolean => one === other || nameKey(one) === nameKey(other);
