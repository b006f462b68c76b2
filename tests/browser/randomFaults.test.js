// A share of tests/play/faults.test.js through real Office.js, where a batch can fail at any single action.

const fc = require("fast-check");
const { gameLabelled } = require("../../src/catalog");
const { plan } = require("../support/games");
const { drawsFor, nextMove, scriptNumberOf, scripts } = require("../support/scripts");
const { withPreview } = require("../support/suite");

const excel = withPreview();

const RIBBON = { Number: "Number Game", Word: "Word Game", Multiplayer: "Multiplayer" };
const BUTTONS = { quit: ["Quit"], "give up": ["Give up"] };
const TABLES = [
  "NumberOutput",
  "Hunch_NumberCoach",
  "WordOutput",
  "MultiOutput",
  "MultiResults",
  "Standings",
  "Hunch_WordBank",
];
const CELLS = ["NumberMessage", "WordMessage", "MultiMessage", "Wins", "Losses", "WordScore", "WordRating"];

const fault = fc.record({
  failAt: fc.integer({ min: -20, max: 100 }).map((percent) => percent / 100),
  skipBatches: fc.constantFrom(0, 0, 1, 2),
  isReloaded: fc.nat(4).map((die) => die === 0),
});

async function startGame(script, index) {
  await excel.set(script.inputs);
  const { draws } = plan(gameLabelled(script.game).rules, script.inputs, {
    bank: await excel.table("Hunch_WordBank", 20),
  }).value;
  await excel.nextDraws(...drawsFor(script, index, [...draws, "id"]));
  await excel.ribbon(RIBBON[script.game]);
  await excel.box(excel.pane).waitFor();
}

/** Each move is chosen from the saved game, so that after a reload the unsaved one is typed again. */
async function playThrough(run, faults) {
  await excel.open(excel.boards, "noMessageChild");
  await excel.fill(
    "Hunch_WordBank",
    [0, 1, 2, 3, 4].map((row) => [`word${row}`]),
  );
  for (;;) {
    await excel.settled();
    await excel.switches({ failAt: -1, skipBatches: 0 });
    const { match } = (await excel.savedGame()) ?? {};
    const index = scriptNumberOf(match);
    if (!match || match.endedAt) {
      if (!run[index + 1]) break;
      await startGame(run[index + 1], index + 1);
      continue;
    }
    const { isReloaded, ...switches } = faults.pop() ?? {};
    await excel.switches(switches);
    const move = nextMove(run[index], match);
    const needsConfirming = move.leave === "quit" && match.game === "Multiplayer";
    for (const name of [...(BUTTONS[move.leave] ?? []), ...(needsConfirming ? ["Quit for all"] : [])]) {
      await excel.button(name, excel.pane).click();
    }
    if (!move.leave) await excel.guess(move, excel.pane);
    if (isReloaded) await excel.reloadAddIn();
  }
  return {
    log: (await excel.log()).map((row) => ({ ...row, Date: 0, "Game ID": 0 })),
    tables: await Promise.all(TABLES.map((name) => excel.table(name, 40))),
    cells: await Promise.all(CELLS.map(excel.cell)),
  };
}

const runs = fc.tuple(
  fc.array(scripts, { minLength: 4, maxLength: 4 }),
  fc.array(fault, { minLength: 40, maxLength: 40 }),
);

test.each(fc.sample(runs, 3).map((run, index) => [index, ...run]))(
  "run %i ends as it does without faults",
  async (_, run, faults) => {
    const untroubled = await playThrough(run, []);
    expect(untroubled.log.length).toBeGreaterThan(0);
    expect(await playThrough(run, faults)).toEqual(untroubled);
  },
);
