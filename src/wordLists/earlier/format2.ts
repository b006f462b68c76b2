// How answers were marked under format 2.

import type { Spelling } from "../bankLayout";
import type { NearMiss, Puzzle, Verdict } from "../marking";
import { asTyped, isWithinOneEdit, spelt, unaccented, unaccentedWays } from "./comparing";
import { formsOf, splitArticle } from "./forms";

/** Shorter words are one edit away from too many others. */
const SHORTEST_FORGIVEN = 5;

const restOf = (form: string): string => splitArticle(form)[1];
const isLong = (form: string): boolean => (restOf(form).match(/\p{L}/gu)?.length ?? 0) >= SHORTEST_FORGIVEN;

/** `cluesShown` is 1 while only the hint is. */
export function judgeAsFormat2(puzzle: Puzzle, typed: string, spelling: Spelling, cluesShown: number): Verdict {
  const forms = formsOf(puzzle.word);
  const isAmong = (texts: readonly string[], keyOf: (text: string) => string) =>
    texts.map(keyOf).includes(keyOf(typed));
  // Capitals cannot tell ı from i.
  const inCapitals = (text: string) => (typed === typed.toUpperCase() ? spelt(text).toUpperCase() : spelt(text));
  const isSpeltRight = isAmong(forms, inCapitals);
  const isOneOf = (others: readonly string[]) => isAmong(others, asTyped) || (!isSpeltRight && isAmong(others, spelt));
  if (isAmong(forms, asTyped)) return "right";
  if (isOneOf(puzzle.twins ?? [])) return "other word";
  if (isOneOf(puzzle.lookalikes)) return "wrong";
  if (isSpeltRight) return "right";

  const guess = unaccented(typed);
  const sounds = (texts: readonly string[], as = guess) => texts.flatMap(unaccentedWays).includes(as);
  const forgiven = (miss: NearMiss) => (spelling === "forgiving" ? "nearly right" : miss);
  if (sounds(forms)) return forgiven("accents");
  if (sounds(forms.map(restOf))) return forgiven("article");
  if (sounds(forms.map(restOf), unaccented(restOf(typed.replace(/[‘’]/g, "'"))))) return "article";

  const isClue = (clue: string) => clue !== "" && sounds(formsOf(clue).flatMap((form) => [form, restOf(form)]));
  if ((cluesShown < 2 && isClue(puzzle.synonym)) || sounds((puzzle.twins ?? []).map(restOf))) return "other word";
  const isNear = forms
    .filter(isLong)
    .flatMap((form) => [form, restOf(form)])
    .flatMap(unaccentedWays)
    .some((answer) => isWithinOneEdit(answer, guess));
  const isAnother = [puzzle.hint, puzzle.synonym, puzzle.antonym].some(isClue) || sounds(puzzle.lookalikes.map(restOf));
  return isNear && !isAnother ? "spelling" : "wrong";
}
