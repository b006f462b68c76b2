const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { version } = require("../../package.json");
const expected = require("../cases/word-lists/expected.json");
const { startServer } = require("../support/browser");
const { hunch } = require("../support/hunch");

test("--help prints the usage, and --version the version", () => {
  expect(hunch(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("hunch grade FILES") });
  expect(hunch(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [["dance"], 2, 'There is no command "dance"'],
  [["--loud"], 2, "--loud"],
  [["grade"], 2, "needs at least one workbook"],
  [["grade", "a.xlsx", "-o", "out.pdf"], 2, "must end in .xlsx or .csv"],
  [["words", "missing.csv"], 1, "there is no such file"],
  [["words", path.join(__dirname, "../../docs/preview.png")], 1, "no word list"],
])("%j fails in one plain line", (args, status, words) => {
  const result = hunch(args);
  expect(result.status).toEqual(status);
  expect(result.stdout).toBe("");
  expect(result.stderr.trim().split("\n")).toEqual([expect.stringContaining(words)]);
});

test("words prints JSON alone, and its remarks apart", () => {
  const { stdout, stderr } = hunch(["words", path.join(__dirname, "../cases/word-lists/quizlet.txt")]);
  expect(JSON.parse(stdout)).toEqual(expected["quizlet.txt"]);
  expect(stderr).toContain("line 2");
});

test("words names a guessed encoding, and the flag that chooses another", () => {
  const { stderr } = hunch(["words", path.join(__dirname, "../cases/word-lists/excel-german.csv")]);
  expect(stderr).toMatch(/windows-1252.*--encoding/);
});

test("the preview serves only its own files, names a busy port, and stops at Ctrl+C", async () => {
  const { server, url } = await startServer();
  try {
    const statusOf = async (file) => (await fetch(url + file)).status;
    expect(await Promise.all(["", "office/office.js", "..%2f..%2fpackage.json", "%"].map(statusOf))).toEqual([
      200, 200, 404, 404,
    ]);
    const second = hunch([], { env: { ...process.env, PORT: new URL(url).port } });
    expect(second.status).toBe(1);
    expect(second.stderr).toContain("is already in use. Set PORT");
  } finally {
    server.kill("SIGINT");
  }
  // Windows has no signals, and ends the process outright.
  expect((await once(server, "exit"))[0]).toBe(process.platform === "win32" ? null : 0);
});

test("words names the columns and the flags when it is unsure, and obeys them", () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  fs.writeFileSync(path.join(folder, "list.csv"), "id,a,b,c,d\n7,casa,maison,Haus,huis");
  const words = (...flags) => hunch(["words", "list.csv", ...flags], { cwd: folder });
  expect(words()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/2 “a”, 3 “b”.*--word/) });
  expect(JSON.parse(words("--word", "c", "--hint", "2").stdout)).toEqual([
    { word: "Haus", hint: "casa", synonym: "", antonym: "" },
  ]);
  expect(words("--word", "e")).toMatchObject({ status: 1, stderr: expect.stringContaining("no column “e”") });
  fs.rmSync(folder, { recursive: true });
});
