// What every demo in demos.json must do. A new demo needs no test here.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { demos, keysOf, openDemo, PHONE, stateOf, visit } from "./harness.mjs";
import { moveFirstHandle, readTable, tabTo } from "./keyboard.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

for (const { name, presets, options } of demos) {
  describe(name, () => {
    test("loads, paints, steps, goes back, restores from its link and works by keyboard", async (t) => {
      const { page, demo } = await openWatched(t, name, { reducedMotion: "no-preference" });
      const start = await stateOf(demo);
      assert.equal(start.step, 0);
      const before = await assertSound(demo, "at the start");

      await tabTo(demo, ".player button.next");
      await page.keyboard.press("Enter");
      const first = await stateOf(demo);
      assert.equal(first.step, 1);
      const { sentence } = await assertSound(demo, "after a step");
      assert.notEqual(sentence, before.sentence);
      assert.ok((await demo.locator("[aria-live=polite]").allTextContents()).includes(sentence));
      await demo.evaluate((element) => element.back());
      assert.deepEqual(await stateOf(demo), start);
      await demo.evaluate((element) => element.step());
      assert.deepEqual(await stateOf(demo), first);

      await demo.evaluate((element) => element.seek(3));
      const [state, keys] = [await stateOf(demo), await keysOf(demo)];
      for (const option of options) assert.ok(option.name in keys, `the link lacks ${option.name}`);
      const restored = await visit(page, await demo.evaluate((element) => element.link()));
      assert.deepEqual(await stateOf(restored), state);
      assert.deepEqual(await keysOf(restored), keys);

      assert.ok((await moveFirstHandle(restored)) || name !== "kmeans", "no handle was found");
      const [heads, ...rows] = await readTable(restored);
      assert.ok(heads.length > 1 && rows.length > 0, "the table is empty");
      assert.doesNotMatch(rows.join(), /NaN|undefined|\[object/);
    });

    test("survives each preset to its end, in Chinese, in the dark, on a phone", async (t) => {
      const { demo } = await openWatched(t, `${name}&lang=zh&theme=dark`, PHONE);
      assert.match((await assertSound(demo, "at the start")).sentence, /\p{Script=Han}/u);
      for (const preset of presets) {
        await demo.evaluate((element, preset) => {
          element.setAttribute("preset", preset);
          return element.ready;
        }, preset);
        await assertSound(demo, preset);
        assert.notEqual((await demo.evaluate((element) => element.seek(Infinity))).stop, null);
        await assertSound(demo, `${preset}, at the end`);
      }
    });

    test("takes every choice, and both ends of every slider", async (t) => {
      const { demo } = await openWatched(t, name);
      for (const option of options) {
        const ends = option.type === "boolean" ? ["true", "false"] : [option.min, option.max];
        const values = (option.choices ?? ends).filter((value) => value !== undefined);
        for (const value of values.filter(
          (value) => ![option.default, "own"].includes(String(value)),
        )) {
          const refusal = await demo.evaluate(
            async (element, [name, value]) => {
              element.setAttribute(name, value);
              const refusal = await element.ready
                .then(() => element.seek(2))
                .then(
                  () => null,
                  (error) => error.code,
                );
              return refusal;
            },
            [option.name, value],
          );
          // Some ends do not suit the default data. Those must be refused in words.
          if (refusal)
            assert.match(refusal, /^(too-few-points|bad-option)$/, `${option.name}=${value}`);
          else await assertSound(demo, `${option.name}=${value}`);
        }
        await demo.evaluate((element, name) => {
          element.removeAttribute(name);
          return element.link();
        }, option.name);
      }
    });
  });
}

test("demos.json describes each demo", async (t) => {
  const kmeans = demos.find(({ name }) => name === "kmeans");
  assert.deepEqual([kmeans.chapter, Object.keys(kmeans.title)], ["kmeans", ["en", "zh"]]);
  const { demo } = await openDemo(t, "kmeans");
  const keys = await keysOf(demo);
  for (const option of kmeans.options) assert.equal(keys[option.name], option.default);
});
