import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { mark, slipsStandApart } from "../../www/exercises/kit/marking.ts";
import { readNumber } from "../../www/exercises/kit/reading.ts";

/** Boxes are parted by "|", and rows by ";". */
function verdict(field, typed) {
  const result = mark(
    field,
    typed.split(";").map((row) => row.split("|")),
  );
  return result.slip?.name ?? result.verdict;
}

function assertVerdicts(field, expected) {
  for (const [wanted, texts] of Object.entries(expected)) {
    for (const text of texts) assert.equal(verdict(field, text), wanted, text);
  }
}

test("numbers are read as people type them", () => {
  const spellings = [
    [0.5, "0.5", ".5", "0,5", " +0.5 ", "1/2", "1 / 2", "½", "50%", "50 %", "5e-1", "5E-1"],
    [
      0.5,
      "０．５",
      "０。５",
      "０，５",
      "１／２",
      "1、2",
      "５０％",
      "5×10^-1",
      "5 x 10^(-1)",
      "5×10⁻¹",
    ],
    [-1.5, "-1.5", "−1,5", "－１．５", "– 1.5", "-3/2", "-1 1/2", "−1½"],
    [Math.SQRT1_2, "1/√2", "√2/2", "1/sqrt(2)", "SQRT(0.5)", "2√2/4", "2*sqrt2/4", "1/根号2"],
  ];
  for (const [value, ...texts] of spellings) {
    for (const text of texts) assert.ok(Math.abs(readNumber(text)[0]?.value - value) < 1e-15, text);
  }
  assert.deepEqual(
    readNumber("1,234").map(({ value }) => value),
    [1.234, 1234],
  );
  assert.deepEqual(
    readNumber("0,234").map(({ value }) => value),
    [0.234],
  );
});

test("what is not one number is not guessed at", () => {
  const texts = [
    "",
    "-",
    ".",
    "%",
    "abc",
    "1 2",
    "1, 2",
    "1.2.3",
    "1/0",
    "1/2/3",
    "--1",
    "0x10",
    "1e999",
    "2²",
    "√",
    "1+1",
  ];
  for (const text of texts) assert.deepEqual(readNumber(text), [], text);
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) =>
      readNumber(text).every(({ value }) => Number.isFinite(value)),
    ),
    { seed: 1 },
  );
});

test("rounding is forgiven, but not a different number", () => {
  assertVerdicts(
    { answer: 110 / 3 },
    { right: ["36.667", "36.7", "36.66", "110/3", "36 2/3"], rough: ["37"], wrong: ["36", "36.3"] },
  );
  assertVerdicts(
    { answer: 168 },
    { right: ["168", "168.0", "167.9"], wrong: ["167", "169", "170"], sign: ["-168"] },
  );
  assertVerdicts(
    { answer: 2 / 17 },
    {
      right: ["0.1176", "0.12", "0.11", "12%"],
      rough: ["0.1"],
      wrong: ["1/8", "0.13", "0.119", "0"],
      percent: ["11.8"],
    },
  );
  assertVerdicts(
    { answer: 0.001179 },
    { right: ["0.0012", "1.18e-3"], rough: ["0.001"], wrong: ["0.00", "0.0013"] },
  );
  assertVerdicts({ answer: 172.4 }, { right: ["172"], wrong: ["173"] });
  assertVerdicts({ answer: 1e-16 }, { right: ["0", "-0", "0.001"], wrong: ["0.1"] });
  assertVerdicts(
    { answer: 12345 },
    { right: ["12,345"], wrong: ["12,346"], blank: [" "], unreadable: ["many"] },
  );
});

test("order, sign and names are forgiven only where the field says so", () => {
  const centers = [
    [1, 2],
    [3, 4],
  ];
  assertVerdicts(
    { answer: centers, forgive: ["order"] },
    { right: ["1|2;3|4", "3|4;1|2"], wrong: ["2|1;4|3"], partly: ["1|2;1|2"], blank: ["1|2;3|"] },
  );
  assertVerdicts({ answer: centers }, { wrong: ["3|4;1|2"] });
  assertVerdicts(
    { answer: [4.5, 0.5], forgive: ["order"] },
    { right: ["1/2|9/2"], partly: ["4.5|4.5"] },
  );
  assertVerdicts(
    { answer: [0.6, -0.8], forgive: ["sign"] },
    { right: ["0.6|-0.8", "-3/5|4/5"], sign: ["0.6|0.8"] },
  );
  assertVerdicts(
    { answer: [1, 1, 2, 3], forgive: ["names"] },
    { right: ["2|2|3|1", "0|0|1|2"], wrong: ["1|1|2|2", "1|2|2|3"] },
  );
});

test("a slip is named, in any forgiven form", () => {
  const slips = [{ name: "n-minus-one", answer: [6, 2 / 3] }];
  assertVerdicts(
    { answer: [4.5, 0.5], forgive: ["order"], slips },
    { right: ["4,5|0,5"], "n-minus-one": ["6|0.67", "2/3|6"], wrong: ["18|2"] },
  );
});

test("a variant is unusable if a slip could pass for the answer, or for another slip", () => {
  const apart = (answer, slips, forgive) =>
    slipsStandApart({ answer, forgive, slips: slips.map((answer) => ({ answer })) });
  assert.equal(apart(4.5, [6, 18]), true);
  assert.equal(apart(0.118, [0.123]), false);
  assert.equal(apart(4.5, [6, 6.01]), false);
  assert.equal(apart(4.5, [Number.NaN]), false);
  assert.equal(apart([1, 2], [[2, 1]]), true);
  assert.equal(apart([1, 2], [[2, 1]], ["order"]), false);
  assert.equal(apart([1, 2], [[-1, -2]], ["sign"]), false);
});
