// The "Your data" dialog, and data that a host page gives.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dataFromKey } from "../../www/table/carriers.ts";
import {
  forgiveWorkers,
  holdAnswers,
  hostPage,
  keysOf,
  newPage,
  openDemo,
  PHONE,
  SCRIPT,
  STRICT,
  stateOf,
} from "./harness.mjs";

const fileOf = (name, contents, mimeType = "text/csv") => ({
  name,
  mimeType,
  buffer: Buffer.from(contents),
});
const menu = (demo, name) => demo.getByRole("dialog").getByRole("combobox", { name, exact: true });
const choose = (demo, name, label) => menu(demo, name).selectOption({ label });
const says = (demo, hasText) => demo.getByRole("dialog").filter({ hasText }).waitFor();
const pointsOf = (count, cols = 2) =>
  Array.from({ length: count }, (_, i) =>
    Array.from({ length: cols }, (_, j) => i + j + 0.5).join(),
  ).join("\n");

async function ask(demo) {
  await demo.locator("select:has(option:text('Your data…'))").selectOption({ label: "Your data…" });
  await says(demo, "Nothing leaves your machine");
}

async function pick(demo, files) {
  if (!(await demo.getByRole("dialog").isVisible())) await ask(demo);
  const another = demo.getByRole("button", { name: "Choose another…" });
  if (await another.isVisible()) await another.click();
  const chooser = demo.page().waitForEvent("filechooser");
  await demo.getByRole("button", { name: /^Choose (a file|files)/ }).click();
  await (await chooser).setFiles(files);
}

/** `size` pads the file with zeros. */
function drop(target, name, text, size = 0) {
  return target.evaluate(
    (element, [name, text, size]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([text, ...Array(size / 1e6).fill(new Blob([new Uint8Array(1e6)]))], name),
      );
      element.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, text, size],
  );
}

/** The data that the demo is running on, from its link. */
async function dataOf(demo) {
  await demo.evaluate((element) => element.ready);
  const data = await dataFromKey((await keysOf(demo)).data);
  return { ...data, values: [...data.values] };
}

async function accept(demo) {
  await demo.getByRole("button", { name: /^Use th/ }).click();
  await demo.getByRole("dialog").waitFor({ state: "detached" });
  return dataOf(demo);
}

test("a table can be picked, dropped, pasted or typed", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans&k=2", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await pick(demo, fileOf("five.csv", "x,y\n0,1\n2,1\n4,1\n10,1\n12,1"));
  await says(demo, "5 rows × 2 columns");
  assert.deepEqual((await accept(demo)).values, [0, 1, 2, 1, 4, 1, 10, 1, 12, 1]);
  assert.equal((await demo.evaluate((element) => element.seek(Infinity))).distortion, 10);

  await drop(demo.locator(".card"), "dropped.txt", "a b\n1 2\n3 5\n8 13");
  assert.deepEqual((await accept(demo)).columns, ["a", "b"]);
  await ask(demo);
  await drop(demo.getByRole("dialog"), "inside.json", '[{"p":1,"q":2},{"p":3,"q":5}]');
  assert.deepEqual((await accept(demo)).columns, ["p", "q"]);

  await page.evaluate(() => navigator.clipboard.writeText("u\tv\r\n1,5\t2\r\n3\t4,25\r\n"));
  await ask(demo);
  await page.keyboard.press("ControlOrMeta+V");
  await demo.locator("button.primary:focus", { hasText: "Use this data" }).waitFor();
  await page.keyboard.press("Enter");
  assert.deepEqual((await dataOf(demo)).values, [1.5, 2, 3, 4.25]);

  await ask(demo);
  await demo.getByRole("dialog").getByRole("textbox").pressSequentially("7 8\n9 6");
  await demo.getByRole("button", { name: "Read these cells" }).click();
  assert.deepEqual((await accept(demo)).values, [7, 8, 9, 6]);
  assert.deepEqual(
    await page.evaluate(() =>
      performance.getEntriesByType("resource").filter(({ name }) => /xlsx/.test(name)),
    ),
    [],
  );
});

test("encoding, decimal mark, header, separator and sheet can each be corrected", async (t) => {
  const { demo } = await openDemo(t, "kmeans&k=2");
  const gbk = Buffer.concat([
    Buffer.from("c9edb8df", "hex"),
    Buffer.from(";y\n1,500;2\n3,250;4\n5,125;7"),
  ]);
  await pick(demo, fileOf("gbk.csv", gbk));
  await says(demo, "Encoding menu");
  await choose(demo, "Encoding", "GBK");
  await says(demo, "could be a decimal or thousands");
  await choose(demo, "Decimal mark", "Comma");
  const first = await accept(demo);
  assert.deepEqual(
    [first.columns, first.values],
    [
      ["身高", "y"],
      [1.5, 2, 3.25, 4, 5.125, 7],
    ],
  );

  await pick(demo, fileOf("bands.csv", "400,410\n1,2\n3,5"));
  await says(demo, "3 rows × 2 columns");
  await choose(demo, "Separator", "Semicolon");
  await says(demo, "takes 2 numeric columns, and the data has 1");
  await choose(demo, "Separator", "Comma");
  await choose(demo, "Header", "Row 1");
  await says(demo, "2 rows × 2 columns");
  assert.deepEqual((await accept(demo)).columns, ["400", "410"]);

  await pick(demo, "tests/table/files/sheets.xlsx");
  await says(demo, "#DIV/0!");
  await choose(demo, "Sheet", "Empty");
  await says(demo, "no rows of data");
  await choose(demo, "Sheet", "Second");
  assert.deepEqual((await accept(demo)).values, [1, 2, 3, 5, 8, 13]);
});

test("columns, labels and blanks are the reader's to choose, and stay text", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans&k=2", PHONE);
  const [markup, template] = ["<img src=x onerror=alert(1)>", "**$x$** {{n}}"];
  const file = fileOf(
    "<b>.csv",
    `a,${markup},${template},kind,site\n1,2,3,<i>,n\n4,,6,<i>,s\n7,10,9,b,s`,
  );
  await pick(demo, file);
  await says(demo, `“${markup}” has 1 blank`);
  assert.equal(await demo.locator("dialog img, dialog .katex").count(), 0);
  const { x, width } = await demo.getByRole("dialog").boundingBox();
  assert.ok(x >= 0 && x + width <= page.viewportSize().width);
  const dropped = await accept(demo);
  assert.deepEqual(
    [dropped.values, dropped.labels[dropped.classColumn]],
    [[1, 2, 7, 10], { name: "kind", values: ["<i>", "b"] }],
  );

  await pick(demo, file);
  await demo.getByRole("checkbox", { name: markup }).uncheck();
  await says(demo, "Tick 1 more column.");
  // A third tick takes the place of the oldest.
  for (const name of [template, markup]) await demo.getByRole("checkbox", { name }).check();
  await choose(demo, "Blanks", "Fill with the mean");
  await choose(demo, "Label column", "site");
  // The choices outlast reading the file again.
  await choose(demo, "Separator", "Comma");
  const filled = await accept(demo);
  assert.deepEqual(
    [filled.columns, filled.values],
    [
      [markup, template],
      [2, 3, 6, 6, 10, 9],
    ],
  );
  assert.equal(filled.labels[filled.classColumn].name, "site");
  assert.equal(await demo.locator("img").count(), 0);
});

test("too many rows give a sample that follows its seed", async (t) => {
  const { demo } = await openDemo(t, "kmeans");
  const sampled = async (seed) => {
    await pick(demo, fileOf("many.csv", pointsOf(25_000)));
    await demo.getByLabel("Sample seed").fill(seed);
    await demo.getByLabel("Sample seed").press("Enter");
    await says(demo, `sample of the 25,000, drawn with seed ${seed}`);
    return (await accept(demo)).values;
  };
  const [first, other, again] = [await sampled("0"), await sampled("5"), await sampled("0")];
  assert.equal(first.length, 2 * 20_000);
  assert.ok(first.every((value, i) => i % 2 === 0 || value === first[i - 1] + 1));
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});

test("refusals and cancelling keep the work", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans&k=4&start-step=3");
  const before = await stateOf(demo);
  const dialog = demo.getByRole("dialog");
  await drop(demo.locator(".card"), "huge.csv", "x,y", 201e6);
  await says(demo, "may hold 200 MB");
  await pick(demo, fileOf("photo.png", "", "image/png"));
  await says(demo, "is not a table");
  await pick(demo, fileOf("ragged.csv", "x,y\n1,2\n3,4,5\n6,7"));
  await says(demo, "Row 3 has 3 cells");
  await demo.getByRole("button", { name: "Use this data" }).click({ force: true });

  // The worker's answer is held back, so that the test need not race it.
  await page.evaluate(holdAnswers);
  await page.evaluate(() => {
    globalThis.isHeld = (data) => "found" in data;
  });
  const started = page.waitForEvent("worker");
  await pick(demo, fileOf("long.csv", pointsOf(100_000, 4)));
  const closed = (await started).waitForEvent("close");
  await dialog.getByRole("progressbar").waitFor();
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await closed;
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.deepEqual(await stateOf(demo), before);
});

const hostOf = (attributes) =>
  `${SCRIPT}<unlabeled-demo name="kmeans" k="2" ${attributes}></unlabeled-demo>`;

test("a host that forbids workers and inline styles gets the same tables", async (t) => {
  const page = await newPage(t);
  await hostPage(page, hostOf(""), STRICT);
  const demo = page.locator("unlabeled-demo");
  await pick(demo, fileOf("many.csv", pointsOf(19_000)));
  assert.deepEqual((await accept(demo)).values.slice(-2), [18_999.5, 19_000.5]);
  await pick(demo, "tests/table/files/sheets.xlsx");
  assert.deepEqual((await accept(demo)).values, [1.62, 1234.5, 1.8, 70, 1.55, 48]);
  assert.equal(page.workers().length, 0);
  forgiveWorkers(page);
});

test("a host page chooses columns by name or place, and no row is dropped for it", async (t) => {
  const page = await newPage(t);
  await page.route("**/t.csv", (route) =>
    route.fulfill({ body: 'a,"b, c",d,kind\n1,2,,7\n4,5,6,8\n9,3,1,8' }),
  );
  await hostPage(page, hostOf(`src="t.csv" columns='"b, c", 1' label-column="kind"`));
  const demo = page.locator("unlabeled-demo");
  const { columns, values, labels } = await dataOf(demo);
  assert.deepEqual(
    [columns, values, labels],
    [["b, c", "a"], [2, 1, 5, 4, 3, 9], [{ name: "kind", values: ["7", "8", "8"] }]],
  );
  const refusalOf = (columns) =>
    demo.evaluate((element, columns) => {
      element.setAttribute("columns", columns);
      return element.ready.catch(({ code, message }) => `${code}: ${message}`);
    }, columns);
  assert.match(await refusalOf("a,d"), /^bad-value: Row 2 .*“d”/);
  assert.match(await refusalOf("a,z"), /^unknown-column: .*“z”/);
});

/** A picture whose left and right halves have one colour each. */
async function pictureOf(page, name, [width, height], ...colors) {
  const address = await page.evaluate(
    ([width, height, colors]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      for (const [i, color] of colors.entries()) {
        pen.fillStyle = color;
        pen.fillRect((i * width) / 2, 0, width / 2, height);
      }
      return canvas.toDataURL();
    },
    [width, height, colors],
  );
  return fileOf(name, Buffer.from(address.split(",")[1], "base64"), "image/png");
}

test("one picture is reduced to fit, and a set is cropped and made grey", async (t) => {
  const { page, demo } = await openDemo(t, "quantize");
  await pick(demo, fileOf("broken.png", readFileSync("LICENSE"), "image/png"));
  await says(demo, "“broken.png” is not a picture");
  await pick(demo, await pictureOf(page, "flag.png", [1600, 400], "#f00"));
  await says(demo, "transparent is white");
  const { width, height, values } = await accept(demo);
  assert.deepEqual(
    [width / height, values.slice(0, 3), values.slice(-3)],
    [4, [255, 0, 0], [255, 255, 255]],
  );

  const faces = await openDemo(t, "eigenfaces");
  const set = [
    await pictureOf(page, "10.png", [200, 100], "#0f0", "#000"),
    await pictureOf(page, "9.png", [60, 300], "#f00", "#fff"),
    await pictureOf(page, "11.png", [90, 90], "#00f", "#888"),
  ];
  await pick(faces.demo, set.slice(0, 1));
  await says(faces.demo, "needs at least");
  await pick(faces.demo, set);
  const thumbnail = await faces.demo.getByRole("img", { name: "9.png" }).boundingBox();
  const grey = await accept(faces.demo);
  assert.deepEqual([thumbnail.width, thumbnail.height], [grey.width, grey.height]);
  assert.deepEqual(grey.names, ["9.png", "10.png", "11.png"]);
  // Pillow's convert("L") of red, green and blue.
  assert.deepEqual(
    [0, 1, 2].map((i) => grey.values[i * grey.width * grey.height]),
    [76, 150, 29],
  );
});
