// Both ends of the line between the pane and the dialog, on fake timers. tests/browser/office.test.js has the real line.

const { linkToPane } = require("../../src/dialog/link");
const { dialogHost } = require("../../src/taskpane/dialogHost");

let ui, isSupported;

beforeEach(() => {
  jest.useFakeTimers();
  [ui, isSupported] = [{}, true];
  globalThis.location = { href: "https://localhost/taskpane.html" };
  globalThis.Office = {
    context: { ui, requirements: { isSetSupported: () => isSupported } },
    AsyncResultStatus: { Succeeded: "succeeded" },
    EventType: { DialogMessageReceived: "message", DialogEventReceived: "event" },
  };
});
afterEach(() => jest.useRealTimers());

describe("the pane", () => {
  /** Opens a dialog, which meets these errors first. */
  function open(...errors) {
    const [events, handlers] = [[], {}];
    const dialog = {
      close: jest.fn(),
      messageChild: jest.fn(),
      addEventHandler: (type, hear) => (handlers[type] = hear),
    };
    ui.displayDialogAsync = (url, options, answer) =>
      answer(errors.length > 0 ? { error: { code: errors.shift() } } : { status: "succeeded", value: dialog });
    const host = dialogHost((event) => events.push(event));
    host.open();
    return { events, handlers, dialog, host };
  }
  const failure = (words) => [{ type: "dialog failed", reason: expect.stringContaining(words) }];

  test.each([
    [[12009], "was blocked"],
    [[12011], "was blocked"],
    [[12010], "would not open (error 12010)"],
    [Array(20).fill(12007), "would not open (error 12007)"],
    [[], "did not load"],
  ])("gives up once on a dialog that meets %j and never gets ready", (errors, words) => {
    const { events } = open(...errors);
    jest.runAllTimers();
    expect(events).toEqual(failure(words));
  });

  test("does without a dialog where it could not be sent anything", () => {
    isSupported = false;
    expect(open().events).toEqual(failure("This Excel has no game window"));
  });

  test("closes a dialog that fails to load, and hears it no more", () => {
    const { events, handlers, dialog } = open();
    handlers.event({ error: 12002 });
    handlers.message({ message: "ready" });
    expect(events).toEqual(failure("did not load (error 12002)"));
    expect(dialog.close.mock.calls).toHaveLength(1);
  });

  test("waits for the last dialog to close, sends nothing before it is ready, and passes on only sound input", () => {
    const { events, handlers, dialog, host } = open(12007, 12007, 12007);
    jest.advanceTimersByTime(1000);
    host.show("early");
    const guess = { type: "guess", turn: 1, text: "7" };
    for (const message of ["ready", "{", '{"type":"start"}', JSON.stringify(guess)]) handlers.message({ message });
    host.show("late");
    jest.runAllTimers();
    handlers.event({ error: 12006 });
    expect(events).toEqual([{ type: "dialog ready" }, guess, { type: "dialog closed" }]);
    expect(dialog.messageChild.mock.calls).toEqual([['"late"']]);
  });
});

describe("the dialog", () => {
  function link() {
    const line = { onMessage: jest.fn(), onCutOff: jest.fn() };
    ui.messageParent = jest.fn();
    ui.addHandlerAsync = (type, hear, done) => ((line.hear = hear), done({ status: "succeeded" }));
    line.send = linkToPane(line.onMessage, line.onCutOff);
    return line;
  }

  test("asks again for an answer that was lost, and no more once it has one", () => {
    const { send, hear, onMessage, onCutOff } = link();
    hear({ message: "1" });
    send("guess");
    jest.advanceTimersByTime(2000);
    hear({ message: "2" });
    jest.advanceTimersByTime(60_000);
    expect(ui.messageParent.mock.calls.flat()).toEqual(["ready", '"guess"', "ready"]);
    expect(onMessage.mock.calls.flat()).toEqual([1, 2]);
    expect(onCutOff.mock.calls).toEqual([]);
  });

  test("says once that it is cut off, after eight seconds of silence", () => {
    const { onCutOff } = link();
    jest.advanceTimersByTime(7999);
    expect(onCutOff).not.toHaveBeenCalled();
    jest.advanceTimersByTime(60_000);
    expect(onCutOff).toHaveBeenCalledTimes(1);
  });
});
