// Heavy work: in a worker where the host allows one, in slices where it does not.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  forgiveWorkers,
  holdAnswers,
  hostPage,
  keysOf,
  newPage,
  SCRIPT,
  STRICT,
  site,
  stateOf,
  visit,
} from "./harness.mjs";
import { readTable } from "./keyboard.mjs";

const HEAVY = "eigen-digits";

/** Holds back the workers' answers, so that a test need not race the computation. */
function holdWorkers() {
  globalThis.holding = true;
  globalThis.isHeld = (data) => holding && "result" in data && data.id > 1;
}

test("heavy work shows progress, and cancel ends its worker", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(holdAnswers);
  await page.addInitScript(holdWorkers);
  const started = page.waitForEvent("worker");
  await page.goto(`${site}embed.html#demo=${HEAVY}`);
  const [demo, worker] = [page.locator("unlabeled-demo"), await started];
  await demo.locator("progress[value]").waitFor();

  const closed = worker.waitForEvent("close");
  await demo.getByRole("button", { name: "Cancel" }).click();
  await closed;
  assert.equal(await demo.getByRole("alert").innerText(), "Cancelled.");
  assert.equal(
    await demo.evaluate((element) => element.ready.catch((error) => error.code)),
    "cancelled",
  );

  await page.evaluate(() => {
    holding = false;
  });
  await demo.getByRole("button", { name: "Try again" }).click();
  assert.equal((await stateOf(demo)).step, 0);
});

test("a host that forbids workers gets the same numbers, and removal ends a worker", async (t) => {
  const page = await newPage(t);
  const demo = await visit(page, `embed.html#demo=${HEAVY}&start-step=5`);
  const state = await stateOf(demo);
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), demo.evaluate((element) => element.remove())]);

  await hostPage(
    page,
    `${SCRIPT}<unlabeled-demo name="${HEAVY}" start-step="5"></unlabeled-demo>`,
    STRICT,
  );
  assert.deepEqual(await stateOf(demo), state);
  assert.equal(page.workers().length, 0);
  forgiveWorkers(page);
});

/** While `fault` is set, new workers run it in the middle of their first job. */
function sabotageWorkers() {
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      const isEngine = globalThis.fault && String(parts[0]).endsWith("serve(self)");
      super(isEngine ? [...parts, `;${fault}`] : parts, options);
    }
  };
}

const FAULTS = {
  "an uncaught error": `self.onmessage = ((serve) => (event) => event.data.request ? null.lost : serve(event))(self.onmessage)`,
  "a trap": `Reflect.get = () => { throw new WebAssembly.RuntimeError("unreachable"); }`,
};

for (const [kind, fault] of Object.entries(FAULTS)) {
  test(`after ${kind} in a worker, a retry runs on the data that the reader brought`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(sabotageWorkers);
    const demo = await visit(page, "embed.html#demo=pca-projection");
    // Enough numbers to go to a worker.
    const rows = Array.from({ length: 6000 }, (_, i) =>
      Array.from({ length: 10 }, (_, j) => (i * (j + 2)) % 11).join(),
    );
    await demo.locator("select:has(option:text('Your data…'))").selectOption("?");
    const file = { name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) };
    await demo.locator("dialog input[type=file]").first().setInputFiles(file);
    await page.evaluate((code) => Object.assign(globalThis, { fault: code }) && null, fault);
    await demo.getByRole("button", { name: /^Use th/ }).click();
    await demo.getByRole("alert").filter({ hasText: "stopped unexpectedly" }).waitFor();

    await page.evaluate(() => delete globalThis.fault);
    await demo.getByRole("button", { name: "Try again" }).click();
    assert.equal((await keysOf(demo)).source, "own");
    await readTable(demo);
    await demo.getByText(/^Rows 1–10 of 6,?000$/).waitFor();
    assert.equal(await demo.getByRole("alert").count(), 0);
  });
}
