const fc = require("fast-check");
const { numberText } = require("../../src/core/text");
const { wholeNumber } = require("../../src/core/wholeNumber");
const cases = require("../cases/whole-numbers.json");

test.each(cases)("$typed reads as $value", ({ typed, value }) => expect(wholeNumber(typed)).toBe(value ?? undefined));

test.each([
  ["1\u00a0000", 1000],
  ["1\u202f000\u202f000", 1_000_000],
  ["\u3000７\u3000", 7],
  ["1’000", 1000],
  ["1,000.0", 1000],
  ["-1.000,00", -1000],
  ["7.000", 7000],
  [7, 7],
  [-0, 0],
  ["1,000,0", undefined],
  ["1,000.000", undefined],
  ["1000.000", undefined],
  ["01,000", undefined],
  ["1  000", undefined],
  ["- 3", undefined],
  ["7.", undefined],
  [".0", undefined],
  ["²", undefined],
  ["9".repeat(400), undefined],
  [2.125, undefined],
  [true, undefined],
])("%p reads as %p", (typed, value) => expect(wholeNumber(typed)).toBe(value));

test("every way of grouping a number reads back as that number", () => {
  const separator = fc.constantFrom("", ",", ".", " ", "\u00a0", "'");
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), separator, (number, mark) => {
      expect(wholeNumber(number.toLocaleString("en-US").replaceAll(",", mark))).toBe(number);
    }),
  );
});

test("any text is refused, or read as the digits that it starts with", () => {
  const numberLike = fc.string({ unit: fc.constantFrom(..."0001179,. '-+e"), maxLength: 12 });
  fc.assert(
    fc.property(fc.oneof(numberLike, fc.string({ unit: "binary" })), (typed) => {
      const value = wholeNumber(typed);
      if (value === undefined) return;
      const digits = typed.normalize("NFKC").replace(/\D/g, "");
      if (!/(?![0-9０-９])\p{Nd}/u.test(typed)) expect(digits).toMatch(new RegExp(`^0*${Math.abs(value)}0*$`));
      expect(value < 0).toBe(/[-−]/.test(typed) && value !== 0);
    }),
    { numRuns: 20_000 },
  );
});

test.each([
  ["٤٢", 42],
  ["۱٬۰۰۰", 1000],
  ["-१५", -15],
  ["๙", 9],
  ["𝟗𝟘", 90],
  ["\u200f7", 7],
  ["²", undefined],
  ["七", undefined],
])("%s, in the digits of another script, is %p", (typed, value) => expect(wholeNumber(typed)).toBe(value));

test.each([
  [0, "0"],
  [999, "999"],
  [-999, "-999"],
  [1000, "1,000"],
  [-100_000, "-100,000"],
  [1_234_567, "1,234,567"],
  [1234.5, "1,234.5"],
])("%d is shown as %s", (amount, text) => expect(numberText(amount)).toBe(text));
