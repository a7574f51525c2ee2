// What the share pane writes must bring back the state that was on screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import { awkwardTable } from "../tables.mjs";
import { hostPage, keysOf, openDemo, stateOf, visit } from "./harness.mjs";

async function shared(demo, form) {
  const pane = demo.getByRole("group", { name: "Share", exact: true });
  if (!(await pane.isVisible())) await demo.getByRole("button", { name: "Share" }).click();
  await pane.getByRole("button", { name: form }).click();
  await stateOf(demo);
  const text = pane.getByRole("textbox", { name: form });
  const start = { Link: "http", Element: "<script", Iframe: "<iframe" }[form];
  await text.evaluate(async (box, start) => {
    while (!box.value.startsWith(start)) await new Promise(requestAnimationFrame);
  }, start);
  return text.inputValue();
}

for (const [kind, keys] of [
  ["a built-in data set", "k=4&seed=9&start-step=3"],
  ["own data", `k=2&start-step=2&data=${await dataToKey(awkwardTable)}`],
]) {
  test(`the link and both snippets restore ${kind}`, async (t) => {
    const { page, demo } = await openDemo(t, `kmeans&${keys}`);
    const state = await stateOf(demo);
    const [link, element, iframe] = [
      await shared(demo, "Link"),
      await shared(demo, "Element"),
      await shared(demo, "Iframe"),
    ];
    assert.deepEqual(await stateOf(await visit(page, link)), state);
    assert.equal(element.split("\n").length, 2);
    await hostPage(page, `<!doctype html>${element}`);
    assert.deepEqual(await stateOf(page.locator("unlabeled-demo")), state);
    await hostPage(page, `<!doctype html>${iframe}`);
    assert.deepEqual(await stateOf(page.frameLocator("iframe").locator("unlabeled-demo")), state);
  });
}

test("tick boxes choose the controls that the copy shows", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans");
  await shared(demo, "Link");
  for (const name of ["Examples", "Timeline"]) await demo.getByRole("checkbox", { name }).uncheck();
  const link = await shared(demo, "Link");
  assert.equal(await demo.getByRole("slider", { name: "Timeline" }).count(), 1);
  const copy = await visit(page, link);
  assert.equal((await keysOf(copy)).hide, "presets timeline");
  assert.equal(await copy.getByRole("slider", { name: "Timeline" }).count(), 0);
  assert.equal(await copy.getByRole("combobox", { name: "Examples" }).count(), 0);
  assert.equal(await copy.getByRole("button", { name: "Assign points" }).count(), 1);
});

test("the pane follows the demo while it is open", async (t) => {
  const { demo } = await openDemo(t, "kmeans");
  await shared(demo, "Link");
  await demo.evaluate((element) => element.seek(2));
  assert.match(await shared(demo, "Link"), /start-step=2/);
});
