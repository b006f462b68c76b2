// How pupils did on each word: which were hardest, what was typed for them, and which are still missed.

import type { MarkedAttempt } from "../classroom/attempts";
import { partCount, type Homework } from "../classroom/homework";
import { groupBy, itemAt, listOf, sum } from "../core/lists";
import { percentOf } from "../core/ratings";
import { fold } from "../core/text";
import { entryOf, type Entry } from "../wordLists/bank";
import { wordKey } from "../wordLists/wordKey";

export interface WrongAnswer {
  /** Its word's place in the homework. */
  readonly word: number;
  readonly answer: string;
  /** How many pupils typed it. */
  readonly pupils: number;
}

/** One word, or one number game. */
export interface PartScore {
  readonly index: number;
  readonly title: string;
  /** Over the pupils who got as far as answering it. */
  readonly points: number;
  readonly possible: number;
  /** The commonest first, those that got a "try again" too. */
  readonly wrongAnswers: readonly WrongAnswer[];
}

/** A homework, and the attempt that counts of each pupil in question. */
export interface CountedAttempts {
  readonly homework: Homework;
  readonly counted: readonly MarkedAttempt[];
}

export const percentIn = ({ points, possible }: { points: number; possible: number }): number =>
  percentOf(points, possible);

const commonestFirst = (one: WrongAnswer, other: WrongAnswer): number =>
  other.pupils - one.pupils || one.word - other.word || one.answer.localeCompare(other.answer);

/** In the homework's order. */
export function partScores({ homework, counted }: CountedAttempts): PartScore[] {
  return listOf(partCount(homework), (index) => {
    const played = counted.flatMap(({ parts }) => parts[index] ?? []).filter(({ answers }) => answers.length > 0);
    const typedWrong = played.flatMap(({ answers }) => {
      const wrong = answers.flatMap(([typed, verdict]) => (verdict === "right" || typed === "" ? [] : typed));
      return groupBy(wrong, fold).map((repeats) => itemAt(repeats, 0));
    });
    return {
      index,
      title: homework.words[index]?.[0] ?? `Game ${index + 1}`,
      points: sum(played.map(({ points }) => points)),
      possible: played.length * homework.assignment.pointsAfter(0),
      wrongAnswers: groupBy(typedWrong, fold)
        .map((same) => ({ word: index, answer: itemAt(same, 0), pupils: same.length }))
        .sort(commonestFirst),
    };
  });
}

/** A wrong guess at a number is no answer to look at again. */
export const wrongAnswersIn = (scored: CountedAttempts): WrongAnswer[] =>
  scored.homework.words.length > 0
    ? partScores(scored)
        .flatMap(({ wrongAnswers }) => wrongAnswers)
        .sort(commonestFirst)
    : [];

/** Leaves out those that no one answered. */
export const hardestFirst = <Score extends { points: number; possible: number }>(scores: readonly Score[]): Score[] =>
  scores
    .filter(({ possible }) => possible > 0)
    .sort((one, other) => one.points / one.possible - other.points / other.possible);

interface WordScore {
  /** As its list has it, also if it was asked the other way round. */
  readonly entry: Entry;
  readonly points: number;
  readonly possible: number;
}

/** In a reversed homework, words that share a hint are one clue. */
export const BETWEEN_WORDS = " · ";

export const keyOfEntry = ({ word }: Entry): string => wordKey(word);

/** Each word's score when it was last asked. The homeworks come oldest first. */
function latestScores(term: readonly CountedAttempts[]): WordScore[] {
  const scores = term.flatMap(({ homework, counted }) =>
    partScores({ homework, counted }).flatMap(({ index, points, possible }) => {
      const asked = homework.words[index];
      if (!asked || possible === 0) return [];
      const [answer, clue = ""] = asked;
      const rows = homework.isReversed ? clue.split(BETWEEN_WORDS).map((word) => [word, answer]) : [asked];
      return rows.map((cells) => ({ entry: entryOf(cells), points, possible }));
    }),
  );
  return [...new Map(scores.map((score) => [keyOfEntry(score.entry), score])).values()];
}

/** The words that got under this percentage when they were last asked, the hardest first. Each class has its own term. */
export function wordsUnder(percent: number, terms: readonly (readonly CountedAttempts[])[]): Entry[] {
  const totals = groupBy(terms.flatMap(latestScores), ({ entry }) => keyOfEntry(entry)).map((same) => ({
    entry: itemAt(same, 0).entry,
    points: sum(same.map(({ points }) => points)),
    possible: sum(same.map(({ possible }) => possible)),
  }));
  return hardestFirst(totals.filter((total) => percentIn(total) < percent)).map(({ entry }) => entry);
}
