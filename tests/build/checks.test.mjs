// The mistakes in notes and strings that must fail the build.
import assert from "node:assert/strict";
import { test } from "node:test";
import { renderChapter } from "../../tools/build/chapter.ts";
import { checkLinks, checkSameOutline } from "../../tools/build/checks.ts";
import { scan } from "../../tools/build/texts.ts";
import kmeans from "../../www/demos/kmeans/index.ts";

const demos = new Map([["kmeans", kmeans]]);
const render = (body, language = "en", facts = {}) =>
  renderChapter({
    slug: "test",
    language,
    facts,
    demos,
    kicker: "",
    source: `# T\n\n::: demo kmeans\n\n${body}`,
  });

test("sound notes render, with facts in text and in formulas", () => {
  const { html } = render(
    "## A {#a}\n\nJ is {{j}}, $J = {{j}}$. [Go](demo:preset=rings&step=end)",
    "en",
    { j: "−12,345" },
  );
  assert.match(html, /J is −12,345/);
  assert.match(html, /J = \{-12\{,\}345\}/);
  assert.match(html, /data-phrase="preset=rings&amp;step=end"/);
});

for (const [mistake, body, words] of [
  ["a broken formula", "$\\frac{1}$", /Broken formula/],
  ["an unclosed formula", "so $x and y", /left as text/],
  ["bold that does not close in Chinese", "**失真（distortion）**是", /left as text/],
  ["a phrase that names no preset", "[go](demo:preset=nope)", /“preset” cannot be “nope”/],
  ["a phrase that names no option", "[go](demo:kk=3)", /no option “kk”/],
  ["a phrase with no demo", "::: demo none\n\n[go](demo:next)", /no demo beside it/],
  ["an unknown demo", "::: demo nope\n\ntext", /No demo is named nope/],
  ["a number with no fact", "{{j}}", /No fact/],
  ["a heading with no id", "## A", /has no \{#id\}/],
]) {
  test(`${mistake} fails`, () => assert.throws(() => render(body), words));
}

test("whatever one language lacks fails", () => {
  const both = "## A {#a}\n\ntext\n\n";
  checkSameOutline(render(both), render(both, "zh"));
  for (const extra of [
    "## B {#b}",
    "::: demo kmeans k=2\n\nx",
    "[go](demo:next)",
    "$$\nx\n$$",
    "::: summary\nx\n:::",
  ]) {
    assert.throws(() => checkSameOutline(render(both + extra), render(both, "zh")), /English has/);
    assert.throws(() => checkSameOutline(render(both), render(both + extra, "zh")), /Chinese has/);
  }
});

test("a dead link fails", () => {
  const site = (link) =>
    new Map([
      ["en/a.html", `<a href="${link}">`],
      ["zh/b.html", '<h2 id="c">'],
    ]);
  checkLinks(site("../zh/b.html#c"));
  for (const link of ["b.html", "../zh/b.html#d", "#c"])
    assert.throws(() => checkLinks(site(link)), /dead link/);
});

test("a string that one language lacks fails", () => {
  assert.deepEqual(scan("f.ts", 'export const s = { en: "{{n}} {{n|a|b}} $x$", zh: "{{n}}" }'), [
    "x",
  ]);
  assert.throws(() => scan("f.ts", 'export const s = { en: "Back" }'), /only one language/);
  assert.throws(() => scan("f.ts", 'export const s = { en: "Back", zh: "" }'), /only one language/);
  assert.throws(
    () => scan("f.ts", 'export const s = { en: "{{n}}", zh: "个" }'),
    /other \{\{slots\}\}/,
  );
});
