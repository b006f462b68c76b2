// Plays random games under random faults and reloads, and compares the workbook with that of an untroubled run.
// GAMES=10000 npm test -- faults.test  plays the long version.

const fc = require("fast-check");
const { gameLabelled } = require("../../src/catalog");
const { isRunning } = require("../../src/play/match");
const { LOG_HEADERS } = require("../../src/records/log");
const { memorySession } = require("../support/memorySession");
const { newBook } = require("../support/memoryWorkbook");
const { drawsFor, nextMove, scriptNumberOf, scripts } = require("../support/scripts");

const GAMES_PER_RUN = 5;
const GAMES = Number(process.env.GAMES ?? 1000);

const share = fc.integer({ min: 0, max: 8 }).map((eighths) => eighths / 8);
const mishap = fc.oneof(
  { weight: 6, arbitrary: fc.constant({}) },
  fc.record({ fault: fc.constant({ kind: "unknown", code: "GeneralException" }), after: share }),
  fc.record({ fault: fc.constant({ kind: "protected", sheet: "Game Log" }), after: share }),
  fc.constant({ fault: { kind: "unknown", code: "GeneralException" }, after: 1 }),
  fc.constant({ fault: { kind: "editing" } }),
  fc.constant({ hangs: true }),
);
const whim = fc.constantFrom("go on", "go on", "go on", "hurry", "hurry", "reload", "undo", "close the dialog");
const many = (arbitrary) => fc.array(arbitrary, { minLength: 120, maxLength: 120 });

/** Once the mishaps and the whims are used up, Excel and the player behave. */
async function playThrough(run, givenMishaps = [], givenWhims = []) {
  const [mishaps, whims] = [[...givenMishaps], [...givenWhims]];
  const book = newBook();
  let [session, starting, beforeLastWrite, release] = [];

  function load() {
    const excel = {
      mishap() {
        // A page that was reloaded is heard from no more.
        if (session && session.excel !== excel) return { wait: new Promise(() => {}) };
        const next = mishaps.pop();
        return next?.hangs ? { wait: new Promise((resolve) => (release = resolve)) } : next;
      },
      beforeWrite: (changes) => changes.length > 0 && (beforeLastWrite = { ...structuredClone(book), starting }),
      draw: (spans) => drawsFor(run[starting], starting, spans),
    };
    release = session = undefined;
    session = Object.assign(memorySession(book, excel), { excel });
  }

  function moveOn() {
    const { phase, saved } = session.model;
    const index = scriptNumberOf(saved.match);
    if (phase.name === "asking") return session.press("yes");
    if (phase.name === "playing") {
      const move = nextMove(run[index], saved.match);
      return move.leave ? session.press(move.leave) : session.guess(move);
    }
    if (["idle", "over"].includes(phase.name) && run[index + 1]) {
      starting = index + 1;
      Object.assign(book.cells, run[starting].inputs);
      session.start(gameLabelled(run[starting].game));
    }
  }

  const isDone = () =>
    scriptNumberOf(session.model.saved.match) === run.length - 1 &&
    !isRunning(session.model.saved.match) &&
    !session.isBusy();

  load();
  for (let steps = 0; !isDone(); steps++) {
    if (steps > 2000) throw new Error(`Stuck in ${session.model.phase.name}.`);
    const next = whims.pop();
    const { match } = session.model.saved;
    if (next === "reload") load();
    else if (next === "close the dialog") session.dispatch({ type: "dialog closed" });
    else if (next !== "undo") moveOn();
    else if (isRunning(match) && beforeLastWrite?.starting === scriptNumberOf(match) && !session.isBusy()) {
      Object.assign(book, { cells: beforeLastWrite.cells, tables: structuredClone(beforeLastWrite.tables) });
    }
    if (next === "hurry") continue;
    await session.wait(500);
    if (steps % 4 === 0) release?.();
  }
  return comparable(book);
}

/** Ids, dates and the count of saves depend on the clock, and so differ between two runs. */
function comparable({ cells, tables, saved }) {
  const isTimeless = (_, column) => !["Date", "Game ID"].includes(LOG_HEADERS[column]);
  const { carried, match } = JSON.parse(saved);
  const GameLog = tables.GameLog.map((row) => row.filter(isTimeless));
  return { cells, tables: { ...tables, GameLog }, carried, match: { ...match, id: 0, endedAt: 0 } };
}

test(`${GAMES} games under faults and reloads end as they do without`, async () => {
  const runs = fc.array(scripts, { minLength: GAMES_PER_RUN, maxLength: GAMES_PER_RUN });
  await fc.assert(
    fc.asyncProperty(runs, many(mishap), many(whim), async (run, mishaps, whims) => {
      expect(await playThrough(run, mishaps, whims)).toEqual(await playThrough(run));
    }),
    { numRuns: GAMES / GAMES_PER_RUN, endOnFailure: true },
  );
}, 900_000);
