import assert from "node:assert/strict";
import { test } from "node:test";
import { fixed, percent, short, significant } from "../../www/plot/format.ts";
import { fill, plainText } from "../../www/text/phrase.ts";

test("no number is shown as NaN, undefined or a negative zero", () => {
  for (const format of [fixed, percent, short, significant]) {
    assert.deepEqual(
      [Number.NaN, null, undefined, -Infinity].map((x) => format(x)),
      ["–", "–", "–", "−∞"],
    );
    assert.doesNotMatch(format(-0), /[-−]/);
  }
  assert.deepEqual([fixed(-0.004), fixed(-0.006), percent(-1e-9)], ["0.00", "−0.01", "0.0%"]);
});

test("numbers keep their digits at every size", () => {
  assert.deepEqual(
    [110 / 3, 10, 100, 1130.264, 29632136.2, 0.99999, 1.5e-12, 2e30].map((x) => short(x)),
    [...["36.67", "10", "100", "1130", "29,632,136", "1", "1.5×10⁻¹²", "2×10³⁰"]],
  );
  assert.deepEqual([significant(0.5), significant(9.996)], ["0.500", "10.0"]);
});

test("text in a slot stays text, and sentences join as each language does", () => {
  const greeting = fill(
    { en: "**{{n}}** {{n|point|points}}: {{name}}.", zh: "{{name}}。" },
    { n: 1, name: "$x$ **{{n}}**" },
  );
  assert.equal(plainText([greeting, [], "A."], "en"), "1 point: $x$ **{{n}}**. A.");
  assert.equal(plainText([greeting, "A."], "zh"), "$x$ **{{n}}**。A.");
});
