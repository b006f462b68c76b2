// Gives a test file one browser, and each of its tests the boards as they are when newly set up, or a blank workbook.

const { launchBrowser, startServer } = require("./browser");
const { Preview } = require("./preview");

/** The object that it gives back becomes the Preview once the file's tests begin. */
function withPreview({ isBlank, ...options } = {}) {
  let server, browser, preview;
  const suite = {};

  beforeAll(async () => {
    ({ server, url: suite.url } = await startServer());
    browser = await launchBrowser();
    preview = await Preview.launch(browser, suite.url, options);
    if (!isBlank) await preview.setUp();
    Object.setPrototypeOf(Object.assign(suite, { browser, boards: await preview.save() }), preview);
  });
  beforeEach(() => preview.open(suite.boards));
  afterEach(() => expect(preview.errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    server?.kill();
  });
  return suite;
}

module.exports = { withPreview };
