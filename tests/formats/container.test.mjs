// The readers of a link's data and of a saved file, and the samples that version 1 wrote.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { withScenes } from "../../tools/scenes.ts";
import kmeans from "../../www/demos/kmeans/index.ts";
import { dataFromKey, dataToKey, readSaved, writeSaved } from "../../www/table/carriers.ts";
import { awkwardTable, tableOf } from "../tables.mjs";

fc.configureGlobal({ seed: 1, numRuns: 150 });

const sample = (name) => readFileSync(`tests/formats/v1/${name}`);
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const text = fc.string({ unit: "binary", maxLength: 12 });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const size = fc.integer({ min: 1, max: 5 });

const tables = fc.tuple(size, size).chain(([n, d]) =>
  fc.record({
    name: text,
    columns: exactly(d, text),
    values: fc.float64Array({ minLength: n * d, maxLength: n * d }),
    label: fc.record({ name: text, values: exactly(n, text) }),
    classColumn: fc.constantFrom(null, 0),
  }),
);
const pictures = fc.tuple(size, size, size, fc.constantFrom(1, 3));
const ownData = fc.oneof(
  tables.map(({ label, ...table }) => ({ kind: "table", ...table, labels: [{ ...label }] })),
  pictures.map(([count, width, height, channels]) => ({
    kind: "pictures",
    name: "",
    ...{ width, height, channels },
    values: Uint8Array.from({ length: count * width * height * channels }, (_, at) => 37 * at),
    names: Array.from({ length: count }, (_, i) => `${i}.png`),
  })),
);

const READERS = {
  "a link's data": {
    write: async (data) => Buffer.from((await dataToKey(data)).slice(3), "base64url"),
    read: (bytes) => dataFromKey(`gz.${bytes.toString("base64url")}`),
  },
  "a saved file": {
    write: async (data) => bytesOf(await writeSaved({ keys: { demo: "kmeans" }, data })),
    read: async (bytes) => (await readSaved(new Blob([bytes]))).data,
  },
};

for (const [name, { write, read }] of Object.entries(READERS)) {
  test(`${name} comes back exactly`, () =>
    fc.assert(
      fc.asyncProperty(ownData, async (data) => {
        assert.deepEqual(await read(await write(data)), data);
      }),
    ));

  test(`${name} that is cut short is refused`, () =>
    fc.assert(
      fc.asyncProperty(ownData, fc.nat(), async (data, at) => {
        const bytes = await write(data);
        await assert.rejects(read(bytes.subarray(0, at % bytes.length)), { code: "damaged" });
      }),
    ));

  test(`${name} with a changed byte is refused, or is unharmed`, () =>
    fc.assert(
      fc.asyncProperty(ownData, fc.nat(), fc.nat(7), async (data, at, bit) => {
        const bytes = await write(data);
        bytes[at % bytes.length] ^= 1 << bit;
        await read(bytes).then(
          (back) => assert.deepEqual(back, data),
          ({ code }) => assert.equal(code, "damaged"),
        );
      }),
    ));

  test(`${name} with any value in its description is refused, or is sound`, () =>
    fc.assert(
      fc.asyncProperty(ownData, fc.nat(), fc.jsonValue(), async (data, which, value) => {
        const whole = gunzipSync(await write(data));
        const end = whole.indexOf("\n");
        const header = JSON.parse(whole.subarray(0, end));
        const fields = Object.keys(header.data);
        header.data[fields[which % fields.length]] = value;
        const forged = Buffer.concat([Buffer.from(JSON.stringify(header)), whole.subarray(end)]);
        await read(gzipSync(forged)).then(
          async (back) => assert.deepEqual(await read(await write(back)), back),
          ({ code }) => assert.equal(code, "damaged"),
        );
      }),
    ));

  test(`${name} of a newer version says so`, () =>
    assert.rejects(read(gzipSync('{"format":"unlabeled","v":2}\n')), {
      code: "newer-link",
      message: /version 2.*up to 1/,
    }));
}

test("a link's data stops at 5 MB once unpacked, and a saved file at 200 MB", async () => {
  const [link, file] = Object.values(READERS);
  const zeros = (length) => ({ ...tableOf([[0]]), values: new Float64Array(length) });
  assert.equal((await link.read(await link.write(zeros(620_000)))).values.length, 620_000);
  await assert.rejects(link.write(zeros(625_001)), { code: "too-large", message: /5 MB/ });
  await assert.rejects(link.read(await file.write(zeros(625_001))), { code: "too-large" });
  const swollen = gzipSync(Buffer.alloc(200_000_001), { level: 1 });
  await assert.rejects(file.read(swollen), { code: "too-large", message: /200 MB/ });
});

/** From centres (0, 1) and (2, 0), the first assignment has J = 0 + 0 + 5 + 73 + 104. */
async function assertIsTheSample({ demo, ...keys }, own) {
  assert.equal(demo, "kmeans");
  assert.deepEqual(own, awkwardTable);
  const query = String(new URLSearchParams(keys));
  const { state } = await withScenes(({ scene }) => scene(kmeans, query), own);
  assert.deepEqual([state.step, state.distortion], [1, 182]);
}

test("the link of version 1 opens", async () => {
  const fragment = new URL(sample("link.txt").toString().trim()).hash.slice(1);
  const { data, ...keys } = Object.fromEntries(new URLSearchParams(fragment));
  await assertIsTheSample(keys, await dataFromKey(data));
});

test("the saved files of version 1 open", async () => {
  const table = await readSaved(new Blob([sample("table.unlabeled")]));
  await assertIsTheSample(table.keys, table.data);
  const { keys, data } = await readSaved(new Blob([sample("picture.unlabeled")]));
  assert.deepEqual([keys.demo, data.width, data.height, data.channels], ["quantize", 2, 2, 3]);
  assert.deepEqual([...data.values], [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255]);
});
