// A running add-in on an in-memory workbook, with a clock that moves only when it is told to.

const { isUnsaved, nextJob } = require("../../src/play/jobs");
const { startSession } = require("../../src/play/session");
const { viewOf } = require("../../src/play/view");
const { memoryWorkbook } = require("./memoryWorkbook");

const flush = () => new Promise(setImmediate);

let time = Date.UTC(2026, 0, 1);

function memorySession(book, excel) {
  const timers = new Set();
  const session = { effects: [] };
  const clock = {
    now: () => new Date(++time),
    after(delay, act) {
      const timer = { due: time + delay, act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const dispatch = startSession({
    workbook: memoryWorkbook(book, excel),
    clock,
    show: (model) => (session.model = model),
    perform(effect) {
      session.effects.push(effect);
      if (effect === "open dialog") queueMicrotask(() => dispatch({ type: "dialog ready" }));
    },
  });

  return Object.assign(session, {
    dispatch,
    view: () => viewOf(session.model),
    isBusy: () => isUnsaved(session.model) || nextJob(session.model) !== undefined,
    start: (game) => dispatch({ type: "start", game, source: "pane" }),
    guess: (text, turn = session.model.turn) => dispatch({ type: "guess", turn, text: String(text) }),
    press: (action) => dispatch({ type: "press", turn: session.model.turn, action }),
    /** Lets Excel answer, and then lets time pass. */
    async wait(milliseconds = 0) {
      await flush();
      time += milliseconds;
      for (const timer of [...timers]) if (timer.due <= time && timers.delete(timer)) timer.act();
      await flush();
    },
  });
}

module.exports = { memorySession };
