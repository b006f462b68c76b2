// Decides whether a typed answer is the word.

import * as v from "valibot";
import type { Entry } from "./bank";
import type { Spelling } from "./bankLayout";
import { asTyped, hasToneMarks, inHiragana, isWithinOneEdit, spellingKey } from "./comparing";
import { unaccented, unaccentedWays, withoutApostrophes, withToneMarks } from "./comparing";
import { acceptedBy, formsOf, gendersOf } from "./forms";
import { articleFits, fullArticle, splitArticle } from "./grammar";

/** Why a guess may be tried again. */
export type NearMiss = "accents" | "article" | "apostrophe" | "kana" | "spelling" | "other word";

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

/** Whether the text is one of these, accents aside. */
const soundsLike = (forms: readonly string[], text: string): boolean =>
  forms.flatMap(unaccentedWays).includes(unaccented(text));

function isSpeltAs(forms: readonly string[], typed: string): boolean {
  // Capitals cannot tell ı from i.
  const keyOf = (text: string) => (typed === typed.toUpperCase() ? spellingKey(text).toUpperCase() : spellingKey(text));
  return forms.map(keyOf).includes(keyOf(typed));
}

/** `cluesShown` is 1 while only the hint is on show. */
export function judge(puzzle: Puzzle, typed: string, spelling: Spelling, cluesShown = 1): Verdict {
  const accepted = acceptedBy(puzzle);
  const isAmong = (texts: readonly string[], keyOf: (text: string) => string) =>
    texts.map(keyOf).includes(keyOf(typed));
  if (isAmong(accepted, asTyped)) return "right";

  // A digit is a tone only where the other side has tone marks, so that "A4" is not "a".
  const forms = hasToneMarks(typed) ? [...accepted, ...accepted.map(withToneMarks)] : accepted;
  const isNumberedPinyin = accepted.some(hasToneMarks) && !accepted.some((form) => /\d/.test(form));
  const guess = isNumberedPinyin ? withToneMarks(typed) : typed;
  const isSpeltRight = isSpeltAs(forms, guess);
  const isOneOf = (others: readonly string[]) =>
    isAmong(others, asTyped) || (!isSpeltRight && isSpeltAs(others, guess));
  if (isOneOf(puzzle.twins ?? [])) return "other word";
  if (isOneOf(puzzle.lookalikes)) return "wrong";
  if (isSpeltRight) return "right";
  if (soundsLike(forms, guess)) return spelling === "forgiving" ? "nearly right" : "accents";
  return judgeArticle(puzzle.word, forms, guess, spelling) ?? judgeMiss(puzzle, forms, guess, cluesShown);
}

/** The verdict on a guess that is the word but for an article, and nothing for any other. */
function judgeArticle(word: string, forms: readonly string[], guess: string, spelling: Spelling): Verdict | undefined {
  const isForgiving = spelling === "forgiving";
  if (soundsLike(forms.map(restOf), guess)) return isForgiving ? "nearly right" : "article";

  const inFull = asTyped(guess).replace(/^.(?= )/, fullArticle);
  const [article, rest] = splitArticle(inFull);
  const matches = forms.filter((form) => soundsLike([restOf(form)], rest));
  if (article === "" || matches.length === 0) return undefined;

  const genders = gendersOf(word);
  let fits = isForgiving;
  if (matches.some((form) => restOf(form) !== form)) fits = soundsLike(matches, inFull);
  else if (genders) fits = genders.some((gender) => articleFits(article, gender));
  if (!fits) return "article";
  if (isSpeltAs(matches.map(restOf), rest)) return "right";
  return isForgiving ? "nearly right" : "accents";
}

/** Whether a guess that is not the word is close enough to be tried again. */
function judgeMiss(puzzle: Puzzle, forms: readonly string[], guess: string, cluesShown: number): Verdict {
  const withRests = (texts: readonly string[]) => texts.flatMap((text) => [text, restOf(text)]);
  const isClue = (clue: string) => clue !== "" && soundsLike(withRests(formsOf(clue)), guess);
  const isTwin = soundsLike((puzzle.twins ?? []).map(restOf), guess);
  if ((cluesShown < 2 && isClue(puzzle.synonym)) || isTwin) return "other word";
  if (soundsLike(puzzle.lookalikes.map(restOf), guess)) return "wrong";

  const key = unaccented(guess);
  const answers = withRests(forms).flatMap(unaccentedWays);
  if (answers.map(withoutApostrophes).includes(key)) return "apostrophe";
  if (answers.map(inHiragana).includes(inHiragana(key))) return "kana";
  const longAnswers = withRests(forms.filter(isLong)).flatMap(unaccentedWays);
  const isNear = longAnswers.some((answer) => isWithinOneEdit(answer, key));
  return isNear && ![puzzle.hint, puzzle.synonym, puzzle.antonym].some(isClue) ? "spelling" : "wrong";
}

/** Forms with the same key could be taken for each other. */
const keysOf = (form: string): string[] =>
  unaccentedWays(restOf(form)).map((key) => (/['ァ-ヶ]/.test(key) ? inHiragana(withoutApostrophes(key)) : key));

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The saved game cannot hold the whole bank, so each word takes along just those that bear on its marking. */
export function puzzlesOf<Word extends Entry>(dealt: readonly Word[], bank: readonly Entry[]): (Word & Puzzle)[] {
  const puzzles = dealt.map((entry) => ({ ...entry, lookalikes: [] as string[], twins: [] as string[] }));
  type Target = { puzzle: (typeof puzzles)[number]; key: string; forgivesEdit: boolean };

  // One edit leaves a long word's first two letters alone, or its last two, so only those that share them are compared.
  const [byStart, byEnd] = [new Map<string, Target[]>(), new Map<string, Target[]>()];
  const byHint = new Map<string, typeof puzzles>();
  for (const puzzle of puzzles) {
    const forms = acceptedBy(puzzle);
    const long = forms.filter(isLong).flatMap(keysOf);
    for (const key of new Set([...forms, ...formsOf(puzzle.synonym)].flatMap(keysOf))) {
      const target = { puzzle, key, forgivesEdit: long.includes(key) };
      addTo(byStart, key.slice(0, 2), target);
      addTo(byEnd, key.slice(-2), target);
    }
    addTo(byHint, puzzle.hint.toLowerCase(), puzzle);
  }

  function noteIfAlike(targets: Target[] | undefined, other: Entry, form: string, otherKey: string): void {
    for (const { puzzle, key, forgivesEdit } of targets ?? []) {
      const isAlike = forgivesEdit ? isWithinOneEdit(key, otherKey) : key === otherKey;
      if (isAlike && puzzle.word !== other.word && !puzzle.lookalikes.includes(form)) puzzle.lookalikes.push(form);
    }
  }

  for (const other of bank) {
    const sameHint = byHint.get(other.hint.toLowerCase()) ?? [];
    for (const form of acceptedBy(other)) {
      for (const key of keysOf(form)) {
        noteIfAlike(byStart.get(key.slice(0, 2)), other, form, key);
        noteIfAlike(byEnd.get(key.slice(-2)), other, form, key);
      }
      for (const { word, twins } of sameHint) if (twins.length < MOST_TWINS && word !== other.word) twins.push(form);
    }
  }
  return puzzles;
}
