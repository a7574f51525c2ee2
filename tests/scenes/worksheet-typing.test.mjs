import assert from "node:assert/strict";
import { test } from "node:test";
import { numberOf, pointWords, withPoint } from "../../www/demos/shared/worksheet/parse.ts";
import { plainText } from "../../www/text/phrase.ts";

const read = (text, cols) => JSON.stringify(pointWords(text, cols).map((row) => row.map(numberOf)));

test("points are read as people type them", () => {
  const spellings = {
    "[[0],[2],[4]]": [
      "0 2 4",
      "0,2,4",
      "0, 2, 4.",
      "0; 2; 4",
      "0\n2\r\n4\n",
      "{0, 2, 4}",
      "X = [0 2 4]",
      "０，２、４。",
    ],
    "[[1,2],[3,-4]]": [
      "(1, 2), (3, -4)",
      "(1,2)(3,−4)",
      "1,2;3,-4",
      "1\t2\n3\t–4",
      "（１，２）；（３，－４）",
      "[[1, 2], [3, -4]]",
      "{(1 2), (3 -4)}",
      "[1 2; 3 -4]",
      "(1; 2), (3; -4)",
      "A(1, 2), B(3, -4)",
      "x₁ = (1, 2), x_2 = (3, -4)",
      "A: 1, 2\nB: 3, -4",
    ],
    "[[0.5],[-0.25],[0.001],[0.75]]": ["1/2 -1/4 1e-3 ¾", ".5, −1 / 4, 0.001, +.75"],
    "[[1,2]]": ["(1, 2)", "[[1, 2]]"],
  };
  for (const [expected, texts] of Object.entries(spellings)) {
    for (const text of texts) assert.equal(read(text), expected, text);
  }
  assert.equal(read("1, 2", 2), "[[1,2]]");
  assert.equal(read("1, 2", 1), "[[1],[2]]");
});

test("text with two readings, or none, is refused with its cause", () => {
  const causes = [
    [/comma could/, "1,5 2,5", "1,2, 3,4", "1,000", "(1,5; 2,5)", "1,5 3"],
    [
      /not a number/,
      "1 two",
      "10²",
      "1½",
      "sqrt(2)",
      "0x10",
      "1.2.3",
      "1/2/3",
      "NaN",
      "- 1",
      "<b>",
    ],
    [/divides by zero/, "1/0"],
    [/too large or too small/, "1e10", "1e999", "1e-40"],
    [/no partner/, "(1, 2), (3, 4", "(1, 2]"],
    [/outside the brackets/, "(1, 2), 3, 4"],
    [/Point 2 has 1 coordinate, but the first has 2/, "(1, 2), (3)", "1 2\n3"],
    [/missing between/, "1,,2"],
    [/Nothing is typed/, "", " \n", "()"],
  ];
  for (const [cause, ...texts] of causes) {
    for (const text of texts) {
      assert.throws(
        () => read(text),
        ({ phrase }) => cause.test(plainText(phrase, "en")),
        text,
      );
    }
  }
});

test("moving one point keeps the others' fractions, and its own third coordinate", () => {
  assert.equal(withPoint("1/3 1 5\n2 2 7", 3, 1, [4, -1]), "(1/3, 1, 5), (4, -1, 7)");
});
