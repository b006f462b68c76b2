// Drives the preview as a player would, and looks at its workbook as a checker would.

/** What the player does to the grid goes to the engine. What a check reads goes through Excel.run. */
class Preview {
  static async launch(browser, url, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
    const preview = new Preview(await context.newPage());
    await context.route(
      ({ hostname }) => hostname !== "127.0.0.1" && hostname !== "",
      (route) => {
        preview.errors.push(`A request left for ${route.request().url()}`);
        return route.abort();
      },
    );
    await preview.page.goto(`${url}?fresh`);
    await preview.loaded();
    return preview;
  }

  constructor(page) {
    this.page = page;
    this.pane = page.frameLocator("#taskpane");
    this.dialog = page.frameLocator("#dialog");
    /** Anything thrown or logged as an error, which no test expects. */
    this.errors = [];
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => this.errors.push(error.stack || String(error)));
    page.on("console", (message) => {
      // The engine checks validation when it is idle, which may be after a test has closed the workbook.
      const isOfClosedWorkbook = message.text().includes("cannot find current workbook");
      if (message.type() === "error" && !isOfClosedWorkbook) this.errors.push(message.text());
    });
  }

  /** Opens a saved workbook, or a blank one, with switches written as in a URL. */
  async open(saved, switches = "") {
    await this.page.evaluate(([book, query]) => window.preview.open(book ?? undefined, query), [saved, switches]);
    if (!/cold|editing/.test(switches)) await this.loaded();
  }

  async loaded() {
    await this.pane.locator("header").waitFor({ state: "attached" });
    await this.settled();
  }

  async setUp() {
    await this.button("Set up the boards", this.pane).click();
    await this.pane.getByRole("tab").first().waitFor();
    await this.settled();
  }

  async reloadAddIn() {
    await this.page.evaluate(() => {
      const frame = document.getElementById("taskpane");
      return new Promise((resolve) => {
        frame.addEventListener("load", resolve, { once: true });
        frame.contentWindow.location.reload();
      });
    });
    await this.loaded();
  }

  /** Waits until nothing is in flight, and the add-in has nothing more to send. */
  async settled() {
    await this.page.evaluate(async () => {
      const activity = () =>
        document.getElementById("taskpane").contentDocument.querySelector(".activity")?.textContent;
      const isQuiet = () => activity() === "" && (window.preview.host.trips.at(-1)?.endedAt ?? 0) > 0;
      const deadline = performance.now() + 60_000;
      for (let quietTicks = 0; quietTicks < 4; quietTicks = isQuiet() ? quietTicks + 1 : 0) {
        if (performance.now() > deadline) throw new Error(`The add-in is still busy: ${activity()}`);
        await new Promise((resolve) => setTimeout(resolve, 8));
      }
    });
  }

  save = () => this.page.evaluate(() => JSON.parse(JSON.stringify(window.preview.save())));
  switches = (changes) =>
    this.page.evaluate((given) => void Object.assign(window.preview.host.switches, given), changes);
  nextDraws = (...draws) => this.page.evaluate((given) => void window.preview.host.nextDraws.push(...given), draws);
  savedGame = () => this.page.evaluate(() => JSON.parse(window.preview.host.settings["hunch.game"] ?? "null"));

  async saveAsXlsx(file) {
    const downloading = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: "Save as .xlsx" }).click();
    await (await downloading).saveAs(file);
  }

  async openXlsx(file) {
    const before = await this.byHand((book) => book.getId());
    await this.page.getByLabel("Open .xlsx").setInputFiles(file);
    await this.page.waitForFunction((id) => window.preview.host.book.getId() !== id, before);
    await this.loaded();
  }

  /** The round trips that an action costs, once all is quiet again. */
  async tripsOf(action) {
    await this.settled();
    const before = await this.page.evaluate(() => window.preview.host.trips.length);
    await action();
    await this.settled();
    return this.page.evaluate((from) => window.preview.host.trips.slice(from), before);
  }

  // ---- The player

  button = (name, frame = this.dialog) => frame.getByRole("button", { name, exact: true });
  ribbon = (name) => this.page.locator("#ribbon").getByRole("button", { name }).click();
  tab = (name) => this.pane.getByRole("tab", { name }).click();
  box = (frame = this.dialog) => frame.getByLabel("Your guess");
  status = (frame = this.dialog) => frame.getByRole("status").innerText();
  prompt = (frame = this.dialog) => frame.locator("#prompt").innerText();
  closeDialog = () => this.page.getByLabel("Close the dialog").click();
  closePane = () => this.page.getByLabel("Close the pane").click();
  told = (text, frame = this.pane) => frame.getByText(text).first().waitFor();

  /** Starts a game from the ribbon, with these as its first draws, and waits for its prompt. */
  async start(game, ...draws) {
    await this.nextDraws(...draws);
    await this.ribbon(game);
    await this.box().waitFor();
    await this.settled();
  }

  /** Types a guess, and gives the response. */
  async guess(text, frame = this.dialog) {
    const status = frame.getByRole("status");
    await status.evaluate((region) => region.firstElementChild?.setAttribute("data-old", ""));
    await this.box(frame).fill(String(text));
    await this.box(frame).press("Enter");
    return status.locator("p:not([data-old])").innerText();
  }

  async play(...guesses) {
    for (const guess of guesses) await this.guess(guess);
    await this.settled();
  }

  async winNumberGame() {
    await this.start("Number Game", 7);
    await this.play(7);
    await this.button("Close").click();
  }

  async repair() {
    await this.ribbon("Repair");
    await this.told("The boards are repaired");
    await this.settled();
  }

  /** Runs a function of the engine's workbook, as the player's own hand on the grid. */
  byHand = (act, ...values) =>
    this.page.evaluate(
      `(async () => { const result = await (${act})(preview.host.book, ...${JSON.stringify(values)}); return result?.constructor?.name?.startsWith("F") ? null : result; })()`,
    );

  /** The same, with a sheet before the workbook. */
  onSheet = (name, act, ...values) =>
    this.byHand(`(book, ...values) => void (${act})(book.getSheetByName("${name}"), book, ...values)`, ...values);

  show = (sheet) => this.byHand((book, name) => void book.getSheetByName(name).activate(), sheet);

  async clickCell(name, options) {
    const { x, y } = await this.byHand(async (book, wanted) => {
      const [title, address] = book.getDefinedName(wanted).getFormulaOrRefString().split("!");
      const sheet = book.getSheetByName(title.replace(/[=']/g, "")).activate();
      await new Promise((resolve) => setTimeout(resolve, 150));
      const cell = sheet.getRange(address.split(":")[0]).getCellRect();
      const canvases = [...document.querySelectorAll("#grid canvas")].map((canvas) => canvas.getBoundingClientRect());
      const grid = canvases.sort((one, other) => other.height - one.height)[0];
      return { x: grid.x + cell.x + 20, y: grid.y + cell.y + 12 };
    }, name);
    await this.page.mouse.click(x, y, options);
  }

  // ---- The checker

  /** Runs a function of an Excel context in the pane's frame. */
  excel = (act, ...values) =>
    this.page.frame("taskpane").evaluate(`Excel.run((context) => (${act})(context, ...${JSON.stringify(values)}))`);

  /** Sets named inputs. A list fills a column from its top. */
  set = (inputs) =>
    this.excel(async (context, given) => {
      for (const [name, value] of Object.entries(given)) {
        const rows = [value].flat().map((cell) => [cell]);
        context.workbook.names.getItem(name).getRange().getCell(0, 0).getAbsoluteResizedRange(rows.length, 1).values =
          rows;
      }
    }, inputs);

  cell = (name) =>
    this.excel(async (context, wanted) => {
      const range = context.workbook.names.getItem(wanted).getRange().load("values");
      await context.sync();
      return range.values[0][0];
    }, name);

  /** The rows beneath a table's header, down to the last one in use. */
  table = (name, depth = 2000) =>
    this.excel(
      async (context, wanted, rows) => {
        const header = context.workbook.names.getItem(wanted).getRange();
        const body = header
          .getOffsetRange(1, 0)
          .getResizedRange(rows - 1, 0)
          .load("values");
        await context.sync();
        return body.values.slice(0, body.values.findLastIndex((row) => row.some((cell) => cell !== "")) + 1);
      },
      name,
      depth,
    );

  /** Writes rows beneath a table's header, with text as text. */
  async fill(name, rows, at = 0) {
    for (let from = 0; from < rows.length; from += 5000) {
      await this.excel(
        async (context, wanted, given, offset) => {
          const first = context.workbook.names
            .getItem(wanted)
            .getRange()
            .getCell(0, 0)
            .getOffsetRange(offset + 1, 0);
          const values = given.map((row) => row.map((cell) => (typeof cell === "string" && cell ? `'${cell}` : cell)));
          first.getAbsoluteResizedRange(given.length, given[0].length).values = values;
        },
        name,
        rows.slice(from, from + 5000),
        at + from,
      );
    }
  }

  /** The log's rows as objects, by header. */
  async log() {
    const headers = await this.excel(async (context) => {
      const header = context.workbook.names.getItem("GameLog").getRange().load("values");
      await context.sync();
      return header.values[0];
    });
    return (await this.table("GameLog")).map((row) => Object.fromEntries(row.map((cell, at) => [headers[at], cell])));
  }

  cellsOf = (sheet) => this.byHand((book, name) => book.getSheetByName(name).getDataRange().getValues(), sheet);

  sheets = () =>
    this.byHand((book) =>
      book.getSheets().map((sheet) => `${sheet.getSheetName()}${sheet.isSheetHidden() ? " (hidden)" : ""}`),
    );
  activeSheet = () => this.byHand((book) => book.getActiveSheet().getSheetName());
}

module.exports = { Preview };
