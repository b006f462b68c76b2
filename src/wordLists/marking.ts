// Decides whether a typed answer is the word.

import * as v from "valibot";
import type { Entry } from "./bank";
import type { Spelling } from "./bankLayout";
import { asTyped, isWithinOneEdit, spelt, unaccented, unaccentedWays } from "./comparing";
import { formsOf, splitArticle } from "./forms";

/** Why a guess may be tried again. */
export type NearMiss = "accents" | "article" | "spelling" | "other word";

/** "nearly right" is right, with the word to be shown as it is spelt. */
export type Verdict = "right" | "nearly right" | "wrong" | NearMiss;

export interface Puzzle extends Entry {
  /** The forms of the bank's other words that could be taken for this one. */
  readonly lookalikes: readonly string[];
  /** The forms of those that have the same hint. */
  readonly twins?: readonly string[];
}

export const puzzleSchema = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  hint: v.string(),
  synonym: v.string(),
  antonym: v.string(),
  accepts: v.optional(v.string()),
  lookalikes: v.array(v.string()),
  twins: v.optional(v.array(v.string())),
});

/** Shorter words are one edit away from too many others. */
const SHORTEST_FORGIVEN = 5;
const MOST_TWINS = 30;

const restOf = (form: string): string => splitArticle(form)[1];
const isLong = (form: string): boolean => (restOf(form).match(/\p{L}/gu)?.length ?? 0) >= SHORTEST_FORGIVEN;

/** `cluesShown` is 1 while only the hint is. */
export function judge(puzzle: Puzzle, typed: string, spelling: Spelling, cluesShown = 1): Verdict {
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

/** The saved game cannot hold the whole bank, so each word takes along just those that bear on its marking. */
export function puzzlesOf<Word extends Entry>(dealt: readonly Word[], bank: readonly Entry[]): (Word & Puzzle)[] {
  const keysOf = (form: string) => [...new Set(unaccentedWays(restOf(form)))];
  const others = bank.flatMap((entry) => formsOf(entry.word).map((form) => ({ entry, form, keys: keysOf(form) })));
  return dealt.map((entry) => {
    const forms = formsOf(entry.word);
    const [own, long] = [[...forms, ...formsOf(entry.synonym)].flatMap(keysOf), forms.filter(isLong).flatMap(keysOf)];
    const hint = entry.hint.toLowerCase();
    const isTwin = (other: Entry) => other.hint.length === hint.length && other.hint.toLowerCase() === hint;
    const isAlike = (key: string) => own.includes(key) || long.some((answer) => isWithinOneEdit(answer, key));
    const rest = others.filter((other) => other.entry.word !== entry.word);
    return {
      ...entry,
      lookalikes: rest.filter(({ keys }) => keys.some(isAlike)).map(({ form }) => form),
      twins: rest
        .filter((other) => isTwin(other.entry))
        .slice(0, MOST_TWINS)
        .map(({ form }) => form),
    };
  });
}
