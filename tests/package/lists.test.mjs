// Typed lists cross into wasm by a faster way than plain ones, and must be judged alike.
import assert from "node:assert/strict";
import { test } from "node:test";
import { agreement, init, sweepThreshold } from "unlabeled";

await init();

function outcome(call) {
  try {
    return call();
  } catch ({ code, message }) {
    return { code, message };
  }
}

test("typed labels give the results and refusals of plain ones", () => {
  const cases = [
    [[0, 0, 1], undefined],
    [[0, -1, 1], "bad-argument"],
    [[], "empty-data"],
  ];
  for (const [labels, code] of cases) {
    const typed = outcome(() => agreement(Int32Array.from(labels), [0, 1, 1]));
    assert.deepEqual(
      typed,
      outcome(() => agreement(labels, [0, 1, 1])),
    );
    assert.equal(typed.code, code);
  }
});

test("typed numbers give the results and refusals of plain ones", () => {
  const cases = [
    [[-1, -5], undefined],
    [[-1, Number.NaN], "bad-value"],
    [[], "empty-data"],
  ];
  for (const [values, code] of cases) {
    const typed = outcome(() => sweepThreshold(Float64Array.from(values), [0, 1]));
    assert.deepEqual(
      typed,
      outcome(() => sweepThreshold(values, [0, 1])),
    );
    assert.equal(typed.code, code);
  }
});
