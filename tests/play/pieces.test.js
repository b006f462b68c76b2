const { inPieces } = require("../../src/workbook/pieces");

const save = { kind: "save", text: "{}" };

test("an ordinary write is one batch", () => {
  const changes = [save, { kind: "rows", table: "GameLog", at: 3, rows: [["a"]] }];
  expect(inPieces(changes)).toEqual([changes]);
});

test("the largest bank goes in batches that Excel on the web takes, with every row in its place", () => {
  const rows = Array.from({ length: 10_000 }, (_, row) => [`word${row}`, "名".repeat(500)]);
  const clear = { kind: "clear", table: "Bank" };
  const pieces = inPieces([clear, { kind: "rows", table: "Bank", at: 0, rows }, save]);
  expect(Math.max(...pieces.map((piece) => Buffer.byteLength(JSON.stringify(piece))))).toBeLessThan(3_000_000);

  const changes = pieces.flat();
  const written = [];
  for (const change of changes) change.rows?.forEach((row, index) => (written[change.at + index] = row));
  expect([changes[0], written, changes.at(-1)]).toEqual([clear, rows, save]);
});
