// Every demo has numbers to export, at its start and at its end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadDemos } from "../../tools/build/course.ts";
import { settingsOf, withScenes } from "../../tools/scenes.ts";

for (const [name, demo] of await loadDemos()) {
  test(`${name} gives well-formed tables`, () =>
    withScenes(async ({ scene, engine }) => {
      for (const query of ["step=0", "step=end"]) {
        const { options } = settingsOf(demo, query);
        const sheets = await demo.results(await scene(demo, query), options, engine);
        assert.ok(sheets.length > 0 || query === "step=0", "no results at the end");
        assert.equal(new Set(sheets.map((sheet) => sheet.name)).size, sheets.length);
        for (const { name, columns } of sheets) {
          assert.match(name, /^[a-z0-9-]+$/);
          const lengths = new Set(columns.map(([, values]) => values.length));
          assert.equal(lengths.size, 1, `${query}: the columns of ${name} differ in length`);
          const kinds = columns.flatMap(([title, values]) => [
            typeof title,
            typeof (values[0] ?? 0),
          ]);
          assert.deepEqual(
            kinds.filter((kind) => kind !== "string" && kind !== "number"),
            [],
          );
        }
      }
    }));
}
