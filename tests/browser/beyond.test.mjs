import assert from "node:assert/strict";
import { test } from "node:test";
import { dragBy, keysOf, openDemo, stateOf } from "./harness.mjs";

test("turning LDA's line changes the criterion, but not past Fisher's", async (t) => {
  const opened = await openDemo(t, "lda&preset=by-hand");
  const { criterion, direction } = await dragBy(opened.demo, "The line’s direction", [0, 160]);
  assert.ok(direction[1] < 0 && criterion > 1.6 && criterion <= 2.5, String(criterion));
});

test("Fisher's direction follows a dragged class", async (t) => {
  const opened = await openDemo(t, "lda&preset=by-hand&start-step=end");
  const { stop, criterion } = await dragBy(opened.demo, "The mean of class 2", [0, 80]);
  const [k, dx, dy] = (await keysOf(opened.demo)).shifts.split(",").map(Number);
  assert.deepEqual([stop, k], ["converged", 1]);
  assert.ok(Math.abs(dx) < 0.1 && dy < -1 && dy > -3, `${dx}, ${dy}`);
  const x = 4 + dx;
  assert.ok(Math.abs(criterion - (2.5 * x * x - 3 * x * dy + 2.5 * dy * dy) / 16) < 1e-9);
});

test("a new point's kernel score changes sign between the rings", async (t) => {
  const opened = await openDemo(t, "kernel-pca&probe=0,0");
  const inside = (await stateOf(opened.demo)).probeScores[0];
  const { probeScores, mistaken } = await dragBy(opened.demo, "A new point", [0, 160]);
  assert.ok(inside * probeScores[0] < 0);
  assert.equal(mistaken, 0);
});

test("a trained autoencoder follows a dragged point to PCA's new error", async (t) => {
  const opened = await openDemo(t, "autoencoder&preset=by-hand&start-step=end");
  const { error, pcaError } = await dragBy(opened.demo, "Point 1", [0, 70]);
  assert.ok(
    pcaError > 0.55 && error >= pcaError && error < 1.01 * pcaError,
    `${error} ${pcaError}`,
  );
});

test("widening the band removes loadings", async (t) => {
  const opened = await openDemo(t, "sparse-pca&preset=readable");
  const before = await stateOf(opened.demo);
  const after = await dragBy(opened.demo, "The penalty", [15, 0]);
  assert.ok(after.stop && after.nonzero < before.nonzero && after.kept < before.kept);
});
