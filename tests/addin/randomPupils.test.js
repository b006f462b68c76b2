// Pupils play, practise, quit, pause, rename, share and copy files, hand in twice and edit their logs, all at random.
// What must hold is worked out from what each pupil was last told.
// CLASSES=500 npm test -- randomPupils  plays the long version.

const fc = require("fast-check");
const { handOut, LOG_EDITS, marksOf, paneMarksOf, pupil, WORDS } = require("../support/homework");
const { newBook, Player } = require("../support/player");

const CLASSES = Number(process.env.CLASSES ?? 15);
const ACTIONS_EACH = 12;
const NAMES = ["Ada Lee", "Bo", "Cy", "Di"];
const OTHER_SPELLINGS = { "Ada Lee": "lee, ADA", Bo: "Bö", Cy: "cy.", Di: " DI " };

/** The percentage of the attempt that counts, from the words at an attempt's end. */
const countedIn = (text) => Number([...text.matchAll(/\((\d+)%\)/g)].at(-1)[1]);

class Class {
  told = new Map();
  handedIn = [];

  constructor(random) {
    this.below = (limit) => random.next().value % limit;
    this.pick = (items) => items[this.below(items.length)];
  }

  async open(file, name) {
    const player = await pupil(file, name);
    player.draw = ({ low, high }) => low + this.below(high - low + 1);
    return player;
  }

  /** Makes one move, whatever is on show. */
  async move(player, name) {
    const { game, question } = player.view;
    if (question) await player.press(this.pick(["yes", "no"]));
    else if (player.notices().includes("Repair ")) await player.repair();
    else if (!game || game.isOver) await player.start("Word");
    else if (this.below(12) === 0) await player.press("quit");
    else await player.play(game.prompt.clues ? this.pick([...WORDS, "cahie", "no"]) : 1 + this.below(2));
    await player.settle();
    const standing = player.view.game?.standing;
    if (standing && !standing.isUnderWay) this.told.set(name, countedIn(standing.text));
    return standing?.isUnderWay === false;
  }

  async finishAnAttempt(player, name) {
    while (!(await this.move(player, name)));
  }

  async sit(player, name) {
    for (let count = 0; count < ACTIONS_EACH; count++) {
      await this.pick([
        ...Array(8).fill(() => this.move(player, name)),
        () => this.finishAnAttempt(player, name),
        () => player.start("Practice"),
        () => player.closeDialog(),
        () => player.reload(),
        () => player.wait(this.pick([60_000, 86_400_000])),
        () => player.send({ type: "name", name: this.pick([name, OTHER_SPELLINGS[name]]) }),
        () => player.send({ type: "name", name: "Typo" }).then(() => player.send({ type: "name", name })),
        () => this.handedIn.push(player.book.copy()),
        () => this.editTheLog(player.book),
      ])();
      await player.settle();
    }
    await this.finishAnAttempt(player, name);
    // Practice may be left in the middle, and the log spoilt, just before handing in.
    if (this.below(2) === 0) await player.start("Practice");
    if (this.below(2) === 0) this.editTheLog(player.book);
    this.handedIn.push(player.book.copy());
    expect(player.bugs).toEqual([]);
  }

  editTheLog(book) {
    if (book.find("Game Log")?.rows[0].length === 13) this.pick(Object.values(LOG_EDITS))(book);
  }
}

test("every pupil gets the mark that they were told, from hunch grade and in the pane, and counts once", async () => {
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (random) => {
      const pupils = new Class(random);
      const teacher = await Player.opening(await newBook());
      await teacher.winNumberGame();
      teacher.book.set({ Low: 1, High: 2, Guesses: 1 });
      const due = pupils.pick([undefined, Math.floor(teacher.book.log()[0].Date) + 1]);
      const order = { due, counts: pupils.pick(["first", "best", "latest"]) };
      const trial = await pupils.open(await handOut(teacher, order, pupils.pick(["Word", "Number"])), "Teacher");
      for (let moves = pupils.pick([0, 1, 2, 12]); moves > 0; moves--) await pupils.move(trial, "Teacher");

      // Each starts from the hand-out, or from a friend's file.
      const sources = [trial.book];
      for (const name of NAMES) {
        const player = await pupils.open(pupils.pick(sources), name);
        await pupils.sit(player, name);
        sources.push(player.book);
      }
      pupils.handedIn.push((await pupil(pupils.pick(sources.slice(1)), "Copier")).book);

      pupils.handedIn.sort(() => pupils.below(3) - 1);
      const usual = (spelling) => NAMES.find((name) => OTHER_SPELLINGS[name].trim() === spelling) ?? spelling;
      const graded = new Map();
      for (const { player, counted } of await marksOf(pupils.handedIn)) {
        const name = usual(player);
        expect({ [name]: counted?.percent }).toEqual({ [name]: pupils.told.get(name) });
        if (counted) graded.set(name, counted.percent);
      }
      expect([...graded.keys()].sort()).toEqual(NAMES);

      const [{ rows }] = await paneMarksOf(pupils.handedIn);
      const inThePane = rows.flatMap((row) => (row.counted ? [[usual(row.pupil.name), row.counted.percent]] : []));
      expect(inThePane.sort()).toEqual([...graded].sort());
    }),
    { numRuns: CLASSES, endOnFailure: true },
  );
}, 3_600_000);
