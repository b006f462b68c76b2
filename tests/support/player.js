// One person with Hunch open on a workbook in memory. Their clock moves only when a test says so.

const { GAMES } = require("../../src/games");
const { repair, setUp } = require("../../src/addin/commands");
const { startSession } = require("../../src/addin/session");
const { nextTask } = require("../../src/addin/scheduling");
const { prepareForStudents } = require("../../src/teach/commands");
const { asAddInTask } = require("../../src/teach/task");
const { MemoryBook } = require("./memoryBook");
const { memoryWorkbook } = require("./memoryWorkbook");

const flush = () => new Promise(setImmediate);
const NEVER = new Promise(() => {});

/** Co-authors share it. */
let time = Date.UTC(2026, 0, 1);

const gameOf = (id) => GAMES.find((game) => game.id === id);

class Player {
  /** Values for RANDBETWEEN to give. After them it gives the low end of each span. */
  draws = [];
  /** Each round trip, as a list of calls. */
  batches = [];
  effects = [];
  /** What the Teach side has learnt. */
  teaching = {};
  warnings = [];
  /** Bugs that Hunch logged, which no test expects unless it takes them out. */
  bugs = [];
  timers = new Set();

  constructor(book) {
    this.book = book;
    this.load();
  }

  static async opening(book) {
    const player = new Player(book);
    await player.wait();
    return player;
  }

  draw = ({ low }) => this.draws.shift() ?? low;

  /** Loads the add-in. Whatever page it replaces is heard from no more. */
  load() {
    const page = (this.page = {});
    const isLive = () => this.page === page;
    const excel = {
      batches: this.batches,
      draw: (span) => this.draw(span),
      mishap: (calls) => (isLive() ? this.mishap?.(calls) : { wait: NEVER }),
    };
    const dispatch = startSession({
      workbook: memoryWorkbook(this.book, excel),
      console: { warn: (...told) => this.warnings.push(told), error: (...told) => this.bugs.push(told) },
      now: () => new Date(++time),
      after: (delay, act) => {
        const timer = { due: time + delay, act };
        this.timers.add(timer);
        return () => this.timers.delete(timer);
      },
      prepareForStudents,
      show: (addIn, view) => isLive() && Object.assign(this, { addIn, view }).onShow?.(),
      perform: (effect) => {
        if (isLive()) this.effects.push(effect);
        if (effect === "open dialog") queueMicrotask(() => dispatch(this.dialogAnswer ?? { type: "dialog ready" }));
      },
    });
    Object.assign(this, { dispatch, excel });
  }

  /** Lets Excel answer, and then lets time pass. */
  async wait(milliseconds = 0) {
    await flush();
    if (milliseconds === 0) return;
    time += milliseconds;
    for (const timer of [...this.timers]) if (timer.due <= time && this.timers.delete(timer)) timer.act();
    await flush();
  }

  isBusy = () => this.addIn.stage.name === "loading" || nextTask(this.addIn) !== undefined;

  /** The game's phase if it is on show, and otherwise the add-in's stage. */
  phase = () => (this.addIn.stage.name === "ready" ? this.addIn.play.phase : this.addIn.stage.name);

  /** Where the game is shown. */
  place = () => this.addIn.display.place.name;

  /** Waits through as many retries as it takes, within reason. */
  async settle() {
    await this.wait();
    for (let retries = 0; retries < 8 && this.isBusy(); retries++) await this.wait(1500);
  }

  send(event) {
    this.dispatch(event);
    return this.wait();
  }

  reload() {
    this.load();
    return this.wait();
  }

  /** As from the ribbon. */
  start(id = "Number", ...draws) {
    this.draws = draws;
    return this.send({ type: "start", game: gameOf(id), source: "elsewhere" });
  }

  /** Clicks the first cell of a name, which raises both of Excel's events unless only one is given. */
  click(name, events = [false, true]) {
    const { sheet, area } = this.book.named(name);
    const cell = { ...area, height: 1, width: 1 };
    for (const isByPointer of events) this.excel.click({ sheetId: sheet.id, area: cell, isByPointer });
    return this.wait();
  }

  async play(...guesses) {
    for (const guess of guesses) await this.send({ type: "guess", turn: this.view.turn, text: String(guess) });
  }

  async press(...actions) {
    for (const action of actions) await this.send({ type: "press", turn: this.view.turn, action });
  }

  async do(task) {
    this.dispatch({ type: "task", task, source: "pane" });
    await this.settle();
  }

  teachTask = (task) =>
    asAddInTask(task, { known: () => this.teaching, learn: (news) => Object.assign(this.teaching, news) });
  teach = (task) => this.do(this.teachTask(task));
  repair = () => this.do(repair());
  closeDialog = () => this.send({ type: "dialog closed" });

  async winNumberGame() {
    await this.start("Number", 7);
    await this.play(7);
  }

  /** Has the next batches go as given, and then the rest go well. */
  failing(...mishaps) {
    this.mishap = () => mishaps.shift();
  }

  /** Holds up the next batch, and gives the function that lets it go. */
  hanging() {
    let release;
    this.failing({ wait: new Promise((resolve) => (release = resolve)) });
    return () => {
      release();
      return this.wait();
    };
  }

  async batchesOf(action) {
    const before = this.batches.length;
    await action();
    return this.batches.slice(before);
  }

  notices = () => this.view.notices.map(({ text }) => text).join(" ");
  prompt = () => this.view.game?.prompt;
}

let boards;

/** A workbook with the boards as they are when newly set up. */
async function newBook() {
  if (!boards) await (await Player.opening((boards = new MemoryBook()))).do(setUp());
  return boards.copy();
}

/** Gives each test of a file a new workbook and a player. `take` receives them. */
function withPlayer(take) {
  let player;
  beforeEach(async () => take((player = await Player.opening(await newBook())), player.book));
  afterEach(() => expect(player.bugs).toEqual([]));
}

/**
 * Runs `act` once for every place at which it can be cut short: after each call of each batch that changes something,
 * or after every `stride`th. The batch fails there; `then` takes it from that point.
 */
async function atEveryCut({ prepare, act, then, stride = 1 }) {
  const untroubled = await prepare();
  const batches = await untroubled.batchesOf(() => act(untroubled));
  for (const [index, calls] of batches.entries()) {
    const isMilestone = ([method, change]) => method === "change" && /name|sheet|title|setting/.test(change.kind);
    const cuts = [...calls.keys(), calls.length].filter(
      (made) =>
        made === 0 || (calls[made - 1][0] === "change" && (made % stride === 0 || isMilestone(calls[made - 1]))),
    );
    for (const made of cuts) {
      const player = await prepare();
      const after = then.isReloaded ? [{ wait: NEVER }] : [];
      player.failing(...Array(index), { failAt: made / calls.length }, ...after);
      await act(player);
      player.mishap = undefined;
      if (then.isReloaded) await player.reload();
      await player.settle();
      await then.check(player, `batch ${index}, after ${JSON.stringify(calls[made - 1])?.slice(0, 150)}`);
      expect(player.bugs).toEqual([]);
    }
  }
}

const cellsWritten = (calls) =>
  calls.flatMap(([, change]) => (change?.kind === "values" ? change.rows.flat() : [])).length;

const drawsIn = (calls) => calls.filter(([method]) => method === "randBetween").map(([, { low, high }]) => [low, high]);

module.exports = { atEveryCut, cellsWritten, drawsIn, gameOf, newBook, Player, withPlayer };
