// What a pupil can do with a homework on the page. Each of these is work for `Host.run`.

import { changePupil, isSamePupil, latestState, ownRows, placeInAttempt, waitingMatch } from "../classroom/pupilWork";
import { sourcesOf, type Homework } from "../classroom/homework";
import { GAMES } from "../games";
import { isRunning, type Match } from "../play/match";
import { warning, type Notice } from "../play/messages";
import { showMatch } from "../play/turns";
import type { Host } from "./host";

const UNPLAYABLE = warning("This homework cannot be played. Ask your teacher for a new link.");

/** Only a word homework has one. */
export const practiceGame = GAMES.find((game) => "canStart" in game);

export function takeName(host: Host, name: string): void {
  if (isSamePupil(host.facts, name)) return;
  host.adopt(changePupil({ ...host.facts, match: host.play.match }, name));
  host.store();
}

const openMatch = ({ play: { match }, facts }: Host): Match | undefined =>
  isRunning(match) && match.attempt ? match : waitingMatch(facts);

/** Goes on with the pupil's open attempt, if there is one. Open practice gives way. */
export async function startAttempt(host: Host, homework: Homework): Promise<Notice | void> {
  const dealt = await host.deal(homework.game, sourcesOf(homework));
  if (typeof dealt === "string") return UNPLAYABLE;
  host.keep(showMatch(host.play, openMatch(host) ?? placeInAttempt(homework, host.facts, dealt, new Date())));
}

/** Never while an attempt is open, since it shows the answers. */
export async function startPractice(host: Host, homework: Homework, isLearning: boolean): Promise<Notice | void> {
  if (!practiceGame) return UNPLAYABLE;
  const log = ownRows(host.facts, host.log);
  const dealt = await host.deal(practiceGame, { ...sourcesOf(homework), log, isLearning });
  if (typeof dealt === "string") return isLearning ? UNPLAYABLE : warning(dealt);
  if (latestState(host.facts) !== "open") host.keep(showMatch(host.play, dealt));
}
