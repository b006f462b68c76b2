// Tells when two cells hold the same word.

import { tidy } from "../core/text";

/** They differ only in case and spacing. "Maße" and "Masse" are two words. */
export const wordKey = (word: string): string => tidy(word.normalize("NFC").replace(/İ/g, "i").toLowerCase());
