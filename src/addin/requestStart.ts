// A request to start a game: it is dropped, kept for later, asked about, or let through to the start itself.

import { layoutsOf } from "../games";
import { isRunning, leavesRecord } from "../play/match";
import { warning } from "../play/messages";
import { setUp } from "./commands";
import { showUnlessInPane } from "./display";
import { learningGameOf, otherGameOn } from "./offers";
import { enterStage, type AddIn, type Next, type StartRequest } from "./state";
import { enqueue } from "./tasks";

const NAME_FIRST = warning("Type your name in the pane first.");

export function requestStart(before: AddIn, asked: StartRequest, notes: readonly string[] = []): Next {
  const { stage, queue, handOut, saving } = before;
  const request = allowedRequest(before, asked);
  const addIn = { ...before, notice: undefined };
  // If Excel is failing, the player must see why nothing happens.
  const wait = (next: AddIn): Next => (queue.failure ? showUnlessInPane(next) : [next]);
  if (stage.name === "loading") return wait({ ...addIn, stage: { ...stage, afterwards: request } });
  if (stage.name === "no boards") return wait(enqueue(addIn, setUp(layoutsOf(request.game))));
  if (handOut && !saving.facts.pupil) return [{ ...addIn, notice: NAME_FIRST }, "show pane"];
  // People double-click, and start in two places at once. Only a start that is stuck gives way to another.
  const isBusy = stage.name === "starting" || queue.tasks.some(({ isUrgent }) => isUrgent);
  if (isBusy && !queue.failure) return [before];
  return askFirst(addIn, request) ?? wait(enterStage(addIn, { name: "starting", request, notes }));
}

/** In a hand-out, every way to start leads to the homework, or to the game that is offered beside it. */
function allowedRequest(addIn: AddIn, request: StartRequest): StartRequest {
  const game = addIn.handOut?.homework.game;
  const beside = game && (request.isLearning ? learningGameOf(addIn) : otherGameOn(addIn, game));
  return !game || request.game === game || request.game === beside ? request : { game };
}

/** A start never ends another game without asking. In a hand-out, though, whatever is no attempt gives way. */
export function askFirst(addIn: AddIn, request: StartRequest): Next | undefined {
  const { match } = addIn.play;
  const ask = (about: "the open game" | "the unreadable game") =>
    showUnlessInPane(enterStage(addIn, { name: "asking", about, request }));
  if (addIn.saving.unreadable) return ask("the unreadable game");
  const isInTheWay = isRunning(match) && (addIn.handOut ? match.attempt !== undefined : leavesRecord(match));
  return isInTheWay ? ask("the open game") : undefined;
}
