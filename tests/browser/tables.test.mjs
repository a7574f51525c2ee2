// A demo's numbers as tables on the page. demos.test.mjs opens every demo's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import { AWKWARD, awkwardTable, tableOf } from "../tables.mjs";
import { openDemo, PHONE } from "./harness.mjs";
import { readTable } from "./keyboard.mjs";

const press = (demo, name) => demo.getByRole("button", { name, exact: true }).click();
const withData = async (name, table) =>
  `${name}&data=${encodeURIComponent(await dataToKey(table))}`;

test("the table follows the step, and gives the focus back", async (t) => {
  const { page, demo } = await openDemo(t, `${await withData("kmeans", awkwardTable)}&k=1`);
  await readTable(demo);
  await press(demo, "centres");
  await press(demo, "Assign points");
  await press(demo, "Move centres");
  const [heads, centre] = await readTable(demo);
  // By hand: the mean of the five rows.
  const values = AWKWARD.columns.map((name) => centre[heads.indexOf(name)]);
  assert.deepEqual(values, ["5.6", "1.4"]);

  await press(demo, "Close the table");
  assert.equal(await demo.locator("button:focus").innerText(), "Table");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  assert.equal(await demo.locator("button:focus").getAttribute("title"), "Export");
});

test("the reader's text stays text", async (t) => {
  const { demo } = await openDemo(t, `${await withData("kmeans", awkwardTable)}&start-step=1`);
  const [heads, ...rows] = await readTable(demo);
  for (const name of AWKWARD.columns) assert.ok(heads.includes(name), name);
  assert.deepEqual(
    rows.map(([kind]) => kind),
    AWKWARD.classes,
  );
  assert.equal(await demo.locator(".sheet :is(th, td) *").count(), 0);
});

test("a long, wide table is paged, and fits a phone", async (t) => {
  const rows = Array.from({ length: 23 }, (_, i) =>
    Array.from({ length: 30 }, (_, j) => (i * (j + 2)) % 31),
  );
  const classes = rows.map((_, i) => `r${i + 1}`);
  const keys = await withData("lab", tableOf(rows, { classes }));
  const { page, demo } = await openDemo(t, `${keys}&start-step=end`, PHONE);
  const [heads, ...first] = await readTable(demo);
  assert.equal(first.length, 10);
  await press(demo, "Later rows");
  await press(demo, "Later rows");
  await press(demo, "Later columns");
  const [laterHeads, ...last] = await readTable(demo);
  assert.deepEqual(
    last.map(([name]) => name),
    ["r21", "r22", "r23"],
  );
  assert.deepEqual(
    laterHeads.filter((name) => heads.includes(name)),
    ["kind"],
  );
  await demo.getByText("Rows 21–23 of 23").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
