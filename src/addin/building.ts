// Setting up and repairing: the sheets are built, the scores and the game are put back on them, and the player is told.

import { joined, listed } from "../core/text";
import { GAMES, layoutsOf } from "../games";
import { EMPTY_LOG } from "../log/rows";
import { logLayout } from "../log/layout";
import { info, warning } from "../play/messages";
import { BANK, bankLayout } from "../wordLists/bankLayout";
import { build, FORGET_KEPT, type BuildRequest } from "../workbook/build";
import type { Finding } from "../workbook/keeping";
import { ignoreRefusal } from "../workbook/port";
import { outdatedFault, throwIf } from "../workbook/survey";
import type { Write } from "../workbook/writing";
import { takeInSave } from "./coauthors";
import { dropDownWrites } from "./listInputs";
import { nameOlderWords } from "./olderBank";
import { logUpdate, readLogSheet, scoreWrites, withScores } from "./logging";
import { becomeReady, enterStage, requestPaint, requestSave, type AddIn } from "./state";
import type { Outcome, TaskContext } from "./tasks";

/** If some Excel refuses a decoration every time, plain boards are better than none. */
const MOST_DECORATED_ATTEMPTS = 3;

const READY = "The boards are ready. Check the settings on the sheet, then click Start Game.";

export async function buildBoards(context: TaskContext, request: BuildRequest): Promise<Outcome> {
  const { sheets } = context;
  const { needs = [], isRepair } = request;
  const { queue, play } = context.state();
  const { failure } = queue;
  const isPlain = failure?.trouble.kind === "refused" && failure.count >= MOST_DECORATED_ATTEMPTS;
  const { survey, made, findings } = await build(sheets, { ...request, isPlain });
  throwIf(outdatedFault(survey, needs));
  await takeInSave(context, survey.save);
  const isLogLost = findings.some(({ code, subject }) => code === "sheet lost" && subject === logLayout.title);
  if (isLogLost) context.update(forgetPlaceInLog);
  // From now on the buttons work as soon as the workbook opens. If Excel declines, they work once Hunch is opened.
  if (made.length > 0) sheets.workbook.loadWithWorkbook();

  if (findings.some(({ code }) => code === "list upgraded")) await nameOlderWords(sheets);
  // A board that was drawn again has only the packs in its drop-down.
  const mayHaveLists = sheets.layouts.includes(bankLayout) && !made.includes(bankLayout);
  const bank = mayHaveLists ? await sheets.read({ needs: [bankLayout], table: BANK }) : undefined;
  const dropDowns = bank?.rows ? dropDownWrites(bank, bank.rows) : [];

  const games = GAMES.filter(
    (game) =>
      sheets.layouts.includes(game.layout) &&
      !outdatedFault(survey, layoutsOf(game)) &&
      !survey.own[game.layout.key]?.isProtected,
  );
  const update = made.includes(logLayout)
    ? { log: EMPTY_LOG, writes: scoreWrites(EMPTY_LOG, games), notice: undefined }
    : logUpdate(await readLogSheet(context, games), context.state(), games);
  const shown = GAMES.find(({ layout }) => needs.includes(layout)) ?? play.match?.game ?? games[0] ?? GAMES[0];
  const writes: Write[] = [...update.writes, ...dropDowns, { kind: "activate", layout: shown.layout }];
  // The findings are kept until nothing can fail any more, or a second attempt would not know of them.
  await sheets.write(findings.length > 0 ? writes : [...writes, FORGET_KEPT]);
  if (findings.length > 0) {
    await sheets.change([FORGET_KEPT]).catch(ignoreRefusal);
  }

  const isNew = !isRepair && !context.state().handOut && made.includes(shown.layout);
  const news = isRepair ? "The boards are repaired." : isNew && READY;
  const warnings = joined(" ", ...findings.map(findingText), update.notice?.text);
  let notice = news ? info(news) : undefined;
  if (warnings) notice = warning(joined(" ", news, warnings));
  return (addIn) => [afterBuilding({ ...withScores(addIn, update.log), notice: notice ?? addIn.notice }, isNew)];
}

/** The last game went with its log. With no number to return to, it is not put back at the next start. */
function forgetPlaceInLog(addIn: AddIn): AddIn {
  const { logged } = addIn.saving.facts;
  return logged ? requestSave(addIn, { logged: { id: logged.id } }) : addIn;
}

/** A new board stops at its form. Otherwise a start that was waiting goes on, though its button may have moved. */
function afterBuilding(before: AddIn, isNew: boolean): AddIn {
  const { stage, play } = before;
  const addIn = play.match ? requestPaint(before, { painted: undefined }) : before;
  if (stage.name === "no boards" || (stage.name === "starting" && isNew)) return becomeReady(addIn);
  return stage.name === "starting"
    ? enterStage(addIn, { ...stage, request: { ...stage.request, click: undefined } })
    : addIn;
}

function findingText({ code, subject, detail }: Finding): string {
  const [first] = detail;
  switch (code) {
    case "sheet lost":
      return `The ${subject} sheet was gone, so it starts afresh.`;
    case "set aside":
      return `${subject} held cells of your own, so that sheet is kept as “${first}”.`;
    case "input lost":
      return `The cell for “${subject}” was gone, so it is ${first === undefined ? "blank" : `back at ${first}`}.`;
    case "formula lost":
      return `“${subject}” had a formula that pointed into its own sheet, and keeps just its value, ${first}.`;
    case "header sorted":
      return `The header of ${subject} had been sorted in among its rows, and is back on top.`;
    case "list upgraded":
      return "";
    case "columns lost":
      return `${subject} had lost ${listed(detail.map((header) => `its ${header} column`))}, now added again but empty.`;
  }
}
