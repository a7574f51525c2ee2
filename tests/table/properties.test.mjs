import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import Papa from "papaparse";
import { sample } from "../../www/table/choose.ts";
import { csvPieces, jsonPieces } from "../../www/table/write.ts";
import { plainText } from "../../www/text/phrase.ts";
import { read } from "./reading.mjs";

const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 4),
  numRuns: numRuns * (process.env.MORE ?? 1),
});

const awkward = fc.constantFrom(...'ab1 ,;\t|"\n，<>=é身');
const word = fc.string({ unit: awkward, maxLength: 8 }).map((middle) => `w${middle}z`);
// Whole numbers of 16 digits or more are taken for ids.
const number = fc
  .oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -99, max: 9999 }))
  .filter((value) => !Object.is(value, -0) && !(value >= 1e15 && value < 1e21));
const table = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 12 }))
  .chain(([cols, count]) =>
    fc.record({
      names: fc.uniqueArray(word, { minLength: cols + 1, maxLength: cols + 1 }),
      rows: fc.array(fc.array(number, { minLength: cols, maxLength: cols }), {
        minLength: count,
        maxLength: count,
      }),
      labels: fc.array(word, { minLength: count, maxLength: count }),
    }),
  );

function assertSame({ columns, rows, labels }, wanted) {
  assert.deepEqual(columns, wanted.names.slice(1));
  assert.deepEqual(rows, wanted.rows);
  assert.deepEqual(labels, { [wanted.names[0]]: wanted.labels });
}

test("what Export writes is read back to the bit", () =>
  fc.assert(
    fc.asyncProperty(table, fc.constantFrom(csvPieces, jsonPieces), async (wanted, write) => {
      const { names, rows, labels } = wanted;
      const columns = names.map((name, j) => [name, j ? rows.map((row) => row[j - 1]) : labels]);
      assertSame(await read([...write(columns)].join("")), wanted);
    }),
    seeded(300),
  ));

test("any separator, decimal mark and line end gives the table back", () => {
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    decimal: fc.constantFrom(".", ","),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
  });
  return fc.assert(
    fc.asyncProperty(table, style, async (wanted, { separator, decimal, newline, quotes }) => {
      const { names, rows, labels } = wanted;
      const written = rows.map((row, i) => [
        labels[i],
        ...row.map((x) => `${x}`.replace(".", decimal)),
      ]);
      const text = Papa.unparse([names, ...written], { delimiter: separator, newline, quotes });
      assertSame(await read(text, { separator, decimal }), wanted);
    }),
    seeded(300),
  );
});

test("any bytes give a table, or an error with a code in both languages", () => {
  const token = fc.constantFrom(
    ...'1,.;\t\n\r "[]{}:#a，-e%',
    "NA",
    "1,234",
    "sep=",
    '{"a":',
    "2020",
  );
  const text = fc.array(token, { maxLength: 40, size: "max" }).map((tokens) => tokens.join(""));
  const workbook = readFileSync("tests/table/files/sheets.xlsx");
  const damaged = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([at, byte]) => Uint8Array.from(workbook).with(at, byte));
  const file = fc.oneof({ arbitrary: text, weight: 12 }, fc.uint8Array(), fc.json(), damaged);
  const options = fc.record(
    {
      header: fc.constantFrom(true, false, 2),
      separator: fc.constantFrom(" ", ",", "，", "|"),
      encoding: fc.constantFrom("utf-8", "gbk", "windows-1252"),
    },
    { requiredKeys: [] },
  );
  return fc.assert(
    fc.asyncProperty(file, fc.oneof(fc.constant({}), options), async (bytes, chosen) => {
      const found = await read(bytes, chosen).catch((error) => error);
      if (found instanceof Error) {
        assert.match(String(found.code), /^[a-z]+(-[a-z]+)+$/, found.stack);
        assert.match(plainText([found.phrase], "zh"), /\p{Script=Han}/u);
        return;
      }
      assert.ok(found.rows.length > 0 && found.columns.length > 0);
      assert.ok(found.rows.flat().every((value) => Math.abs(value) !== Infinity));
      for (const values of Object.values(found.labels))
        assert.equal(values.length, found.rows.length);
    }),
    seeded(1500),
  );
});

test("a sample keeps its order, follows its seed and favours no row", () => {
  const all = Uint32Array.from({ length: 20 }, (_, i) => i);
  assert.deepEqual(sample(all, 5, 7), sample(all, 5, 7));
  const picks = Array(20).fill(0);
  for (let seed = 0; seed < 4000; seed++) {
    const rows = sample(all, 5, seed);
    assert.ok(rows.length === 5 && rows.every((row, i) => i === 0 || row > rows[i - 1]));
    for (const row of rows) picks[row]++;
  }
  // Binomial, with mean 1000 and standard deviation 27.
  assert.ok(
    picks.every((count) => Math.abs(count - 1000) < 110),
    `${picks}`,
  );
});
