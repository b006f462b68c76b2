// Two co-authors take turns at random games, commands and edits, while Excel fails, hangs and reloads at random.
// What must hold is worked out from what they were told, not from Hunch's own state.
// GAMES=10000 npm test -- randomFaults  plays the long version.

const fc = require("fast-check");
const { gradeLog } = require("../../src/classroom/grading");
const { GAMES } = require("../../src/games");
const { readLog } = require("../../src/log/rows");
const { addWords, replaceBank, swapBanks } = require("../../src/teach/bank");
const { resetScores } = require("../../src/teach/scores");
const { repair } = require("../../src/addin/commands");
const { entryOf } = require("../../src/wordLists/bank");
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
  /** The lists that the bank and the old bank must hold. */
  banks = [listNumbered(0), undefined];
  listsMade = 0;
  /** The game that the player had before them when they sat down, which the other may have ended since. */
  staleId;

  constructor(book, random) {
    const below = (limit) => random.next().value % limit;
    Object.assign(this, { book, below, pick: (items) => items[below(items.length)] });
    book.set({ Low: 1, High: 5, Cheating: "On", PlayerNames: ["Ada", "Bo"], MultiHigh: 3, TeamMinutes: 1 });
    book.rearrange("Word Bank", () => entriesOf(this.banks[0]).map(Object.values));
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
    expect([this.player.isBusy(), this.player.bugs]).toEqual([false, []]);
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
    const text = String(view.game.prompt.clues ? pick(this.banks[0]) : 1 + this.below(5));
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

  /** A list command must happen whole or not at all, and whole if the teacher was told so. */
  async changeBank() {
    await this.calm();
    const [bank, old] = this.banks;
    const fresh = listNumbered(++this.listsMade);
    const [task, wanted] = this.pick([
      [replaceBank(entriesOf(fresh)), [fresh, bank]],
      [addWords(entriesOf(fresh.slice(0, 1))), [[...bank, fresh[0]], old]],
      ...(old ? [[swapBanks(), [old, bank]]] : []),
    ]);
    this.player.mishap = this.mishap;
    this.book.switches.protectedSheet = this.pick(["Word Bank", "", "", "", ""]);
    this.command(this.player.teachTask(task));
    await this.pause();
    if (this.below(3) === 0) await this.reload();
    await this.calm();
    const [before, after] = [this.banks, wanted].map((pair) => pair.map((words) => words?.toSorted()));
    const wasTold = /bank now has|bank is back/.test(this.player.notices());
    expect(wasTold ? [after] : [before, after]).toContainEqual(this.banksFound());
    this.banks = this.banksFound();
  }

  banksFound = () =>
    ["hunch_wordbank", "hunch_oldwordbank"].map((name) =>
      this.book.names.has(name)
        ? this.book
            .table(name)
            .map(([word]) => word)
            .sort()
        : undefined,
    );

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
      expect(rows.map(({ Part }) => Part).sort()).toEqual(rows.map((_, at) => `${at + 1} of ${rows.length}`));
      if (!["Word", "Practice"].includes(rows[0].Game)) {
        expect(rows.reduce((all, { Tries }) => all + Tries, 0)).toBe(guessesIn(this.endings.get(id)));
      }
    }
    const { flags } = await gradeLog(readLog(this.book.table("GameLog"), GAMES), GAMES);
    expect(flags.filter((flag) => !flag.includes("the row before it is missing"))).toEqual([]);
    expect(this.banksFound()).toEqual(this.banks.map((words) => words?.toSorted()));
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
