// From a request to start, through the settings and the draw, to the first prompt.

import { isInside } from "../../boards/address";
import { logLayout } from "../../boards/gameLog";
import { reportLayout } from "../../boards/report";
import { GAMES, type Game } from "../../catalog";
import { LIMITS } from "../../games/limits";
import { last } from "../../games/lists";
import { refuse, type Result } from "../../games/result";
import type { Plan } from "../../games/rules";
import { grouped, joined } from "../../games/text";
import { findButton, setUp } from "../chores/boards";
import { putBack } from "../chores/records";
import { hasGuesses, isRunning, newId, postingOf } from "../match";
import type { Drawing, Model, ReadingSettings, StartRequest, Step } from "../model";
import { faultNotice, warning } from "../notices";
import { readSaved } from "../saved";
import {
  hasContents,
  protectionFault,
  type Click,
  type Contents,
  type Fault,
  type Snapshot,
  type Survey,
} from "../workbook";
import { adopting, asksForName, atRest, inPhase, queued, revised, toBeSeen, withDialog } from "./shared";

const isOnButton = ({ sheetId, area }: Click, { board }: Game, survey: Survey | undefined): boolean => {
  const sheet = survey?.sheets[board.layout.key];
  return sheet?.id === sheetId && sheet.button !== undefined && isInside(area, sheet.button);
};

/** One click usually raises two events, up to this many milliseconds apart. */
const ECHO_WITHIN = 2000;

export function onClick(model: Model, click: Click, now: Date): Step {
  const game = GAMES.find(({ board }) => model.survey?.sheets[board.layout.key]?.id === click.sheetId);
  if (!game) return [model];
  if (!isOnButton(click, game, model.survey)) return [click.isByPointer ? queued(model, findButton(click)) : model];

  const press = { time: now.getTime(), isByPointer: click.isByPointer };
  const { lastPress } = model;
  const isEcho = lastPress?.isByPointer === !press.isByPointer && press.time - lastPress.time < ECHO_WITHIN;
  if (isEcho) return [{ ...model, lastPress: undefined }];
  return onStart({ ...model, source: "elsewhere", lastPress: press }, { game, click });
}

export function onStart(before: Model, request: StartRequest, notes: readonly string[] = []): Step {
  const { phase, trouble, saved, chores } = before;
  const model = { ...before, notice: undefined };
  const waiting = (next: Model): Step => (trouble ? toBeSeen(next) : [next]);
  if (phase.name === "loading") return waiting({ ...model, phase: { ...phase, request } });
  if (phase.name === "no boards") return waiting(queued(model, setUp(request.game)));

  // People double-click, and start in two places at once. Only a start that is stuck gives way to another.
  const isStarting = phase.name === "reading settings" || phase.name === "drawing";
  if ((isStarting || chores.some(({ isUrgent }) => isUrgent)) && !trouble) return [before];

  if (model.unreadable) return toBeSeen(asking(model, "the unreadable game", request));
  if (isRunning(saved.match) && hasGuesses(saved.match)) return toBeSeen(asking(model, "the open game", request));
  return waiting(inPhase(model, { name: "reading settings", request, notes }));
}

const asking = (model: Model, about: "the open game" | "the unreadable game", request: StartRequest): Model =>
  inPhase(model, { name: "asking", question: { about, request } });

export function onSettingsRead(model: Model, snapshot: Snapshot, phase: ReadingSettings): Step {
  const { request } = phase;
  const { game, click } = request;
  if (click && !isOnButton(click, game, snapshot)) return [atRest(model)];
  if (snapshot.problem?.kind === "no boards" || snapshot.problem?.kind === "outdated") {
    return [queued(atRest(model), setUp(game))];
  }
  const fault = snapshot.problem ?? protectionFault(snapshot, sheetsWrittenBy(game));
  if (fault || !hasContents(snapshot)) return stopped(model, fault ?? { kind: "no boards" });

  // A co-author may have played since we last looked.
  const stored = readSaved(snapshot.saved);
  if (typeof stored === "string") return onStart(atRest({ ...model, unreadable: stored }), request);
  if (stored.revision > model.saved.revision) return onStart(atRest(adopting(model, stored)), request);

  const { match } = model.saved;
  const missing = snapshot.hasGame ? undefined : postingOf(match);
  const mended = match && missing ? queued(model, putBack(missing, match.game)) : model;
  const plan = planGame(game, snapshot, model);
  if (!plan.ok) {
    const message = joined("\n", plan.message, ...phase.notes);
    return [revised({ ...atRest(mended), notice: warning(message), errand: { game, message } })];
  }
  const notes = [...phase.notes, ...plan.value.notes];
  return [inPhase(mended, { name: "drawing", game, plan: { ...plan.value, notes } })];
}

const sheetsWrittenBy = ({ board }: Game) => [board.layout, ...board.otherSheets, logLayout, reportLayout];

export const stopped = (model: Model, fault: Fault): Step => toBeSeen({ ...atRest(model), notice: faultNotice(fault) });

function planGame({ rules, record }: Game, contents: Contents, { saved }: Model): Result<Plan<unknown>> {
  if (contents.logLength >= LIMITS.logRows) {
    const limit = grouped(LIMITS.logRows);
    return refuse(
      "bad setting",
      `The Game Log is full: its limit is ${limit} rows. Save a copy, then delete some rows.`,
    );
  }
  return rules.plan({ inputs: contents.inputs, bank: contents.rows, carried: saved.carried[record.label] ?? 0 });
}

export function onDrawn(model: Model, { game, plan }: Drawing, drawn: readonly number[], now: Date): Step {
  const setup = plan.setUp(drawn.slice(0, plan.draws.length));
  const state = game.rules.begin(setup);
  const match = { game, id: newId(now, last(drawn)), setup, moves: [], state, notes: plan.notes, isSettled: false };
  const hasAskedName = model.saved.hasAskedName || asksForName(model);
  const fresh = { ...model, painted: game.board.blank, directions: undefined, tally: undefined };
  return withDialog(inPhase(revised(fresh, { match, hasAskedName }), { name: "playing" }));
}
