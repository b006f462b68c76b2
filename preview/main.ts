// The preview's page: a ribbon, a real spreadsheet, and the add-in's own pages running on Microsoft's Office.js.

import { IUndoRedoService } from "@univerjs/presets";
import { connect } from "./bridge";
import { dialogWindow } from "./dialogWindow";
import { element } from "./element";
import { openBook, showTextFormats, startEngine } from "./engine";
import { twinNamesOnCopy } from "./excel/names";
import { watchGrid } from "./gridEvents";
import { blankBook, type Host, type SavedBook } from "./host";
import { EVENT, wrapped, type Connection } from "./protocol";
import { buildRibbon } from "./ribbon";
import { keepWhenLeaving, storedBook } from "./storage";
import { switchesFrom } from "./switches";
import "./preview.css";

const query = new URLSearchParams(location.search);
const first = storedBook(query.has("fresh"));
const { engine, services } = startEngine(element("grid"));
const paneFrame = element("taskpane") as HTMLIFrameElement;
let pane: Connection | undefined;

const host: Host = {
  engine,
  book: openBook(engine, first.book),
  settings: first.settings,
  switches: switchesFrom(query),
  trips: [],
  nextDraws: [],
  showPane: (isShown) => (element("pane").hidden = !isShown),
  openFile,
  groupUndo: () => services.get(IUndoRedoService).beginUndoRedoGroup(host.book.getId(), crypto.randomUUID(), "append"),
};
const dialog = dialogWindow(host);
showTextFormats(services);
twinNamesOnCopy(host);

const save = (): SavedBook => ({
  book: host.book.save(),
  settings: host.settings,
  activeSheet: host.book.getActiveSheet().getSheetId(),
});

/** The workbooks that were left for another, the latest last. */
const left: SavedBook[] = [];

function switchTo(book: SavedBook): void {
  const { switches } = host;
  preview.open(book, switches.laptop ? "laptop" : "");
  Object.assign(host.switches, { latency: switches.latency, theme: switches.theme });
  element("back").hidden = left.length === 0;
}

async function openFile(bytes: Uint8Array): Promise<void> {
  const book = await (await import("./openXlsx")).bookIn(bytes).catch(() => undefined);
  if (!book) {
    return void (element("about").textContent = "That file is not an .xlsx workbook that the preview can open.");
  }
  left.push(structuredClone(save()));
  switchTo(book);
}

function startAddIn(): void {
  paneFrame.src = "taskpane.html";
}

async function pressRibbon(command: string | undefined): Promise<void> {
  if (!paneFrame.src.endsWith(".html")) startAddIn();
  if (!command) return host.showPane(true);
  while (!pane?.handlerFor(EVENT.command)) await new Promise((resolve) => setTimeout(resolve, 20));
  pane.handlerFor(EVENT.command)?.(
    EVENT.command,
    wrapped([command, command, JSON.stringify({ source: { id: command } })]),
  );
}

function begin(): void {
  const { cold, hiddenPane, laptop } = host.switches;
  document.body.classList.toggle("laptop", laptop);
  host.showPane(!cold && !hiddenPane);
  if (!cold) startAddIn();
}

/** The pages reach the stand-in through this, and so do tests. */
const preview = {
  host,
  save,
  /** The server puts a call to this before Office.js in each of the add-in's pages. */
  externalFor(page: Window) {
    const isDialog = page !== paneFrame.contentWindow;
    const connection = connect(host, dialog, page, isDialog);
    if (isDialog) dialog.adopt(connection);
    else pane = connection;
    if (!isDialog) dialog.loseOpener();
    return connection.external;
  },
  /** Closes the workbook and opens another, as a reload of the whole page would, only faster. */
  open({ book, settings }: SavedBook = blankBook(), switches = "") {
    dialog.close();
    paneFrame.src = "about:blank";
    pane = undefined;
    engine.disposeUnit(host.book.getId());
    Object.assign(host, {
      book: openBook(engine, { ...book, id: undefined }),
      settings,
      switches: switchesFrom(new URLSearchParams(switches)),
    });
    host.trips.length = host.nextDraws.length = 0;
    begin();
  },
};
Object.assign(window, { preview });

watchGrid(host, (payload) => pane?.handlerFor(EVENT.workbook)?.(EVENT.workbook, payload));
void buildRibbon((command) => void pressRibbon(command));
element("pane-close").addEventListener("click", () => host.showPane(false));
element("save").addEventListener("click", () => void import("./xlsx").then(({ download }) => download(host.book)));
element("back").addEventListener("click", () => switchTo(left.pop() ?? blankBook()));
element("open").addEventListener("change", ({ target }) => {
  const picker = target as HTMLInputElement;
  void picker.files?.[0]?.arrayBuffer().then((buffer) => openFile(new Uint8Array(buffer)));
  picker.value = "";
});
// Tab never leaves the grid, so F6 takes the keyboard to the pane.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "F6") return;
    event.preventDefault();
    paneFrame.contentWindow?.focus();
  },
  true,
);

// A reload should find the workbook again, not another fresh one.
const hasFile = query.has("file");
query.delete("fresh");
query.delete("file");
history.replaceState(null, "", query.size > 0 ? `?${query}` : location.pathname);

const stage = engine.addEvent(engine.Event.LifeCycleChanged, (change) => {
  if (change.stage !== engine.Enum.LifecycleStages.Rendered) return;
  stage.dispose();
  host.book.getSheetBySheetId(first.activeSheet ?? "")?.activate();
  keepWhenLeaving(save, () => {
    element("about").textContent = "This workbook is too large to outlive a reload. Save it as .xlsx.";
  });
  begin();
  if (hasFile) void fetch("workbook.xlsx").then(async (file) => openFile(new Uint8Array(await file.arrayBuffer())));
});
