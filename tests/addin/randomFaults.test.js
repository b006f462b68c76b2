// Two co-authors take turns at random games, commands and edits, while Excel fails, hangs and reloads at random.
// What must hold is worked out from what they were told, not from Hunch's own state.
// GAMES=10000 npm test -- randomFaults  plays the long version.

const fc = require("fast-check");
const { gradeLog } = require("../../src/classroom/grading");
const { GAMES } = require("../../src/games");
const { readLog } = require("../../src/log/rows");
const { addList, deleteList, renameList } = require("../../src/teach/lists");
const { resetScores } = require("../../src/teach/scores");
const { repair } = require("../../src/addin/commands");
const { bankRowOf, entryOf, readBank } = require("../../src/wordLists/bank");
const { listsIn } = require("../../src/wordLists/lists");
const { newBook, Player } = require("../support/player");

const GAME_COUNT = Number(process.env.GAMES ?? 300);
const GAMES_PER_RUN = 10;

const listNumbered = (number) => [..."abcd"].map((letter) => `${letter.repeat(3)}${number}`);
const entriesOf = (words) => words.map((word) => entryOf([word, `hint ${word}`]));
const guessesIn = (moves) => moves.filter((move) => !move.leave && move.act !== "time up").length;

class Classroom {
  /** By game id: how it ended, as its player last saw, and how many guesses they saw taken. */
  endings = new Map();
  /** The games that a user took out of the log, and the game that each No. was given to. */
  undone = new Set();
  numbers = new Map();
  /** The words that each list must hold, by its name. */
  lists = { First: listNumbered(0) };
  listsMade = 0;
  /** The game that the player had before them when they sat down, which the other may have ended since. */
  staleId;

  constructor(book, random) {
    const below = (limit) => random.next().value % limit;
    Object.assign(this, { book, below, pick: (items) => items[below(items.length)] });
    book.set({ Low: 1, High: 5, Cheating: "On", PlayerNames: ["Ada", "Bo"], MultiHigh: 3, TeamMinutes: 1 });
    book.rearrange("Word Bank", () => entriesOf(this.lists.First).map((entry) => bankRowOf(entry, "First")));
    book.set({ List: "First", TeamList: "First" });
    this.people = [new Player(book), new Player(book)];
    for (const person of this.people) {
      person.draw = ({ low, high }) => low + below(high - low + 1);
      person.onShow = () => person.notices().includes("does not count") && this.takeBack?.();
    }
    [this.player] = this.people;
  }

  mishap = () =>
    this.pick([
      ...Array(8).fill(() => ({})),
      () => ({ failAt: this.below(21) / 20 }),
      () => ({ failAt: 1 }),
      () => ({ wait: new Promise((resolve) => (this.release = resolve)) }),
    ])();

  /** Lets time pass, which is sometimes longer than the watchdog waits. */
  async pause() {
    await this.player.wait(this.pick([0, 0, 200, 2000, 9000]));
    if (this.below(2) === 0) this.release?.();
    await this.player.wait();
  }

  /** Excel behaves until nothing is left to do. */
  async calm() {
    this.player.mishap = undefined;
    this.book.switches = {};
    this.release?.();
    await this.player.settle();
    if (this.player.notices().includes("Repair ")) await this.player.repair();
    expect(this.player.isBusy()).toBe(false);
    expect(this.player.bugs).toEqual([]);
  }

  /** A player who reloads on an unsaved ending was warned, and goes on from the last saved guess. */
  async reload() {
    this.noteTheLog();
    const { match } = this.book.savedGame() ?? {};
    const isSaved = (id) => this.numbered(id) || (match?.id === id && match?.endedAt);
    if (this.player.view.activity !== "") {
      for (const id of [this.staleId, this.player.addIn.play.match?.id]) if (!isSaved(id)) this.endings.delete(id);
    }
    this.release = undefined;
    await this.player.reload();
  }

  numbered = (id) => [...this.numbers.values()].includes(id);

  /** The first ending stands, unless the player is then told that a co-author had played on. */
  noteEnding({ id, moves }) {
    const earlier = this.endings.get(id);
    if (earlier && guessesIn(earlier) > 0) return;
    this.endings.set(id, moves);
    if (id === this.staleId) this.takeBack = () => (earlier ? this.endings.set(id, earlier) : this.endings.delete(id));
  }

  async move() {
    const { player, pick } = this;
    const { view } = player;
    const { match } = player.addIn.play;
    if (view.question) {
      const answer = pick(["yes", "no"]);
      if (answer === "yes") this.noteEnding(match);
      return player.press(answer);
    }
    if (!view.game || view.game.isOver) {
      this.book.set({ Guesses: 1 + this.below(3), Rounds: 1 + this.below(3), Coach: pick(["On", "Off"]) });
      return player.start(pick(GAMES).id);
    }
    const text = String(view.game.prompt.clues ? pick(Object.values(this.lists).flat()) : 1 + this.below(5));
    const action = pick(["quit", view.game.canGiveUp && "give up", ...Array(12).fill(false)]);
    player.dispatch(action ? { type: "press", turn: view.turn, action } : { type: "guess", turn: view.turn, text });
    if (player.view.game?.isOver) this.noteEnding(player.addIn.play.match);
  }

  /** The other sits down once the first has stopped, and may have been looking at a game that is long over. */
  async changeSeats() {
    await this.calm();
    await this.player.closeDialog();
    this.player = this.people.find((person) => person !== this.player);
    [this.takeBack, this.staleId] = [undefined, this.player.addIn.play.match?.id];
    await this.player.wait(31_000);
  }

  /** A list command must happen whole if the teacher was told so. */
  async changeBank() {
    await this.calm();
    const [fresh, newName] = [listNumbered(++this.listsMade), `List ${this.listsMade}`];
    const name = this.pick(Object.keys(this.lists));
    const { [name]: words, ...others } = this.lists;
    const [task, wanted] = this.pick([
      [addList(newName, entriesOf(fresh)), { ...this.lists, [newName]: fresh }],
      [addList(name, entriesOf(fresh.slice(0, 1))), { ...others, [name]: [...words, fresh[0]].sort() }],
      [renameList(name, newName), { ...others, [newName]: words }],
      ...(Object.keys(others).length > 0 ? [[deleteList(name), others]] : []),
    ]);
    this.player.mishap = this.mishap;
    this.book.switches.protectedSheet = this.pick(["Word Bank", "", "", "", ""]);
    this.command(this.player.teachTask(task));
    await this.pause();
    if (this.below(3) === 0) await this.reload();
    await this.calm();
    const found = this.listsFound();
    if (/^(Added|Deleted)|is now called/.test(this.player.notices())) expect(found).toEqual(wanted);
    // Cut short, it has touched no other list, and lost no word that it was not asked to.
    expect(found).toMatchObject(others);
    const kept = Object.values(wanted)
      .flat()
      .filter((word) => !fresh.includes(word));
    expect(Object.values(found).flat()).toEqual(expect.arrayContaining(kept));
    this.lists = found;
    this.book.set({ List: this.pick(Object.keys(found)), TeamList: "All lists" });
  }

  listsFound() {
    const rows = this.book.table("Hunch_WordBank");
    const wordsOf = (name) => readBank(rows, name).words.map(({ word }) => word);
    return Object.fromEntries(listsIn(rows).map(({ name }) => [name, wordsOf(name).sort()]));
  }

  /** Ctrl+Z takes back the latest games' batches, but is not pressed on a command. */
  async undo() {
    await this.calm();
    const before = this.noteTheLog();
    for (let presses = 1 + this.below(6); presses > 0; presses--) this.book.undo();
    const after = this.noteTheLog();
    for (const id of before.keys()) if (after.get(id)?.length !== before.get(id).length) this.undone.add(id);
  }

  async sort() {
    await this.calm();
    this.book.rearrange(this.pick(["Game Log", "Word Bank"]), (rows) => rows.reverse());
  }

  command = (task) => this.player.dispatch({ type: "task", task, source: "pane" });

  async act() {
    const commanding = (act) => async () => (
      await act(),
      await this.pause(),
      await this.calm(),
      (this.book.history = [])
    );
    this.player.mishap = this.mishap;
    await this.pick([
      ...Array(30).fill(() => this.move()),
      ...Array(2).fill(() => this.changeSeats()),
      ...Array(2).fill(() => this.reload()),
      () => this.player.closeDialog(),
      () => this.player.send({ type: "skip name" }),
      () => (this.book.switches = this.pick([{ editing: true }, { protectedSheet: "Game Log" }])),
      ...Array(3).fill(() => (this.book.switches = {})),
      () => this.undo(),
      () => this.sort(),
      commanding(() => this.changeBank()),
      commanding(() => this.below(3) === 0 && this.command(repair())),
      commanding(() =>
        this.command(this.player.teachTask(resetScores(this.pick(GAMES.slice(0, 3)), new Date(this.listsMade++)))),
      ),
    ])();
    await this.pause();
    this.noteTheLog();
  }

  /** Gives each game's rows by its id. No number is ever seen on two games. */
  noteTheLog() {
    const games = new Map();
    for (const row of this.book.log().filter(({ Game }) => Game && Game !== "Reset")) {
      const id = row["Game ID"];
      if ((this.numbers.get(row["No."]) ?? id) !== id) throw new Error(`No. ${row["No."]} was used twice.`);
      this.numbers.set(row["No."], id);
      games.set(id, [...(games.get(id) ?? []), row]);
    }
    return games;
  }

  async check() {
    await this.calm();
    const stands = ([id]) => !this.undone.has(id);
    const told = [...this.endings].filter(stands).map(([id, moves]) => [id, guessesIn(moves) > 0]);
    const logged = [...this.noteTheLog()].filter(stands);
    expect(logged.map(([id]) => id).sort()).toEqual(told.flatMap(([id, hasGuesses]) => (hasGuesses ? id : [])).sort());
    for (const [id, rows] of logged) {
      expect(rows.map(({ Part }) => Part).sort()).toEqual(rows.map((_, at) => `${at + 1} of ${rows.length}`).sort());
      if (!["Word", "Practice"].includes(rows[0].Game)) {
        expect(rows.reduce((all, { Tries }) => all + Tries, 0)).toBe(guessesIn(this.endings.get(id)));
      }
    }
    const { flags } = await gradeLog(readLog(this.book.table("GameLog"), GAMES), GAMES);
    expect(flags.filter((flag) => !flag.includes("the row before it is missing"))).toEqual([]);
    expect(this.listsFound()).toEqual(this.lists);
    expect(this.book.titles().filter((title) => title.includes("making"))).toEqual([]);
  }
}

test(`${GAME_COUNT} games: the log holds just those that ended, less any undone, and no word list is lost`, async () => {
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (random) => {
      const classroom = new Classroom(await newBook(), random);
      await classroom.calm();
      while (classroom.endings.size < GAMES_PER_RUN) await classroom.act();
      await classroom.check();
    }),
    { numRuns: GAME_COUNT / GAMES_PER_RUN, endOnFailure: true },
  );
}, 3_600_000);
