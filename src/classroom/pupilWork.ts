// A pupil at their homework: which attempt a game belongs to, what it adds to the result, and how the pupil stands.

import type { LogRow } from "../core/game";
import { last } from "../core/lists";
import { LONGEST_PASTED } from "../core/limits";
import { isQuit } from "../core/rules";
import { count, joined } from "../core/text";
import { excelDate } from "../log/format";
import { isRunning, type Match } from "../play/match";
import type { Marked, Standing } from "../play/messages";
import type { Save, SavedFacts } from "../save";
import type { Attempt } from "../save/result";
import { countedAttempt, markAttempt, markText } from "./attempts";
import { CODE_START, codeOf } from "./code";
import { partCount, type Homework } from "./homework";
import { isSameName } from "./pupilNames";

const ownAttempts = ({ pupil = "", attempts = [] }: SavedFacts): Attempt[] =>
  attempts.filter(({ name }) => isSameName(name, pupil));

/** Undefined until the pupil has begun. */
export const latestState = (facts: SavedFacts): Attempt["state"] | undefined => last(ownAttempts(facts))?.state;

/** Where pupils share a log, each has only the rows under their own name. */
export const ownRows = ({ pupil = "" }: SavedFacts, log: readonly LogRow[]): LogRow[] =>
  log.filter(({ player }) => isSameName(player, pupil));

/** A new game goes on with the pupil's open attempt if that has games to come, and otherwise begins one. */
export function placeInAttempt(homework: Homework, facts: SavedFacts, match: Match, now: Date): Match {
  if (match.game !== homework.game) return match;
  const latest = last(ownAttempts(facts));
  const goesOn = latest?.state === "open" && latest.parts.length < homework.games;
  const place = goesOn
    ? { id: latest.id, name: latest.name, firstPart: latest.parts.length }
    : { id: match.id, name: facts.pupil ?? "", firstPart: 0 };
  return { ...match, attempt: { ...place, homework: homework.logId, playedAt: excelDate(now) } };
}

/** Brings the pupil's result up to date with a game that has begun or moved on. Practice adds nothing to it. */
export function recordMatch(homework: Homework, facts: SavedFacts, match: Match): SavedFacts {
  if (!match.attempt) return facts;
  const { id, name, firstPart, playedAt } = match.attempt;
  const { attempts = [], waiting } = facts;
  const before = attempts.find((attempt) => attempt.id === id);
  const parts = [...(before?.parts.slice(0, firstPart) ?? []), ...(match.gameplay.record.parts?.(match.state) ?? [])];
  const attempt = { id, name, time: playedAt, state: stateOf(homework, match, parts.length), parts };
  return {
    ...facts,
    attempts: before ? attempts.map((other) => (other === before ? attempt : other)) : [...attempts, attempt],
    waiting: waiting?.filter((open) => open.id !== match.id),
  };
}

function stateOf(homework: Homework, match: Match, partsReached: number): Attempt["state"] {
  if (match.moves.some(isQuit)) return "quit";
  return isRunning(match) || partsReached < partCount(homework) ? "open" : "finished";
}

export const isSamePupil = (facts: SavedFacts, name: string): boolean => isSameName(facts.pupil ?? "", name);

/** Another pupil starts afresh. An attempt that is open waits for its own pupil, and open practice is dropped. */
export function changePupil(save: Save, pupil: string): Save {
  const { match, waiting = [] } = save;
  if (!isRunning(match) || isSamePupil(save, pupil)) return { ...save, pupil };
  return { ...save, pupil, match: undefined, waiting: match.attempt ? [...waiting, match] : waiting };
}

/** The game that this pupil left open when another took over. */
export const waitingMatch = (facts: SavedFacts): Match | undefined =>
  facts.waiting?.find(({ attempt }) => isSamePupil(facts, attempt?.name ?? ""));

/** Undefined until the pupil has begun. */
export function standingOf(homework: Homework, facts: SavedFacts, otherWay?: string): Standing | undefined {
  const attempts = ownAttempts(facts).map((attempt) => markAttempt(homework, attempt));
  const [latest, counted] = [last(attempts), countedAttempt(homework, attempts)];
  if (!latest || !counted) return undefined;
  if (latest.state === "open") {
    const played = `You have played ${latest.parts.filter(Boolean).length} of ${homework.games} games, and won ${latest.points}.`;
    return { text: homework.games > 1 ? played : "Your attempt is still open.", isUnderWay: true };
  }
  const counts = joined(
    " ",
    latest === counted
      ? "This attempt counts."
      : `This attempt does not count; the one that does is ${markText(counted)}.`,
    latest.daysLate > 0 && "It was late.",
  );
  const code = codeOf(homework.id, { pupil: facts.pupil ?? "", attempts: facts.attempts ?? [] });
  const marked = {
    percent: latest.percent,
    verdict: `${latest.points} of ${count(latest.possible, "point")}. ${counts}`,
    code,
    handIn: homework.handIn === undefined ? undefined : handInWith(homework.handIn, code),
    otherWay,
    toLearn: homework.words.flatMap(([word = "", hint = ""], place) => {
      // A word that was never reached is kept back, or quitting would show all the answers.
      const part = latest.parts[place];
      return part && part.answers.length > 0 && part.points < homework.assignment.pointsAfter(0)
        ? [[word, hint] as const]
        : [];
    }),
  };
  return { text: `Your mark: ${markText(latest)}. ${counts}`, isUnderWay: false, marked };
}

/** A form's pre-filled link has the word HUNCH where the answer goes. It is never looked for in the host's name. */
function handInWith(given: string, code: string): Marked["handIn"] {
  const { origin, host, pathname, search, hash } = new URL(given);
  const rest = pathname + search + hash;
  const hasCode = rest.includes(CODE_START) && code.length <= LONGEST_PASTED;
  const at = rest.lastIndexOf(CODE_START);
  const filled = at < 0 ? rest : rest.slice(0, at) + (hasCode ? code : "") + rest.slice(at + CODE_START.length);
  return { address: origin + filled, host, hasCode };
}
