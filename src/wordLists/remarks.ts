// What a teacher may want to know about how a list will play.

import { groupBy } from "../core/lists";
import { count, listed, quoted } from "../core/text";
import { wordKey } from "./wordKey";
import { type Entry } from "./bank";
import { maskWord, shownHint } from "./clues";

/** Masking builds a pattern for each word, which is too slow for every word of a long list at every key. */
const MOST_CHECKED = 500;

const andOthers = (found: readonly unknown[]): string =>
  found.length > 1 ? ` So it is with ${count(found.length - 1, "more", "more")}.` : "";

export function remarksOn(all: readonly Entry[]): string[] {
  const entries = all.slice(0, MOST_CHECKED);
  const blanked = entries.flatMap((entry) => {
    const shown = [
      shownHint(entry),
      ...[entry.synonym, entry.antonym].map((clue) => maskWord(clue, entry.word, entry.accepts)),
    ];
    const changed = shown.find(
      (text, index) => text !== [entry.hint, entry.synonym, entry.antonym][index]?.normalize("NFC"),
    );
    return changed ? `A clue holds its word, ${quoted(entry.word)}, so it will show as ${quoted(changed)}.` : [];
  });
  const twins = groupBy(all, ({ hint }) => wordKey(hint))
    .filter((group) => group.length > 1)
    .map(
      (group) =>
        `${listed(
          group.map(({ word }) => quoted(word)),
          3,
        )} have the same hint, so the wrong one gets a second try.`,
    );
  return [blanked, twins].flatMap((found) => (found[0] ? found[0] + andOthers(found) : []));
}
