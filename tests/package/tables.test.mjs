import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, KMeans, readTable } from "unlabeled";

test("readTable needs no init(), and its result is data for any algorithm", async () => {
  const table = await readTable(new TextEncoder().encode("name;x\na;0\nb;2,0\nc;4\nd;10\ne;12"));
  assert.deepEqual(table.labels, [{ name: "name", values: [..."abcde"] }]);
  await init();
  const run = new KMeans(table, { k: 2, init: [[0], [2]] });
  assert.deepEqual([...run.run().centers], [2, 11]);
  run.free();
});

test("the package reads workbooks", async () => {
  const table = await readTable(readFileSync("tests/table/files/sheets.xlsx"), { sheet: "Second" });
  assert.deepEqual(
    [table.columns, table.cols, [...table.values]],
    [["u", "v"], 2, [1, 2, 3, 5, 8, 13]],
  );
});
