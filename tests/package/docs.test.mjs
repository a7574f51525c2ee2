// Every example in the API reference, run against the built package.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { examplesIn, runExample } from "./examples.mjs";

const pages = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((file) => /^api([\\/].+)?\.md$/.test(file))
  .map((file) => `docs/${file}`);

for (const page of pages) {
  const examples = examplesIn(readFileSync(page, "utf8"));
  examples.forEach(({ line }, i) => {
    test(`${page}:${line} runs as it says`, () => runExample(examples.slice(0, i + 1)));
  });
}

test("a comment that states a wrong value is caught", async () => {
  const run = (source) => runExample([{ source }]);
  for (const right of [
    "1 / 3; // 0.333",
    "2 / 3; // 0.666…",
    '({ a: -1, b: "x: y" }); // { a: −1, b: "x: y" }',
    "const [a, b] = [[1], 2]; // [1] and 2: not 3",
    'for (const n of [1, 2, 3]) console.log("up", n); // up 1, … up 3',
  ]) {
    assert.equal(await run(right), 1, right);
  }
  for (const wrong of [
    "2 / 3; // 0.666",
    "1.2; // 1",
    "[1, 2, 3]; // [1, 2]",
    'const a = "1"; // 1',
    "null; // undefined",
    'console.log("up", 1); // down 1',
  ]) {
    await assert.rejects(run(wrong), /is stated, but/, wrong);
  }
  await assert.rejects(run('import { init } from "unlabeled"; KMeans;'), ReferenceError);
});
