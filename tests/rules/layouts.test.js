// What every board's layout must keep to, as far as its addresses tell.

const { areaOf } = require("../../src/core/address");
const { MAIN_GAMES } = require("../../src/games");

const COLUMN_WIDTH = 504;

describe.each(MAIN_GAMES)("$title", ({ layout: { widths, inputs, button, tables, fields, messageName } }) => {
  const rightEdgeOf = ({ column, width }) => widths.slice(0, column + width).reduce((total, pixels) => total + pixels);
  const message = areaOf(fields.find(({ name }) => name === messageName).at);
  const form = inputs.map(({ at }) => areaOf(at)).filter(({ height }) => height === 1);

  test("has its scores, button, message and first table in one column", () => {
    const table = { ...areaOf(tables[0].at), width: tables[0].columns.length };
    const parts = [table, ...[button, ...fields].map(({ at }) => areaOf(at))];
    expect(Math.max(...parts.map(rightEdgeOf))).toBe(COLUMN_WIDTH);
  });

  test("has at most three inputs in that column", () => {
    expect(form.filter((input) => rightEdgeOf(input) <= COLUMN_WIDTH).length).toBeLessThanOrEqual(3);
  });

  test("has its form above its output, and not in the row that grows with the message", () => {
    const rows = form.map(({ row }) => row);
    expect(Math.max(...rows)).toBeLessThan(Math.min(...tables.map(({ at }) => areaOf(at).row)));
    expect(rows).not.toContain(message.row);
  });
});
