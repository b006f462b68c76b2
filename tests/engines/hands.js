// A player's hands and eyes on the preview, in any engine. Clicks and keys are real ones.

const { setTimeout: sleep } = require("node:timers/promises");

const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/** Runs in the page. Gives the middle of a control, by its words or its label's, once nothing covers it. */
function middleOf(frameId, words) {
  const frame = document.getElementById(frameId);
  const page = frame?.contentDocument ?? document;
  const control = [...page.querySelectorAll("button, label")].find(
    (found) => found.offsetParent && (found.ariaLabel ?? found.textContent).trim().startsWith(words),
  );
  const target = control?.control ?? control;
  if (!target) return undefined;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const corner = frame?.getBoundingClientRect() ?? { x: 0, y: 0 };
  const isClear = target.contains(page.elementFromPoint(x + width / 2, y + height / 2));
  return isClear && [corner.x + x + width / 2, corner.y + y + height / 2].map(Math.round);
}

function handsOn(driver) {
  const run = (act, ...values) => driver.evaluate(`(${act})(...${JSON.stringify(values)})`);
  const textIn = (frame) => run((id) => document.getElementById(id)?.contentDocument.body?.innerText, frame);

  async function until(look, ...values) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
      const found = await run(look, ...values);
      if (found) return found;
    }
    const shown = [await textIn("taskpane"), await textIn("dialog")].join("\n");
    throw new Error(`Waited in vain for ${JSON.stringify(values)} in ${look}\nThe pages say:\n${shown}`);
  }

  const settled = () =>
    until(
      () =>
        document.getElementById("taskpane").contentDocument.querySelector(".activity")?.textContent === "" &&
        window.preview.host.trips.every(({ endedAt }) => endedAt),
    );

  const told = (words, frame = "taskpane") =>
    until((id, text) => document.getElementById(id)?.contentDocument.body?.innerText.includes(text), frame, words);

  /** In the pane, unless another frame is named. The ribbon is in none. */
  async function click(words, frame = "taskpane") {
    await settled();
    await driver.click(...(await until(middleOf, frame, words)));
  }

  /** With no click first: the guess box must have taken the keyboard by itself. */
  async function guess(text, response) {
    await until(() => document.getElementById("dialog")?.contentDocument.querySelector("#guess:focus") && true);
    await driver.type(text);
    await driver.press("Enter");
    await told(response, "dialog");
  }

  const inExcel = (act, ...values) =>
    driver.evaluate(`frames.taskpane.Excel.run((context) => (${act})(context, ...${JSON.stringify(values)}))`);

  return { ...driver, run, until, settled, told, click, guess, inExcel };
}

module.exports = { handsOn };
