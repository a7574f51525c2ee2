// The data that a host page gives a demo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, hostPage, keysOf, newPage, SCRIPT, stateOf } from "./harness.mjs";

const CSV = "height,weight\n150,50\n154,54\n180,80\n184,88";
const tag = (attributes, child = "") =>
  `<unlabeled-demo name="kmeans" k="2" centers="150,50;180,80" start-step="end" ${attributes}>${child}</unlabeled-demo>`;
const rows = CSV.split("\n").map((row) => `<tr><td>${row.replace(",", "<td>")}`);
const WIDE = "kind,age,weight,height\na,1,50,150\na,2,54,154\nb,3,80,180\nb,4,88,184";

for (const [way, html] of Object.entries({
  "an attribute": tag(`data="${CSV}"`),
  "a script child": tag(
    "",
    `<script type="text/csv">\n  ${CSV.replaceAll("\n", "\n  ")}\n</script>`,
  ),
  "a pre child": tag("", `<pre>${CSV}</pre>`),
  "a table child": tag("", `<table>${rows.join("")}</table>`),
  "an address": tag('src="people.csv" columns="height,weight" label-column="kind"'),
})) {
  test(`data comes from ${way}`, async (t) => {
    const page = await newPage(t);
    await page.route("**/people.csv", (route) => route.fulfill({ body: WIDE }));
    await hostPage(page, SCRIPT + html);
    const demo = page.locator("unlabeled-demo");
    assert.deepEqual((await stateOf(demo)).centers, [152, 52, 182, 84]);
    assert.equal((await keysOf(demo)).source, "own");
  });
}

test("an address that fails is named, and the data on screen stays", async (t) => {
  const { page, demo } = await embed(t, tag(`data="${CSV}"`));
  const state = await stateOf(demo);
  await demo.evaluate((element) => {
    element.removeAttribute("data");
    element.setAttribute("src", "missing.csv");
  });
  assert.match(await demo.getByRole("alert").innerText(), /missing\.csv.*404/);
  assert.match(page.complaints.pop(), /404/);
  assert.deepEqual(await stateOf(demo), state);
});

test("cancel stops the wait for a slow file", async (t) => {
  const page = await newPage(t);
  await page.route("**/slow.csv", () => {});
  await hostPage(page, SCRIPT + tag('src="slow.csv"'));
  const demo = page.locator("unlabeled-demo");
  await demo.getByRole("button", { name: "Cancel" }).click();
  await demo.getByRole("button", { name: "Try again" }).waitFor();
});
