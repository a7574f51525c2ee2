import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { strToU8, unzipSync, zipSync } from "fflate";
import { NOTICES } from "../../www/table/messages.ts";
import { readTable } from "../../www/table/read.ts";
import { read } from "./reading.mjs";

const _ = Number.NaN;
const workbook = readFileSync("tests/table/files/sheets.xlsx");

/** The file, its numeric columns, its rows, the codes of all its notices, and any options. */
// biome-ignore format: a case a line
const READ = [
  ["1,2\n3,4", "x1 x2", [[1, 2], [3, 4]], "no-header"],
  ["0\n2\n4", "x1", [[0], [2], [4]], "no-header"],
  ["x,y\n1,5\n2,6\n3,9", "x y", [[1, 5], [2, 6], [3, 9]], ""],
  ["x,y\n1,2", "x y", [[1, 2]], ""],
  ["mass\n1,5\n2\n3,25", "mass", [[1.5], [2], [3.25]], "decimal-comma"],
  ["body mass\n1.5\n2", "body_mass", [[1.5], [2]], ""],
  ["1,5 2,5\n3,5 4,5", "x1 x2", [[1.5, 2.5], [3.5, 4.5]], "decimal-comma no-header"],
  ["1,5;2,5\n3,5;4,5", "x1 x2", [[1.5, 2.5], [3.5, 4.5]], "decimal-comma no-header"],
  ["1, 2\n3, 4", "x1 x2", [[1, 2], [3, 4]], "no-header"],
  ["1\t\t2\n3\t4\n5\t\t6\n7\t8", "x1 x2", [[1, 2], [3, 4], [5, 6], [7, 8]], "no-header"],
  ["a\tb\tc\n1\t\t3\n4\t5\t6", "a b c", [[1, _, 3], [4, 5, 6]], "blanks"],
  ["name\tx\nGroup 1\t5\nGroup 2\t6", "x", [[5], [6]], "text-column"],
  ["tags,x\na;b,5\nc;d,6", "x", [[5], [6]], "text-column"],
  ["# x y\n1.0e+00 2.0e+00\n3.0e+00 4.0e+00", "x y", [[1, 2], [3, 4]], ""],
  ["# x,y\n1,2\n3,4", "x y", [[1, 2], [3, 4]], ""],
  ['"a" "b"\n"1" 5 6\n"2" 7 8', "a b", [[5, 6], [7, 8]], "renamed-column id-column"],
  [",0,1\n0,5,6\n1,7,8", "0 1", [[5, 6], [7, 8]], "numeric-header renamed-column id-column"],
  ["0,1,2\n.5,.6,.7\n1.5,2.5,3.5", "0 1 2", [[0.5, 0.6, 0.7], [1.5, 2.5, 3.5]], "numeric-header"],
  ["0,1\n0.5,0.6\n1.5,2.5", "x1 x2", [[0, 1], [0.5, 0.6], [1.5, 2.5]], "no-header"],
  ["land,2019,2020\nA,5,6\nB,7,8", "2019 2020", [[5, 6], [7, 8]], "numeric-header text-column"],
  ["400,410\n5,6", "400 410", [[5, 6]], "", { header: true }],
  ["a,b\nc,d\n5,6", "c d", [[5, 6]], "title-rows", { header: 2 }],
  ["2019,2020\n5,6", "x1 x2", [[2019, 2020], [5, 6]], "", { header: false }],
  ["x,x\n5,6", "x x_(2)", [[5, 6]], "renamed-column"],
  ["x,y,z\n5,,6\n7,NA,8", "x z", [[5, 6], [7, 8]], "empty-column"],
  ["x,y\nNA,NA\n1,n/a\n?,4\n5,6", "x y", [[_, _], [1, _], [_, 4], [5, 6]], "blanks blanks"],
  ["x,y\nabout 3,2\n1,4\n5,inf\n7,8", "x y", [[_, 2], [1, 4], [5, _], [7, 8]], "not-a-number not-a-number"],
  ["x,y,z\n1,2,3\n4,5\n6,7,8", "x y z", [[1, 2, 3], [4, 5, _], [6, 7, 8]], "short-rows blanks"],
  ['x,y\n"1,234",5\n"12,345",6', "x y", [[1234, 5], [12345, 6]], "thousands"],
  ["x;y\n1,234;5\n2,5;6", "x y", [[1.234, 5], [2.5, 6]], "decimal-comma"],
  ["x;y\n1,234;5", "x y", [[1234, 5]], "thousands", { decimal: "." }],
  ["x;y\n1.234;5", "x y", [[1234, 5]], "thousands", { decimal: "," }],
  ["x\ty\n1.234\t5", "x y", [[1.234, 5]], "decimal-point"],
  ["x,y\n−1,12%\n2,7.5%", "x y", [[-1, 12], [2, 7.5]], "number-form number-form"],
  ['x,y\n"$1,200",1\n-$5,2\n€7,4', "x y", [[1200, 1], [-5, 2], [_, 4]], "not-a-number thousands number-form"],
  ["x,y\n5 cm,1\n6 cm,4", "y", [[1], [4]], "mixed-column"],
  ["x,y\n10²,1\n0x10,4", "y", [[1], [4]], "mixed-column"],
  ["code,y\n007,1\n120,4", "y", [[1], [4]], "id-column"],
  ["n,y\n10,1\n20,4", "n y", [[10, 1], [20, 4]], ""],
  ["No,y\n1,1\n2,4", "y", [[1], [4]], "id-column"],
  [`${"# a note, and more\n".repeat(120)}x y\n5 6\n7 8`, "x y", [[5, 6], [7, 8]], "title-rows"],
  ["序号,y\n1,1\n2,4", "y", [[1], [4]], "id-column"],
  ["id,y,z\n7,1,2\n9,4,3", "y id", [[1, 7], [4, 9]], "unused-columns", { columns: ["y", "id"] }],
  ["k,y\nMale,1\nmale,4", "y", [[1], [4]], "text-column similar-labels"],
  ["k,y\nTotal,1\nb,4\nsum,2\nc,3", "y", [[1], [4], [2], [3]], "text-column"],
  ["#,x,y\n1,5,6\n2,7,8", "x y", [[5, 6], [7, 8]], "id-column"],
  ["k,y\n# 1,5\n# 2,7", "y", [[5], [7]], "text-column"],
  ["[mm],[kg]\n5,6", "[mm] [kg]", [[5, 6]], ""],
  ["[[1,2],[3,4]]", "x1 x2", [[1, 2], [3, 4]], "no-header"],
  ["[[0,1],[0.5,0.6]]", "x1 x2", [[0, 1], [0.5, 0.6]], "no-header"],
  ["```json\n[1.234, 2]\n```", "x1", [[1.234], [2]], "no-header"],
  ['{"x":[1,3],"y":[2,null]}', "x y", [[1, 2], [3, _]], "blanks"],
  ['{"x":1,"y":2}', "x y", [[1, 2]], ""],
  ['{"columns":["x","y"],"data":[[1,2]]}', "x y", [[1, 2]], ""],
  ['[{"x":1},{"constructor":2,"x":3}]', "x constructor", [[1, _], [3, 2]], "blanks"],
  ['[{"x":1,"y":2},{"x":null,"y":null},{"x":3,"y":4}]', "x y", [[1, 2], [3, 4]], "empty-rows"],
];

test("small files read as worked out by hand", async () => {
  const wrong = [];
  for (const [file, columns, rows, codes, options] of READ) {
    const table = await read(file, options).catch((error) => ({ columns: [error.message] }));
    const names = table.columns.map((name) => name.replaceAll(" ", "_")).join(" ");
    const got = [names, table.rows, table.codes?.join(" ")];
    if (!isDeepStrictEqual(got, [columns, rows, codes])) wrong.push([file, ...got]);
  }
  assert.deepEqual(wrong, []);
});

// biome-ignore format: a case a line
const REFUSED = [
  ["", "no-rows", /no rows/],
  ["x,y\n", "no-rows", /no rows/],
  ["a,b\nc,d", "no-numbers", /“c, d”/],
  ["x,y\n1,2\n3,4,5\n6,7", "ragged-row", /Row 3 has 3 cells, where the table has 2/],
  ["x,y\n1,5,2,5\n3,5,4,5", "ragged-row", /Row 2 has 4 cells/],
  ["x y z\n1 2 3\n4 5\n6 7 8", "ragged-row", /Row 3 has 2 cells/],
  ['x,y\n1,2\n"3,4\n5,6', "bad-quotes", /Row 3/],
  ["x;y\n1,234;5", "ambiguous-number", /“1,234” in row 2.*"decimal"/],
  ["x;y\n1.234;5", "ambiguous-number", /“1.234” in row 2/],
  ['[{"x":1},]', "bad-format", /JSON/],
  ['[{"x":1},2]', "bad-format", /not a table/],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), "bad-format", /\.xls/],
  [workbook.subarray(0, 900), "bad-format", /xlsx/],
  [zipSync({ "a.csv": strToU8("1,2") }), "bad-format", /xlsx/],
  [workbook, "unknown-sheet", /Notes, 身高, Second/, { sheet: 9 }],
  [workbook, "no-rows", /no rows/, { sheet: "Empty" }],
  ["x,y\n1,2", "unknown-column", /“z”.*x, y/, { columns: ["z"] }],
  ["x,y\na,2", "no-numbers", /“x”/, { columns: ["x"] }],
  ["1", "unknown-option", /delimiter.*separator/, { delimiter: "," }],
  ["1", "bad-option", /"header" must be/, { header: 0 }],
];

test("a refusal names its cause", async () => {
  for (const [file, code, message, options] of REFUSED) {
    await assert.rejects(read(file, options), { code, message }, `${file.slice(0, 30)} is ${code}`);
  }
  await assert.rejects(readTable("1,2"), { code: "bad-argument" });
});

test("the encoding is the caller's choice, and is never guessed", async () => {
  const rest = Buffer.from(",y\n1,2\n");
  const utf16 = Buffer.from("\ufeff身高\ty\r\n1\t2\r\n", "utf16le");
  for (const [encoding, bytes, name] of [
    ["gbk", Buffer.concat([Buffer.from("c9edb8df", "hex"), rest]), "身高"],
    ["big5", Buffer.concat([Buffer.from("a8adb0aa", "hex"), rest]), "身高"],
    ["windows-1252", Buffer.concat([Buffer.from("4772f6df65", "hex"), rest]), "Größe"],
    ["utf-16", utf16, "身高"],
    ["utf-16", Buffer.from("x,y\n1,2\n", "utf16le"), "x"],
    ["utf-16be", Buffer.from(utf16).swap16(), "身高"],
  ]) {
    await assert.rejects(read(bytes), { code: "bad-encoding", message: /Encoding menu/ });
    const { columns, rows } = await read(bytes, { encoding });
    assert.deepEqual([columns, rows], [[name, "y"], [[1, 2]]]);
  }
});

test("a workbook written by openpyxl gives its first sheet of numbers, or the one asked for", async () => {
  const table = await read(workbook);
  assert.deepEqual(table.columns, ["height", "weight"]);
  assert.deepEqual(table.rows.flat(), [1.62, 1234.5, 1.75, _, 1.8, 70, 1.55, 48]);
  assert.deepEqual(Object.keys(table.labels), ["学号", "date", "group"]);
  assert.equal(table.labels.date[1], "2024-03-02");
  assert.match(table.said, /“身高”, one of 4 sheets.*Class 3.*“#DIV\/0!” in row 5/s);
  for (const sheet of [3, "Second"]) {
    assert.deepEqual((await read(workbook, { sheet })).rows.flat(), [1, 2, 3, 5, 8, 13]);
  }
});

test("what comes late in a long file still counts", async () => {
  const many = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");
  const decimals = await read(`x;y\n${many(40_000, (i) => `${i % 7};3`)}\n1,5;2`);
  assert.deepEqual(decimals.rows.at(-1), [1.5, 2]);

  const turning = await read(`x,y\n${many(1000, (i) => `${i % 7},${i < 500 ? "1.50" : "a"}`)}`);
  assert.deepEqual([turning.labels.y[0], turning.labels.y[999]], ["1.50", "a"]);

  const note = (i) => `line, "${i}"\nand\n\nmore`;
  const notes = await read(
    `x,y\n${many(20_000, (i) => `${i % 7},"${note(i).replaceAll('"', '""')}"`)}`,
  );
  assert.deepEqual(
    notes.labels.y,
    Array.from({ length: 20_000 }, (_, i) => note(i)),
  );

  await assert.rejects(read(`x,y\n${many(50_000, () => "1,2")}\n1,2,3`), { message: /Row 50002 / });
});

test("the limits are refused before the work is done", async () => {
  const onProgress = () => assert.fail("the rows were read");
  const refused = (file, message) =>
    assert.rejects(read(file, { onProgress }), { code: "too-large", message });
  await refused(new Uint8Array(200_000_001), /200 MB/);
  await refused(
    `"x"${",y".repeat(999)}\n${`1${",".repeat(999)}\n`.repeat(50_001)}`,
    /50 million cells/,
  );
  await refused("1,".repeat(100_001), /100,000 cells/);

  // The central directory's entry for one file says how large it unpacks.
  const swollen = Buffer.from(zipSync({ "a.xml": new Uint8Array(200_000) }, { level: 0 }));
  swollen.writeUInt32LE(200_000_001, swollen.lastIndexOf("PK\x01\x02") + 24);
  await refused(swollen, /200 MB, also once unpacked/);

  const corner =
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
  await refused(
    zipSync({ ...unzipSync(workbook), "xl/worksheets/sheet1.xml": strToU8(corner) }),
    /50 million cells/,
  );
});

test("a long read reports progress, and stops when told", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => (now += 50));
  const file = "1.5,2.5\n".repeat(100_000);
  const shares = [];
  await read(file, { onProgress: (share) => shares.push(share) });
  assert.ok(shares.length > 3 && shares.every((s, i) => s > (shares[i - 1] ?? 0) && s <= 1));

  const control = new AbortController();
  const onProgress = t.mock.fn(() => control.abort());
  await assert.rejects(read(file, { signal: control.signal, onProgress }), { name: "AbortError" });
  assert.equal(onProgress.mock.callCount(), 1);
});

test("every code is documented", () => {
  const manual = ["your-data", "api/tables"].map((page) => readFileSync(`docs/${page}.md`)).join();
  for (const code of [...Object.keys(NOTICES), ...REFUSED.map(([, code]) => code)]) {
    assert.ok(manual.includes(`\`${code}\``), code);
  }
});
