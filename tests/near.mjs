import assert from "node:assert/strict";

const flat = (values) => (typeof values === "object" ? [...values].flat() : [values]);

/** Of numbers, lists of them, or rows. */
export function assertNear(actual, expected, slack = 1e-9) {
  const [a, b] = [flat(actual), flat(expected)];
  const isNear = a.length === b.length && a.every((x, i) => Math.abs(x - b[i]) <= slack);
  assert.ok(isNear, `${a} is not within ${slack} of ${b}`);
}
