// Links and pages outlive releases: every recorded name is still taken, and every named data set
// still gives its figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { loadDemos } from "../../tools/build/course.ts";
import { settingsOf } from "../../tools/scenes.ts";
import { attributeOf, linkKeys } from "../../www/shell/settings.ts";
import { figuresOf, PINNED } from "./figures.mjs";

const demos = await loadDemos();
const pinned = JSON.parse(readFileSync(PINNED, "utf8"));

test("every demo is recorded (tests/formats/pin.mjs adds new ones)", () => {
  assert.deepEqual(Object.keys(pinned).sort(), [...demos.keys()].sort());
});

for (const [name, { link, words, figures }] of Object.entries(pinned)) {
  test(`version 1 links to ${name} open, with the same figures`, async () => {
    const demo = demos.get(name);
    for (const word of words.split(" ")) settingsOf(demo, word.replaceAll("+", "%2B"));
    const now = await figuresOf(demo, link, Object.keys(figures));
    for (const [query, recorded] of Object.entries(figures)) {
      for (const [, field, then] of recorded.matchAll(/(\S+)=(\S+)/g)) {
        const error = Math.abs(now[query][field] / then - 1);
        assert.ok(error < 1e-6, `${query}: ${field} was ${then}, and is ${now[query][field]}`);
      }
    }
  });
}

test("any text in a link is refused by name, or is written back to the same settings", () => {
  const options = [...demos.values()].flatMap((demo) =>
    [...Object.keys(demo.options).map(attributeOf), "start-step", "preset"].map((key) => [
      demo,
      key,
    ]),
  );
  const numbers = fc.array(fc.oneof(fc.integer({ min: -3, max: 12 }), fc.double()), {
    maxLength: 4,
  });
  const texts = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.array(numbers, { minLength: 1, maxLength: 3 }).map((rows) => rows.join(";")),
    fc.nat(12).map(String),
  );
  const property = fc.property(fc.constantFrom(...options), texts, ([demo, key], text) => {
    let settings;
    try {
      settings = settingsOf(demo, String(new URLSearchParams({ [key]: text })));
    } catch ({ code, message }) {
      assert.equal(code, "bad-option", message);
      return assert.ok(message.includes(key), message);
    }
    const written = new URLSearchParams(linkKeys(demo, { ...settings, step: 0 }));
    assert.equal(
      JSON.stringify(settingsOf(demo, String(written)).options),
      JSON.stringify(settings.options),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 20_000 });
});
