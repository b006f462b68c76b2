// What every board's layout must keep to, as far as its addresses tell.

const { areaOf } = require("../../src/core/address");
const { MAIN_GAMES } = require("../../src/games");

const bounds = (areas) => ({
  top: Math.min(...areas.map(({ row }) => row)),
  bottom: Math.max(...areas.map(({ row, height }) => row + height - 1)),
  left: Math.min(...areas.map(({ column }) => column)),
  right: Math.max(...areas.map(({ column, width }) => column + width - 1)),
});

describe.each(MAIN_GAMES)("$title", ({ layout: { inputs, button, tables, fields, messageName } }) => {
  const cells = inputs.map(({ at }) => areaOf(at));

  test("has its button off every way between two inputs, and where neither Enter nor Tab leads from one", () => {
    const [form, pressed] = [bounds(cells), bounds([areaOf(button.at)])];
    expect(pressed.bottom < form.top || pressed.left > form.right).toBe(true);
    const isNext = ({ row, column }) => column + 1 === pressed.left && row >= pressed.top && row <= pressed.bottom;
    expect(cells.filter(isNext)).toEqual([]);
  });

  test("has its form above its message and output, a list aside", () => {
    const output = bounds([...tables, fields.find(({ name }) => name === messageName)].map(({ at }) => areaOf(at)));
    expect(bounds(cells.filter(({ height }) => height === 1)).bottom).toBeLessThan(output.top);
  });
});
