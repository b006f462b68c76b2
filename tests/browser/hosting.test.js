// The add-in as it is built for a host: its manifest, its files, and what it asks of the network.

const { execSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { source: axeSource } = require("axe-core");
const CopyPlugin = require("copy-webpack-plugin");
const webpack = require("webpack");
const DevServer = require("webpack-dev-server");
const { MAIN_GAMES } = require("../../src/games");
const { addressedTo, devServer } = require("../../webpack.config");
const { withPreview } = require("../support/suite");

const ROOT = path.join(__dirname, "../..");
const URL_BASE = "https://example.org/hunch/";

const dist = path.join(ROOT, "build/addin");
const read = (file) => fs.readFileSync(path.join(dist, file), "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("every URL in the manifest is a file of the build, and every icon has its size", () => {
  const urls = all(addressedTo(URL_BASE.slice(0, -1))(read("manifest.xml")), /DefaultValue="(http[^"]*)"/g);
  expect(urls.length).toBeGreaterThan(15);
  for (const url of urls) {
    expect(url.startsWith(URL_BASE)).toBe(true);
    const bytes = fs.readFileSync(path.join(dist, url.slice(URL_BASE.length)));
    const size = Number(/-(\d+)\.png$/.exec(url)?.[1]);
    if (size) {
      expect(bytes.readUInt32BE(16)).toEqual(size);
      expect(bytes.readUInt32BE(20)).toEqual(size);
    }
  }
});

test("every resource in the manifest is defined and used, and every game has its button", () => {
  const manifest = read("manifest.xml");
  expect(new Set(all(manifest, /resid="([^"]*)"/g))).toEqual(new Set(all(manifest, /<bt:\w+ id="([^"]*)"/g)));
  expect(all(manifest, /<FunctionName>(start\w+)/g)).toEqual(MAIN_GAMES.map(({ id }) => `start${id}Game`));
});

test("a URL that Office would not load fails the build", () => {
  const command = [require.resolve("webpack/bin/webpack.js"), "--env", "url=http://example.org/"];
  expect(spawnSync(process.execPath, command, { cwd: ROOT, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("HTTPS"),
  });
});

test("the dev server gives Excel on the web its manifest and icons, and answers to no other host", async () => {
  const plugins = [new CopyPlugin({ patterns: [dist] })];
  const compiler = webpack({
    mode: "none",
    entry: {},
    plugins,
    stats: "none",
    infrastructureLogging: { level: "none" },
  });
  const server = new DevServer({ ...devServer, port: 0, hot: false, setupExitSignals: false }, compiler);
  await server.start();
  const fromExcel = { "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors" };
  const get = (Host, file) =>
    new Promise((resolve) =>
      http.get(
        `http://127.0.0.1:${server.server.address().port}/${file}`,
        { headers: { Host, ...fromExcel } },
        (answer) =>
          resolve([
            answer.resume().statusCode,
            answer.headers["access-control-allow-origin"],
            answer.headers["cache-control"],
          ]),
      ),
    );
  const answers = [
    await get("127.0.0.1:3000", "manifest.xml"),
    await get("localhost:3000", "assets/hunch-32.png"),
    (await get("example.org", "manifest.xml"))[0],
  ];
  await server.stop();
  expect(answers).toEqual([[200, "*", undefined], [200, "*", undefined], 403]);
});

test("the build has nothing of the preview, and no way to send anything", () => {
  const scripts = fs.readdirSync(dist).filter((file) => file.endsWith(".js"));
  expect(scripts.map(read).join()).not.toMatch(/univerjs|window\.external|externalFor/i);
  // Papa Parse can download a file when it is asked to. It is in a chunk with no code of ours, and is only given text.
  const ours = scripts.map(read).filter((code) => !code.includes("BAD_DELIMITERS"));
  expect(scripts.length - ours.length).toBe(1);
  expect(ours.join()).not.toMatch(/\bfetch\(|XMLHttpRequest|sendBeacon|WebSocket|EventSource/);
  expect(all(read("taskpane.html") + read("dialog.html"), /(?:src|href)="(\w+:[^"]*|\/[^"]*)"/g)).toEqual(
    Array(2).fill("https://appsforoffice.microsoft.com/lib/1/hosted/office.js"),
  );
});

test("the package has the command and its pages, and no tests", () => {
  const [{ files }] = JSON.parse(
    execSync("npm pack --dry-run --json --ignore-scripts", { cwd: ROOT, stdio: ["ignore", "pipe", "ignore"] }),
  );
  const folders = new Set(files.map((file) => file.path.split("/").slice(0, 2).join("/")));
  expect(folders).toEqual(
    new Set(["LICENSE", "README.md", "package.json", "build/addin", "build/cli", "build/preview"]),
  );
});

describe("under a path", () => {
  const excel = withPreview();

  test.each([
    ["index.html", "light", 1280],
    ["index.html", "dark", 320],
    ["manual/playing.html", "dark", 320],
  ])("%s is whole and sound, in %s and %d pixels wide", async (file, colorScheme, width) => {
    const page = await excel.browser.newPage({ colorScheme, viewport: { width, height: 800 } });
    const base = `${excel.url}any/path/`;
    const requests = [];
    await page.route("**", (route) => {
      requests.push(route.request().url());
      return route.fulfill({ path: path.join(dist, requests.at(-1).replace(base, "")) });
    });
    await page.goto(base + file);
    await page.evaluate(axeSource);
    const found = await page.evaluate(async () => ({
      violations: (await window.axe.run()).violations.map(({ id }) => id),
      overflow: document.documentElement.scrollWidth - innerWidth,
      broken: [...document.images].filter(({ naturalWidth }) => !naturalWidth).length,
      scripts: document.scripts.length,
    }));
    await page.close();
    expect(found).toEqual({ violations: [], overflow: 0, broken: 0, scripts: 0 });
    expect(requests.filter((url) => !url.startsWith(base))).toEqual([]);
  });

  test("the home page offers the manifest, and gives IT staff its address", () => {
    expect(read("index.html")).toContain('href="manifest.xml" download');
    expect(addressedTo(URL_BASE)(read("index.html"))).toContain(`${URL_BASE}manifest.xml`);
  });

  test("the pane's help opens the manual", async () => {
    const opening = excel.page.waitForEvent("popup");
    await excel.pane.getByRole("link", { name: "Help" }).click();
    const manual = await opening;
    expect(await manual.getByRole("heading", { level: 1 }).innerText()).toBe("The manual");
    await manual.close();
  });

  test("it plays, and asks for nothing but its own files", async () => {
    const requests = [];
    await excel.page.route("**/hunch/**", async (route) => {
      const file = new URL(route.request().url()).pathname.replace("/hunch/", "");
      if (!file.endsWith(".html")) return route.fulfill({ path: path.join(dist, file) });
      const served = await (await fetch(excel.url + file)).text();
      const scripts = /<script>.*office\.js"><\/script>/.exec(served)[0].replace('"office/', '"/office/');
      return route.fulfill({
        contentType: "text/html",
        body: read(file).replace(/<script src="https:.*?<\/script>/, scripts),
      });
    });
    excel.page.on("request", (request) => requests.push(`${request.method()} ${request.url().replace(excel.url, "")}`));
    await excel.page
      .locator("#taskpane")
      .evaluate((frame) =>
        new Promise((loaded) => Object.assign(frame, { onload: loaded, src: "hunch/taskpane.html" })).then(() => {}),
      );
    await excel.loaded();

    for (const name of ["Teach", "Word lists"]) await excel.button(name, excel.pane).click();
    await excel.pane.getByLabel("paste your own").fill("brave - no fear");
    await excel.told("Read 1 word");
    await excel.start("Number Game", 7);
    await excel.play(7);
    expect(await excel.cell("Wins")).toBe(1);
    expect(requests).toContain("GET hunch/dialog.html");
    expect(requests.filter((request) => !/^GET (hunch|office)\/[\w./-]+$/.test(request))).toEqual([]);
  });
});
