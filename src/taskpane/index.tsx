// The add-in's one runtime: it serves the pane, the ribbon and the boards' buttons, also while the pane is hidden.

import { render } from "preact";
import { MAIN_GAMES } from "../games";
import { repair } from "../addin/commands";
import { isDialogLarge } from "../addin/display";
import type { AddIn, Effect } from "../addin/state";
import { startSession, type Dispatch } from "../addin/session";
import type { Event } from "../addin/events";
import { prepareForStudents } from "../teach/commands";
import { officeTheme, whenInExcel } from "../excel/page";
import { applyTheme } from "../ui/theme";
import { ignoreRepeats } from "../ui/keys";
import { showPane } from "../excel/addin";
import { excelWorkbook } from "../excel/workbook";
import { dialogHost } from "./dialogHost";
import { Pane } from "./Pane";
import "./taskpane.css";
import "./teach.css";

/** Tells the next page that the player asked for the reload, and is waiting to play on. */
const RELOADED = "#reloaded";

const PREFERS_PANE = "hunch.prefersPane";

const preferenceKey = (): string => (Office.context.partitionKey ?? "") + PREFERS_PANE;

/** Whether this person likes to play in the pane. A browser may deny an add-in its storage. */
function readPrefersPane(): boolean {
  try {
    return localStorage.getItem(preferenceKey()) === "true";
  } catch {
    return false;
  }
}

function storePrefersPane(prefersPane: boolean): void {
  try {
    localStorage.setItem(preferenceKey(), String(prefersPane));
  } catch {
    // The choice then lasts until the pane is next loaded.
  }
}

function run(root: HTMLElement): Dispatch {
  const dispatch: Dispatch = (event) => session(event);
  const dialog = dialogHost(dispatch);
  const effects: Record<Effect, (addIn: AddIn) => void> = {
    "open dialog": (addIn) => dialog.open(isDialogLarge(addIn)),
    "close dialog": () => dialog.close(),
    "show pane": showPane,
    reload() {
      location.hash = RELOADED;
      location.reload();
    },
  };
  const session = startSession({
    workbook: excelWorkbook,
    console,
    prepareForStudents,
    prefersPane: readPrefersPane(),
    now: () => new Date(),
    after(milliseconds, act) {
      const timer = setTimeout(act, milliseconds);
      return () => clearTimeout(timer);
    },
    perform: (effect, addIn) => effects[effect](addIn),
    show(addIn, view) {
      storePrefersPane(addIn.display.prefersPane);
      const theme = officeTheme();
      dialog.show({ view, theme });
      applyTheme(theme);
      render(<Pane addIn={addIn} view={view} dispatch={dispatch} />, root);
    },
  });
  if (location.hash === RELOADED) {
    location.hash = "";
    dispatch({ type: "resume" });
  }
  ignoreRepeats();
  // Excel raises no event for a change of theme.
  addEventListener("focus", () => applyTheme(officeTheme()));
  return dispatch;
}

const running = new Promise<Dispatch>((resolve) => whenInExcel((root) => resolve(run(root))));

/** Excel holds back later clicks until a command has completed, so it completes at once. */
function associate(command: string, eventFor: () => Event): void {
  Office.actions.associate(command, (invocation: Office.AddinCommands.Event) => {
    invocation.completed();
    void running.then((dispatch) => dispatch(eventFor()));
  });
}

// As the module loads, since a ribbon command may be what started it.
if (typeof Office !== "undefined") {
  for (const game of MAIN_GAMES) {
    associate(`start${game.id}Game`, () => ({ type: "start", game, source: "elsewhere" }));
  }
  associate("repairBoards", () => ({ type: "task", task: repair(), source: "elsewhere" }));
}
