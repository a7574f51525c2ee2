import assert from "node:assert/strict";
import { test } from "node:test";
import { init, KMeans } from "unlabeled";

const five = [[0], [2], [4], [10], [12]];
const start = () => new KMeans(five, { k: 2, init: [[0], [2]] });

test("use before init() says what to do", async () => {
  assert.throws(start, { code: "not-initialized", message: /await init\(\)/ });
  await Promise.all([init(), init()]);
});

test("a run is an iterator that resumes from its current state", () => {
  const run = start();
  for (const state of run) if (state.step === 2) break;
  const rest = [...run].map((state) => [state.step, state.phase, state.stop]);
  assert.deepEqual(rest[0], [3, "assign", null]);
  assert.deepEqual(rest.at(-1), [7, "assign", "converged"]);
  assert.deepEqual([...run], []);
  assert.ok(run instanceof KMeans);
});

test("states own their arrays", () => {
  const run = start();
  run.step().centers.fill(99);
  assert.deepEqual(run.state().centers, Float64Array.of(0, 2));
});

test("use after free() throws, and freeing twice does not", () => {
  const run = start();
  run.free();
  run.free();
  for (const use of [() => run.step(), () => run.state(), () => run.seek(0), () => [...run]]) {
    assert.throws(use, { code: "freed", message: /KMeans after free/ });
  }
});
