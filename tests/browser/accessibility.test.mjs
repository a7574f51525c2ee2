// axe-core's WCAG 2.2 AA rules. The languages share their markup, so each takes one width.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, test } from "node:test";
import axe from "axe-core";
import { newPage, site, visit } from "./harness.mjs";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const LOOKS = {
  en: {},
  // In a taller window the player sticks, and axe counts what is scrolled under it as covered.
  zh: { viewport: { width: 360, height: 540 } },
};

async function violationsIn(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  return page.evaluate(async (runOnly) => {
    await new Promise(requestAnimationFrame);
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, WCAG);
}

async function assertAccessible(page, when = "") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = [...(await violationsIn(page, "light")), ...(await violationsIn(page, "dark"))];
  assert.ok(found.length === 0, [when, ...found].join("\n"));
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${when}: ${overflow} pixels wider than the window`);
}

/** Wakes every demo and exercise, and opens whatever the notes fold away. */
function wakeAll(page) {
  return page.evaluate(async () => {
    for (const details of document.querySelectorAll("main details")) details.open = true;
    const all = document.querySelectorAll("unlabeled-demo, unlabeled-exercise");
    await Promise.all([...all].map((element) => element.ready));
  });
}

for (const [language, look] of Object.entries(LOOKS)) {
  describe(language, () => {
    const files = readdirSync(`dist/site/${language}`).map((file) => `${language}/${file}`);
    for (const file of ["index.html", ...files]) {
      test(file, async (t) => {
        const page = await newPage(t, look);
        await page.goto(site + file);
        await wakeAll(page);
        await assertAccessible(page);
      });
    }

    test("search", async (t) => {
      const page = await newPage(t, look);
      await page.goto(`${site}${language}/credits.html`);
      await page.getByRole("button", { name: /Search|搜索/ }).click();
      await page.getByRole("searchbox").fill("PCA");
      await page.locator("dialog li a").first().waitFor();
      await assertAccessible(page);
    });

    test("the panes, the table, the import dialog, present mode and a message", async (t) => {
      const page = await newPage(t, look);
      const demo = await visit(page, `embed.html#demo=kmeans&lang=${language}&start-step=2`);
      const open = async (name, shows) => {
        await demo.getByRole("button", { name }).first().click();
        await demo.locator(shows).first().waitFor();
        await assertAccessible(page, shows);
      };
      await open(/^(Share|分享)$/, ".pane textarea");
      await open(/^(Export|导出)$/, ".pane.export");
      await open(/Table|表格/, ".sheet table");
      await open(/More options|更多选项/, ".drawer");
      await open(/Your data|你的数据/, "dialog .zone");
      const buffer = Buffer.from("kind,a,b,c\nx,1,2,3\ny,2,,5\nx,3,1,0\ny,7,8,9\nx,4,4,1\n");
      const picker = demo.locator("dialog input[type=file]").first();
      await picker.setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
      await demo.locator("dialog .grid td").first().waitFor();
      await assertAccessible(page, "the preview");
      await page.keyboard.press("Escape");
      await demo.evaluate((element) => element.setAttribute("k", "many"));
      await open(/^(Present|演示模式)$/, "dialog.stage .problem");
    });
  });
}
