// Every demo that takes a table must answer a degenerate one with a picture or a sentence.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadDemos } from "../../tools/build/course.ts";
import { dataToKey } from "../../www/table/carriers.ts";
import { AWKWARD, tableOf } from "../tables.mjs";
import { demos } from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

const wavy = (i, j) => 2 + Math.sin(1.7 * i * (j + 1) + j) + (i % 2);
const CELLS = {
  "ordinary, with awkward names": wavy,
  "a line": (i, j) => i * (j + 1),
  "a constant column": (i, j) => (j === 0 ? 7 : wavy(i, j)),
  "all rows alike": (_, j) => j + 1,
  "two rows, repeated": (i, j) => wavy(i % 2, j),
  "far from the origin": (i, j) => 1e9 + wavy(i, j),
  tiny: (i, j) => 1e-12 * wavy(i, j),
  huge: (i, j) => 1e30 * wavy(i, j),
  "the fewest rows": wavy,
};

const clamp = (x, [least, most]) => Math.max(least, Math.min(most, x));

function tableFor(needs, kind) {
  const n = clamp(kind === "the fewest rows" ? 1 : 24, needs.rows);
  const d = clamp(3, needs.columns);
  const rows = Array.from({ length: n }, (_, i) =>
    Array.from({ length: d }, (_, j) => CELLS[kind](i, j)),
  );
  const classes = rows.map((_, i) => AWKWARD.classes[i % 2]);
  const columns = rows[0].map((_, j) => (j === 0 ? "<i>a</i> $x$" : `=c${j}`));
  return tableOf(rows, { classes, columns });
}

const declared = await loadDemos();
for (const { name } of demos) {
  const needs = declared.get(name).options.source?.needs;
  if (needs?.kind !== "table") continue;
  test(`${name} copes with degenerate data`, async (t) => {
    const { demo } = await openWatched(t, name);
    for (const kind of Object.keys(CELLS)) {
      const refusal = await demo.evaluate(
        async (element, data) => {
          element.setAttribute("data", data);
          return element.ready.then(
            () => null,
            ({ code, message }) => ({ code, message }),
          );
        },
        await dataToKey(tableFor(needs, kind)),
      );
      assert.ok(!refusal || !kind.startsWith("ordinary"), refusal?.message);
      if (refusal) {
        assert.notEqual(refusal.code, "internal", `${kind}: ${refusal.message}`);
        assert.match(await demo.getByRole("alert").innerText(), /(\S+ ){4}/, kind);
        continue;
      }
      await assertSound(demo, kind);
      await demo.evaluate((element) => element.seek(Infinity));
      await assertSound(demo, `${kind}, at the end`);
      assert.equal(await demo.locator(".card i", { hasText: /^a$/ }).count(), 0);
    }
  });
}
