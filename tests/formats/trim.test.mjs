import assert from "node:assert/strict";
import { test } from "node:test";
import { keptSpans } from "../../www/shell/parts/export/trim.ts";

const lines = (picture) => [...picture].map((line) => line === "#");

test("a picture loses its blank ends and long gaps, but no gap within a drawing", () => {
  const used = lines("..#.#.....##...");
  assert.deepEqual(keptSpans(used, 2, []), [
    [2, 7],
    [10, 12],
  ]);
  assert.deepEqual(keptSpans(used, 2, [[4, 15]]), [[2, 12]]);
  assert.deepEqual(keptSpans(lines("..."), 2, []), []);
});
