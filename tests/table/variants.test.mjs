// The sample files as people and spreadsheets save them. The truth comes from splitting the clean file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read } from "./reading.mjs";

const SAMPLES = {
  faithful: [],
  iris: ["species"],
  penguins: ["species", "island", "sex"],
  pokemon: ["number", "name", "species_zh", "type"],
  wine: [],
};

const isNumber = (cell) => /^[\d.]+$/.test(cell);
const join = (rows, separator = ",", end = "\n") =>
  rows.map((row) => row.join(separator) + end).join("");
const mapNumbers = ([names, ...rows], change) => [
  names,
  ...rows.map((row) => row.map((c) => (isNumber(c) ? change(c) : c))),
];
const mapCells = (rows, change) => rows.map((row) => row.map(change));
const comma = (rows) => mapNumbers(rows, (cell) => cell.replace(".", ","));
const quoted = (rows) => mapCells(rows, (cell) => `"${cell}"`);
const wide = (cell) => cell.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const grouped = (locale) => (cell) =>
  Number(cell).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 6 });
const padded = (rows, ...cells) => rows[0].map((_, j) => cells[j] ?? "");
const objects = ([names, ...rows]) =>
  rows.map((row) => Object.fromEntries(row.map((c, j) => [names[j], isNumber(c) ? Number(c) : c])));

/** How to write the rows, and the notice that must then be given. */
const VARIANTS = {
  "a byte order mark": [(rows) => `\ufeff${join(rows)}`],
  "Windows line ends": [(rows) => join(rows, ",", "\r\n")],
  "old Mac line ends": [(rows) => join(rows, ",", "\r")],
  "mixed line ends": [(rows) => join(rows.slice(0, 9), ",", "\r\n") + join(rows.slice(9)).trim()],
  tabs: [(rows) => join(rows, "\t")],
  bars: [(rows) => join(rows, " | ")],
  "aligned with spaces": [
    (rows) =>
      join(
        mapCells(rows, (c) => (c.includes(" ") ? `"${c}"` : c).padStart(24)),
        " ",
      ),
  ],
  "semicolons and decimal commas": [(rows) => join(comma(rows), ";")],
  "tabs and decimal commas": [(rows) => join(comma(rows), "\t")],
  "quoted decimal commas": [(rows) => join(quoted(comma(rows)))],
  "quotes after spaces": [(rows) => join(quoted(rows), ", ")],
  "quoted thousands": [(rows) => join(quoted(mapNumbers(rows, grouped("en"))))],
  "German thousands": [(rows) => join(mapNumbers(rows, grouped("de")), ";"), "decimal-comma"],
  "French thousands": [(rows) => join(mapNumbers(rows, grouped("fr")), ";"), "decimal-comma"],
  exponents: [
    (rows) =>
      join(mapNumbers(rows, (cell) => (cell.includes(".") ? Number(cell).toExponential() : cell))),
  ],
  "full-width commas": [(rows) => join(rows, "，")],
  "one row of full-width commas": [(rows) => join(rows.slice(0, -1)) + join(rows.slice(-1), "，")],
  "full-width digits": [(rows) => join(mapNumbers(rows, wide), "，"), "number-form"],
  "a title": [(rows) => `Table 1: results, 2024\n\n${join(rows)}`, "title-rows"],
  "a title, saved by a spreadsheet": [
    (rows) => join([padded(rows, "Results"), padded(rows), ...rows]),
    "title-rows",
  ],
  "details of an export": [
    (rows) => `Exported,2024-01-31\nRows,${rows.length}\n\n${join(rows)}`,
    "title-rows",
  ],
  "comments and a sep line": [
    (rows) => `sep=;\n# measured twice\n${join(rows, ";")}`,
    "title-rows",
  ],
  "a code fence": [(rows) => `\`\`\`csv\n${join(rows)}\`\`\`\n`, "skipped-rows"],
  "a row of units": [
    (rows) =>
      join(
        rows.toSpliced(
          1,
          0,
          rows[1].map((c) => (isNumber(c) ? "cm" : "")),
        ),
      ),
    "skipped-rows",
  ],
  "a row of dashes": [
    (rows) =>
      join(
        rows.toSpliced(
          1,
          0,
          rows[0].map(() => "-"),
        ),
      ),
    "skipped-rows",
  ],
  "the names again": [(rows) => join(rows.toSpliced(50, 0, rows[0])), "skipped-rows"],
  "a total and a note": [
    (rows) => `${join([...rows, ["Total", ...rows[1].slice(1)]])}\nSource: field notes\n`,
    "skipped-rows",
  ],
  "empty rows": [
    (rows) => join([[], ...rows.toSpliced(3, 0, [], padded(rows), ["  "]), padded(rows)]),
    "empty-rows",
  ],
  "a separator after every row": [(rows) => join(rows, ",", ",\n")],
  "a separator after the data alone": [
    (rows) => join(rows.slice(0, 1)) + join(rows.slice(1), ",", ",\n"),
  ],
  "JSON objects": [(rows) => JSON.stringify(objects(rows), null, 2)],
  "JSON lines": [
    (rows) =>
      objects(rows)
        .map((row) => JSON.stringify(row))
        .join("\n"),
  ],
  "JSON lists of text": [(rows) => JSON.stringify(rows)],
  "JSON under a key": [(rows) => JSON.stringify({ count: 1, rows: objects(rows) }), "other-keys"],
};

for (const [sample, labelNames] of Object.entries(SAMPLES)) {
  const rows = readFileSync(`www/data/${sample}.csv`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const [names, ...body] = rows;
  const isFeature = (_, j) => !labelNames.includes(names[j]);
  const numbers = body.map((row) => row.filter(isFeature).map(Number));
  const words = labelNames.filter((name) => name !== "number");

  test(`${sample} reads the same however it was saved`, async () => {
    for (const [variant, [write, code]] of Object.entries({ clean: [join], ...VARIANTS })) {
      const table = await read(write(rows)).catch((error) =>
        assert.fail(`${variant}: ${error.message}`),
      );
      assert.deepEqual(table.columns, names.filter(isFeature), variant);
      assert.deepEqual(table.rows, numbers, variant);
      assert.deepEqual(Object.keys(table.labels), labelNames, variant);
      for (const name of words) {
        assert.deepEqual(
          table.labels[name],
          body.map((row) => row[names.indexOf(name)].normalize()),
          variant,
        );
      }
      if (code) assert.ok(table.codes.includes(code), `${variant}: ${table.codes}`);
    }
  });

  test(`${sample} keeps its numbers with row numbers, ids and dates beside them`, async () => {
    const date = (i) => new Date(i * 864e5).toJSON().slice(0, 10);
    const more = body.map((row, i) => [i, 9000 - 7 * i, date(i), ...row]);
    const table = await read(join([["", "Sample ID", "day", ...names], ...more]));
    assert.deepEqual(table.rows, numbers);
    assert.deepEqual(Object.keys(table.labels), ["x1", "Sample ID", "day", ...labelNames]);
  });

  if (sample === "pokemon") continue;
  test(`${sample} keeps its first row when it has no header`, async () => {
    for (const separator of [",", "\t", " "]) {
      const table = await read(join(body, separator));
      assert.deepEqual(table.rows, numbers);
      assert.ok(table.codes.includes("no-header"));
    }
  });
}
