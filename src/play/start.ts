// Starting a game: from a click or a request, through the settings and the draw, to the first prompt.

import { areaOf, isInside } from "../core/address";
import type { Game } from "../core/game";
import type { Layout, Paint } from "../core/layout";
import type { Inputs } from "../core/settings";
import { LIMITS } from "../core/limits";
import { last } from "../core/lists";
import { grouped, joined } from "../core/text";
import { BUTTON_LABEL } from "../core/wording";
import { GAMES, layoutsOf } from "../games";
import { reportLayout } from "../log/report";
import { excelDate, newId } from "../log/format";
import { readLog } from "../log/rows";
import { LOG } from "../log/layout";
import type { Click } from "../workbook/port";
import type { Contents } from "../workbook/sheets";
import { protectionFault, throwIf } from "../workbook/survey";
import type { Write } from "../workbook/writing";
import { takeInSave } from "./coauthors";
import { readName, setUp, showBoard } from "./commands";
import { addToLog, ownRows, readLogSheet } from "./logging";
import { atRest, inPhase, NO_CHANGE, queued, toBePainted, toBeSeen, inView, withMatch } from "./model";
import type { Model, Outcome, Starting, StartRequest, Step, Task, TaskContext } from "./model";
import { noticeOf, warning } from "./notices";
import { hasGuesses, isRunning, isUnsettled, leavesRecord, postingOf, type Match } from "../save";
import { readUsed, wipeWrites } from "./writer";

/** The id's share of the draws. */
const ID_DRAW = { low: 0, high: 36 ** 4 - 1 };

/** One click usually raises two events, up to this many milliseconds apart. */
const ECHO_WITHIN = 2000;

const LOG_FULL = `The Game Log is full: its limit is ${grouped(LIMITS.logRows)} rows. Save a copy, then delete some rows.`;

const NAME_FIRST = warning("Type your name in the pane first.");

export function requestStart(before: Model, asked: StartRequest, notes: readonly string[] = []): Step {
  const { phase, failure, tasks, homework } = before;
  // In a hand-out, every way to start leads to the homework.
  const mayPractise = asked.game.sequel?.to === homework?.game && !homework?.standingIn(before.save)?.isUnderWay;
  const request = homework && asked.game !== homework.game && !mayPractise ? { game: homework.game } : asked;
  const model = { ...before, notice: undefined };
  const waiting = (next: Model): Step => (failure ? toBeSeen(next) : [next]);
  if (phase.name === "loading") return waiting({ ...model, phase: { ...phase, request } });
  if (phase.name === "no boards") return waiting(queued(model, setUp(layoutsOf(request.game))));
  if (homework && !model.save.pupil) return [{ ...model, notice: NAME_FIRST }, "show pane"];
  // People double-click, and start in two places at once. Only a start that is stuck gives way to another.
  if ((phase.name === "starting" || tasks.some(({ isUrgent }) => isUrgent)) && !failure) return [before];
  return askFirst(model, request) ?? waiting(inPhase(model, { name: "starting", request, notes }));
}

/** A start never ends another game without asking. */
function askFirst(model: Model, request: StartRequest): Step | undefined {
  const { match } = model.save;
  // In a hand-out, only an attempt is worth asking about. Practice gives way.
  const isInTheWay = isRunning(match) && (model.homework ? match.homework !== undefined : leavesRecord(match));
  const about = model.unreadable ? "the unreadable game" : isInTheWay && "the open game";
  return about ? toBeSeen(inPhase(model, { name: "asking", question: { about, request } })) : undefined;
}

export const start = (phase: Starting): Task => ({
  activity: "Starting…",
  async run(context) {
    const { request } = phase;
    const { id, layout, sequel } = request.game;
    const gameplay = await request.game.loadGameplay();
    const { rules, board, presenter } = gameplay;
    // While Excel is slow to answer, the player may ask for another game.
    const unlessOvertaken =
      (outcome: Outcome): Outcome =>
      (model) =>
        model.phase === phase ? outcome(model) : [model];

    // Read the settings.
    const found = await readSettings(context, request, board.deck?.table);
    if (!found) return unlessOvertaken((model) => [atRest(model)]);
    const model = context.model();
    if (askFirst(model, request)) return unlessOvertaken((now) => askFirst(now, request) ?? [now]);
    // A co-author's last game may need settling. The start follows that.
    if (model.phase !== phase || isUnsettled(model.save.match)) return NO_CHANGE;

    const { homework, save } = model;
    const waiting = save.waiting?.find(({ attempt }) => homework?.isSameName(attempt?.name ?? "", save.pupil ?? ""));
    if (waiting) return unlessOvertaken((now) => begun(now, waiting, context.now(), undefined));

    // Check them.
    const log = sequel && ownRows(model, readLog((await readLogSheet(context, [])).rows, GAMES));
    const plan = rules.plan({ ...(model.homework?.sources ?? found), carried: model.save.carried[id] ?? 0, log });
    if (found.searched.length >= LIMITS.logRows) return unlessOvertaken(refused(phase, LOG_FULL));
    if (!plan.ok) return unlessOvertaken(refused(phase, presenter.explain(plan.problem)));

    // Clear the board's output and draw the game's chance, in one batch.
    const clearing: Write[] = [
      ...wipeWrites(request.game, gameplay, presenter.explain(plan.value.opening)),
      // A double click opens the button's cell for editing, and what is typed next goes into it.
      { kind: "cell", name: layout.button.name, cell: BUTTON_LABEL },
      ...inputWrites(layout, model.homework?.sources.inputs),
      { kind: "activate", layout },
    ];
    context.update((now) => ({ ...now, painted: undefined }));
    const { drawn } = await context.sheets.write(clearing, [...plan.value.draws, ID_DRAW]);

    // Ask for the first guess.
    const setup = plan.value.setUp(drawn.slice(0, -1));
    const notes = [...phase.notes, ...plan.value.notes.map((note) => presenter.explain(note))];
    const gameId = newId(context.now(), last(drawn));
    const match = {
      game: request.game,
      gameplay,
      id: gameId,
      setup,
      moves: [],
      state: rules.begin(setup),
      notes,
      ...(homework &&
        !sequel && {
          homework: homework.logId,
          attempt: homework.attemptFor(save, gameId),
          playedAt: excelDate(context.now()),
        }),
      isSettled: false,
    };
    return unlessOvertaken((now) => begun(now, match, context.now(), gameplay.board.blank));
  },
});

/** The board shows what a homework sets, whatever was typed there. */
const inputWrites = ({ inputs = [] }: Layout, set: Inputs = {}): Write[] =>
  inputs.flatMap(({ name, alias = name }) =>
    (set[alias] ?? []).map(({ value }): Write => ({ kind: "cell", name, cell: value })),
  );

/** Undefined if the click that asked for the start turns out to have missed the button. */
async function readSettings(
  context: TaskContext,
  { game, click }: StartRequest,
  table?: string,
): Promise<Contents | undefined> {
  const { layout } = game;
  const lastGame = context.model().save.match;
  const read = () =>
    context.sheets.read({
      needs: layoutsOf(game),
      inputsOf: [layout, reportLayout],
      table,
      search: { table: LOG, text: lastGame?.id },
      isBeforeWriting: true,
    });
  let found = await read();
  const button = found.own[layout.key]?.button;
  if (click && button && !isInside(click.area, button)) return undefined;
  throwIf(found.fault ?? protectionFault(found, layoutsOf(game)));

  await takeInSave(context, found.save);
  if (
    lastGame?.isSettled &&
    lastGame === context.model().save.match &&
    !found.searched?.hasText &&
    postingOf(lastGame)
  ) {
    await putBack(context, lastGame);
    found = await read();
    throwIf(found.fault);
  }
  return found as Contents;
}

/** Ctrl+Z takes a game out of the log, and then unmarks what it used. */
async function putBack(context: TaskContext, match: Match): Promise<void> {
  const { deck } = match.gameplay.board;
  const used = deck && (await readUsed(context, match, deck));
  if (used?.writes.length) await context.sheets.write(used.writes);
  await addToLog(context, [match.game], postingOf(match));
}

/** A bad setting clears nothing. It is named on the board, as well as in the pane or the dialog. */
const refused =
  ({ request, notes }: Starting, reason: string): Outcome =>
  (model) => {
    const message = joined("\n", reason, ...notes);
    return [queued({ ...atRest(model), notice: warning(message) }, showBoard(request.game, message))];
  };

/** `painted` is what its board is known to show. */
function begun(before: Model, match: Match, now: Date, painted: Paint | undefined): Step {
  const { match: previous } = before.save;
  const isAbandoned = isRunning(previous) && previous.game.layout !== match.game.layout;
  const model = isAbandoned ? queued(before, wipe(previous)) : before;
  const fresh = {
    ...model,
    painted,
    usedCount: 0,
    directions: undefined,
    activeAt: now.getTime(),
    clockSince: now.getTime(),
  };
  const saved = withMatch(fresh, match, { waiting: before.save.waiting?.filter(({ id }) => id !== match.id) });
  return inView(inPhase(toBePainted(saved), { name: "playing" }));
}

/** A game that has given way to another must not seem to be waiting on its board. */
export const wipe = ({ game, gameplay }: Match): Task => ({
  activity: "",
  async run({ sheets }) {
    await sheets.write(wipeWrites(game, gameplay));
    return NO_CHANGE;
  },
});

/** The pane asks for a name after a game, until it is given or declined. */
export const asksForName = ({ save: { match, hasAskedName }, playerName }: Model): boolean =>
  playerName === "" && !hasAskedName && match?.isSettled === true && hasGuesses(match) && !match.game.isProjected;

export function onClick(model: Model, click: Click, now: Date): Step {
  const game = GAMES.find(({ layout }) => model.survey?.own[layout.key]?.id === click.sheetId);
  const isOnReport = model.survey?.own[reportLayout.key]?.id === click.sheetId;
  if (!game) return [isOnReport && asksForName(model) && !click.isByPointer ? queued(model, readName) : model];
  // A button that has lost its name is most likely where it was put, and a start will say what is wrong.
  const button = model.survey?.own[game.layout.key]?.button ?? areaOf(game.layout.button.at);
  if (!isInside(click.area, button)) return [click.isByPointer ? queued(model, findButton(game, click)) : model];

  const press = { time: now.getTime(), isByPointer: click.isByPointer };
  const { lastPress } = model;
  const isEcho = lastPress?.isByPointer === !press.isByPointer && press.time - lastPress.time < ECHO_WITHIN;
  if (isEcho) return [{ ...model, lastPress: undefined }];
  return requestStart({ ...model, source: "elsewhere", lastPress: press }, { game, click });
}

/** A click that missed the button's last known place may have hit its new one. Only that one name is looked up. */
const findButton = (game: Game, click: Click): Task => ({
  activity: "",
  async run({ sheets }) {
    const button = await sheets.findButton(game.layout.button);
    if (button && !isInside(click.area, button)) return NO_CHANGE;
    if (button) return (model) => requestStart({ ...model, source: "elsewhere" }, { game });
    const { fault } = await sheets.read();
    return (model) => [fault ? { ...model, notice: noticeOf(fault) } : model];
  },
});
