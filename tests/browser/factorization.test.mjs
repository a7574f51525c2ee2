import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse, keysOf, newPage, openDemo, placeOf, stateOf, visit } from "./harness.mjs";

const click = async (page, demo, name) => page.mouse.click(...(await placeOf(demo, name)));

test("dragging a part starts a new run from it, and cannot make it negative", async (t) => {
  const { page, demo } = await openDemo(t, "nmf&preset=not-unique");
  const [x, y] = await placeOf(demo, "Part 1");
  await dragMouse(page, [x, y], [x + 60, y + 90]);
  const { step, components } = await stateOf(demo);
  assert.deepEqual([step, components[1]], [0, 0]);
  assert.ok(components[0] > 3);
});

test("a click leaves a part out, and another puts it back", async (t) => {
  const { page, demo } = await openDemo(t, "nmf&preset=clock");
  for (const expected of ["2", ""]) {
    await click(page, demo, "Part 2");
    assert.equal((await keysOf(demo))["parts-off"], expected);
  }
});

test("clicks take a rating through its stars and back to blank", async (t) => {
  const { page, demo } = await openDemo(t, "recommender");
  const cell = await demo.getByRole("button", { name: "A, Alien: 5" }).first().boundingBox();
  for (const expected of ["1,1,0", "1,1,1"]) {
    await page.mouse.click(cell.x + cell.width / 2, cell.y + cell.height / 2);
    assert.equal((await keysOf(demo)).edits, expected);
  }
  assert.equal((await stateOf(demo)).stop, "max-iter");
});

test("a star changes the suggestions", async (t) => {
  const { page, demo } = await openDemo(t, "recommender&preset=movielens");
  const before = (await stateOf(demo)).suggested;
  await click(page, demo, "Star Wars: Episode IV - A New Hope (1977): 1 of 5");
  assert.equal((await keysOf(demo)).ratings, "99,1");
  assert.notDeepEqual((await stateOf(demo)).suggested, before);
});

test("without the MovieLens file the demo says so, and its tables work", async (t) => {
  const page = await newPage(t);
  await page.route("**/data/movielens*", (route) => route.fulfill({ status: 404 }));
  const demo = await visit(page, "embed.html#demo=recommender&preset=movielens");
  assert.match(await demo.locator(".narration").innerText(), /MovieLens ratings are not here/);
  await demo.getByRole("button", { name: "Use the small table" }).click();
  assert.ok((await demo.evaluate((element) => element.seek(Infinity))).rmse < 0.3);
  assert.match(page.complaints.pop(), /404/);
});

test("the course's text loads only when it is searched, and a query stays text", async (t) => {
  const { page, demo } = await openDemo(t, "lsa");
  const loaded = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => name.includes("/course/"))
          .length,
    );
  assert.equal(await loaded(), 0);
  await demo.getByRole("combobox", { name: "Search" }).selectOption("course-zh");
  await stateOf(demo);
  const field = demo.getByRole("combobox", { name: "Query" });
  await field.fill("<i>协方差</i> $x$");
  await field.press("Enter");
  await demo.locator(".passages mark", { hasText: "协方差" }).first().waitFor();
  assert.deepEqual([await loaded(), await demo.locator(".card i").count()], [1, 0]);
});
