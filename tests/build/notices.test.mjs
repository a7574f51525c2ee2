import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the site carries the licences of what it ships, and not of its tools", () => {
  const notices = readFileSync("dist/site/notices.txt", "utf8");
  const names = [...notices.matchAll(/^(\S+) \d[\d.]* \(/gm)].map(([, name]) => name);
  for (const shipped of ["katex", "preact", "delaunator", "papaparse", "nalgebra", "libm"]) {
    assert.ok(names.includes(shipped), shipped);
  }
  for (const tool of ["esbuild", "proptest", "syn"]) assert.ok(!names.includes(tool), tool);
  for (const file of ["katex/LICENSE", "@fontsource/source-serif-4/LICENSE"]) {
    assert.ok(notices.includes(readFileSync(`node_modules/${file}`, "utf8").trim()), file);
  }
});
