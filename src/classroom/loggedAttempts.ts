// Pieces a result together from the Game Log and the last saved game, for a hand-out that has none: one of format 2, or
// one whose save is damaged. Pupils can edit the log, so this also says what does not add up.

import type { Answer, PlayedPart } from "../core/answers";
import type { LogRow } from "../core/game";
import { groupBy, isSame, itemAt, last } from "../core/lists";
import { isQuit } from "../core/rules";
import { tidy } from "../core/text";
import { GAMES, ownerOfBoard } from "../games";
import { dateInId, readExchanges, readPairs, RESPONSES, RESULTS } from "../log/format";
import { rowsToLog, type Match } from "../play/match";
import { isLogged, type Save } from "../save";
import type { Attempt } from "../save/result";
import { wordKey } from "../wordLists/wordKey";
import { sourcesOf, type Homework } from "./homework";

interface PlayedGame extends Attempt {
  /** Its Date is earlier than its start. */
  readonly isBackdated?: boolean;
}

interface RebuiltResult {
  readonly attempts: readonly Attempt[];
  /** The save's game, placed in its attempt so that it can be played on. */
  readonly match?: Match;
  readonly doubts: readonly string[];
}

/** A game's id has the time in Greenwich, and no clock is further behind that. */
const MOST_DAYS_BEHIND = 0.5;
const ONE_MINUTE = 1 / (24 * 60);

export async function loggedAttempts(homework: Homework, log: readonly LogRow[], save: Save): Promise<RebuiltResult> {
  const practiceIds = GAMES.filter((game) => ownerOfBoard(game) !== game).map(({ id }) => id);
  const rows = log.filter(({ game }) => !practiceIds.includes(game));
  const match = save.match?.attempt && save.match;
  // The save is coded, so where both have a game it is believed before the log.
  const logged = groupBy(rows, ({ id }) => id).map((game) => loggedGame(homework, game));
  const saved = match && savedGame(match, logged.find(({ id }) => id === match.id)?.name ?? save.pupil ?? "");
  // An id begins with its game's time, so the order does not rest on the No. column.
  const games = [...logged.filter(({ id }) => id !== match?.id).sort(byId), ...(saved ? [saved] : [])];
  const grouped = groupIntoAttempts(homework, games);
  const attempts = grouped.map((own) => attemptOf(homework, own));

  const isAsSet = await settingsCheck(homework);
  const doubts = [
    !rows.every(isAsSet) && "The Game or Settings of some rows are not as this homework sets them",
    logged.some(({ isBackdated }) => isBackdated) && "A Date in the Game Log is earlier than its game",
    match &&
      isLogged(save) &&
      !isLoggedAsSaved(match, rows) &&
      "The Game Log does not have the last game as it was saved",
  ].filter((doubt) => typeof doubt === "string");

  const latest = last(attempts);
  if (!match?.attempt || !saved || !latest) return { attempts, match: save.match, doubts };
  const attempt = {
    ...match.attempt,
    id: latest.id,
    name: latest.name,
    firstPart: latest.parts.length - saved.parts.length,
  };
  return { attempts, match: { ...match, attempt }, doubts };
}

const byId = (one: PlayedGame, other: PlayedGame): number => (one.id < other.id ? -1 : 1);

function loggedGame(homework: Homework, rows: readonly LogRow[]): PlayedGame {
  const { id, player } = itemAt(rows, 0);
  const date = Math.max(...rows.map((row) => row.date));
  const begun = dateInId(id);
  const isBackdated = date < begun - MOST_DAYS_BEHIND;
  return {
    id,
    name: player,
    time: isBackdated ? begun : date,
    state: rows.some(({ result }) => result === RESULTS.quit) ? "quit" : "finished",
    parts: rows.flatMap((row) => loggedPart(homework, row) ?? []),
    isBackdated,
  };
}

function verdictIn(response: string): Answer[1] {
  if (response === RESPONSES.right) return "right";
  return response === RESPONSES.tryAgain ? "try again" : "wrong";
}

function loggedPart({ words, assignment }: Homework, { secret, guesses }: LogRow): PlayedPart | undefined {
  const answers = readExchanges(guesses).map(([guess, response]): Answer => [String(guess), verdictIn(response)]);
  if (assignment.part === "game") return { drawn: Number(secret) || 0, answers };
  const drawn = words.findIndex(([word = ""]) => wordKey(word) === wordKey(tidy(secret)));
  return drawn < 0 ? undefined : { drawn, answers };
}

function savedGame({ id, gameplay, state, moves, endedAt, attempt }: Match, name: string): PlayedGame {
  const ending = moves.some(isQuit) ? "quit" : "finished";
  const parts = gameplay.record.parts?.(state) ?? [];
  return { id, name, time: attempt?.playedAt ?? 0, state: endedAt === undefined ? "open" : ending, parts };
}

/** As format 2 told its pupils: games follow one another, under any names, until one is quit or there are enough. */
function groupIntoAttempts(homework: Homework, games: readonly PlayedGame[]): PlayedGame[][] {
  const attempts: PlayedGame[][] = [];
  for (const game of games) {
    const latest = last(attempts);
    if (latest && latest.length < homework.games && last(latest)?.state !== "quit") latest.push(game);
    else attempts.push([game]);
  }
  return attempts;
}

function attemptOf(homework: Homework, games: readonly PlayedGame[]): Attempt {
  const { name, time, state } = itemAt(games, games.length - 1);
  const isShort = state === "finished" && games.length < homework.games;
  const parts = games.flatMap((game) => game.parts);
  return { id: itemAt(games, 0).id, name, time, state: isShort ? "open" : state, parts };
}

function isLoggedAsSaved(match: Match, log: readonly LogRow[]): boolean {
  const rows = log.filter(({ id }) => id === match.id).sort((one, other) => one.part - other.part);
  const { entries = [], date = 0 } = rowsToLog(match) ?? {};
  const guessesIn = (all: readonly { guesses: string }[]) => all.map(({ guesses }) => tidy(guesses));
  return isSame(guessesIn(rows), guessesIn(entries)) && rows.every((row) => Math.abs(row.date - date) < ONE_MINUTE);
}

/** Plays the homework's start, to see which settings every row of it should have. */
async function settingsCheck(homework: Homework): Promise<(row: LogRow) => boolean> {
  const { rules, record } = await homework.game.loadGameplay();
  const plan = rules.plan(sourcesOf(homework));
  if (!plan.ok) return () => false;
  const [entry] = record.entries(rules.begin(plan.value.setUp(plan.value.draws.map(({ low }) => low))));
  // A quoted setting, such as the Hint, is a word's own.
  const shared = Object.entries(readPairs(entry?.settings ?? "")).filter(([, value]) => !value?.startsWith('"'));
  return (row) => {
    const settings = readPairs(row.settings);
    const isTagged = row.game === homework.game.id && settings.Homework === homework.logId;
    return isTagged && shared.every(([name, value]) => settings[name] === value);
  };
}
