// A pupil at their homework: which attempt a game belongs to, what it adds to the result, and how the pupil stands.

import { last } from "../core/lists";
import { isQuit } from "../core/rules";
import { joined } from "../core/text";
import type { Match } from "../save";
import type { Attempt, PupilResult } from "../save/result";
import { countedAttempt, markAttempt, markText } from "./attempts";
import { partCount, type Homework } from "./homework";
import { isSameName } from "./pupilNames";

const ownAttempts = ({ pupil, attempts }: PupilResult): Attempt[] =>
  attempts.filter(({ name }) => isSameName(name, pupil));

/** A new game goes on with the pupil's open attempt if that has games to come, and otherwise begins one. */
export function attemptFor(homework: Homework, result: PupilResult, gameId: string): Match["attempt"] {
  const latest = last(ownAttempts(result));
  const goesOn = latest?.state === "open" && latest.parts.length < homework.games;
  return goesOn
    ? { id: latest.id, name: latest.name, firstPart: latest.parts.length }
    : { id: gameId, name: result.pupil, firstPart: 0 };
}

/** Brings the attempt that a game belongs to up to date with it. Practice belongs to none. */
export function withMatch(homework: Homework, attempts: readonly Attempt[], match: Match): readonly Attempt[] {
  if (!match.attempt) return attempts;
  const { id, name, firstPart } = match.attempt;
  const before = attempts.find((attempt) => attempt.id === id);
  const parts = [...(before?.parts.slice(0, firstPart) ?? []), ...(match.gameplay.record.parts?.(match.state) ?? [])];
  const attempt = { id, name, time: match.playedAt ?? 0, state: stateOf(homework, match, parts.length), parts };
  return before ? attempts.map((other) => (other === before ? attempt : other)) : [...attempts, attempt];
}

function stateOf(homework: Homework, { endedAt, moves }: Match, partsReached: number): Attempt["state"] {
  if (moves.some(isQuit)) return "quit";
  return endedAt !== undefined && partsReached >= partCount(homework) ? "finished" : "open";
}

/** How a pupil stands with their homework. */
export interface Standing {
  readonly text: string;
  /** Their latest attempt is open. */
  readonly isUnderWay: boolean;
}

/** Undefined until the pupil has begun. */
export function standingOf(homework: Homework, result: PupilResult): Standing | undefined {
  const attempts = ownAttempts(result).map((attempt) => markAttempt(homework, attempt));
  const [latest, counted] = [last(attempts), countedAttempt(homework, attempts)];
  if (!latest || !counted) return undefined;
  if (latest.state === "open") {
    const played = `You have played ${latest.parts.filter(Boolean).length} of ${homework.games} games, and won ${latest.points}.`;
    return { text: homework.games > 1 ? played : "Your attempt is still open.", isUnderWay: true };
  }
  const text = joined(
    " ",
    `Your mark: ${markText(latest)}.`,
    latest === counted
      ? "This attempt counts."
      : `This attempt does not count; the one that does is ${markText(counted)}.`,
    latest.daysLate > 0 && "It was late.",
    "To hand in, save this workbook and give it to your teacher.",
  );
  return { text, isUnderWay: false };
}
