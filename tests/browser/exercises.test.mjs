import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dragMouse, hostPage, newPage, PHONE, placeOf, SCRIPT, STRICT, site } from "./harness.mjs";

const catalog = JSON.parse(readFileSync("dist/site/exercises.json", "utf8"));

async function ready(page) {
  const exercise = page.locator("unlabeled-exercise").first();
  await exercise.evaluate((element) => {
    globalThis.answers = [];
    addEventListener("unlabeled-answer", ({ detail }) => answers.push(detail));
    return element.ready;
  });
  return exercise;
}

async function openExercise(t, keys, options, root = site) {
  const page = await newPage(t, options);
  await page.goto(`${root}embed.html#exercise=${keys}`);
  return { page, exercise: await ready(page) };
}

const press = (exercise, name) => exercise.getByRole("button", { name, exact: true }).click();
const sees = (exercise, text) => exercise.getByText(text).first().waitFor();
const answersOn = (page) => page.evaluate(() => answers);

test("a numeric problem names a slip, accepts the answer, and offers new numbers", async (t) => {
  const { page, exercise } = await openExercise(t, "kmeans-one-round&seed=1");
  // By hand: (5,3), (7,0), (6,3) have the mean (6,2); (2,6), (1,6) have (1.5,6). J falls from 44 to 8.5.
  const boxes = await exercise.getByRole("textbox").all();
  const typed = ["2", "2", "1", "2", "1", "3/2", "６", "6", "2", "44"];
  for (const [i, text] of typed.entries()) await boxes[i].fill(text);
  await press(exercise, "Check");
  await sees(exercise, "you measured to the old centres");

  await exercise.evaluate((element) => element.setAttribute("lang", "zh"));
  await sees(exercise, "你量的是到旧中心的距离");
  await boxes[9].fill("8,5");
  await boxes[9].press("Enter");
  const about = { name: "kmeans-one-round", kind: "numeric", seed: 1, revealed: false };
  assert.deepEqual(await answersOn(page), [
    { ...about, correct: false, slips: ["old-centers"] },
    { ...about, correct: true, slips: [] },
  ]);

  assert.equal(await exercise.locator(".worked").isVisible(), false);
  await press(exercise, "解题过程");
  assert.match(await exercise.locator(".worked").innerText(), /8\.5/);
  const question = await exercise.locator(".question").innerText();
  await press(exercise, "换一组数");
  await sees(exercise, "第 2 组");
  assert.notEqual(await exercise.locator(".question").innerText(), question);
  assert.equal(await boxes[9].inputValue(), "");
});

test("a prediction runs the demo only after a commitment, and is judged by that run", async (t) => {
  const { page, exercise } = await openExercise(t, "kmeans-where-it-ends&seed=1", {
    reducedMotion: "no-preference",
  });
  const state = () =>
    exercise
      .locator("unlabeled-demo")
      .evaluate(({ state }) => ({ step: state.step, counts: [...(state.counts ?? [])] }));
  await press(exercise, "Commit and run");
  await sees(exercise, "Choose an answer first");
  assert.equal((await state()).step, 0);

  await exercise.getByRole("radio", { name: /a centre of its own/ }).check();
  await press(exercise, "Commit and run");
  await sees(exercise, "The run says otherwise");
  const { counts } = await state();
  assert.ok(Math.max(...counts) > 90);
  await sees(exercise, counts.join(", "));

  await press(exercise, "Another case");
  await sees(exercise, "Variant 2");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await exercise.getByRole("radio", { name: /a centre of its own/ }).check();
  await press(exercise, "Commit and run");
  await sees(exercise, "As you predicted");
  assert.deepEqual(
    (await answersOn(page)).map(({ correct }) => correct),
    [false, true],
  );
});

test("a challenge is met by dragging centres, and not by dragging the data", async (t) => {
  const { page, exercise } = await openExercise(t, "kmeans-bad-start");
  const demo = exercise.locator("unlabeled-demo");
  const finishAndCheck = async (reply) => {
    await demo.evaluate((element) => element.seek(99));
    await press(exercise, "Check");
    await sees(exercise, reply);
  };
  const startAgain = async () => {
    await press(exercise, "Start again");
    await demo.evaluate((element) => element.ready);
  };
  await finishAndCheck("the best there is");

  await startAgain();
  const [second, third] = [await placeOf(demo, "Centre 2"), await placeOf(demo, "Centre 3")];
  const unit = (third[0] - second[0]) / 6;
  const twelve = [third[0] + unit, third[1] + unit];
  await dragMouse(page, twelve, [twelve[0], twelve[1] + 4 * unit]);
  await finishAndCheck("holds fixed");

  await startAgain();
  await dragMouse(page, third, [third[0] + 1.5 * unit, third[1]]);
  await dragMouse(page, second, [second[0] + 4.5 * unit, second[1]]);
  await finishAndCheck("a local optimum");
  assert.deepEqual(
    (await answersOn(page)).map(({ correct }) => correct),
    [false, false, true],
  );
});

for (const { name, kind } of catalog) {
  test(`${name} works on a phone, in Chinese`, async (t) => {
    const { page, exercise } = await openExercise(t, `${name}&lang=zh`, PHONE);
    if (kind === "numeric") {
      for (const box of await exercise.getByRole("textbox").all()) await box.fill("777");
      await press(exercise, "解题过程");
    } else if (kind === "challenge") {
      const hint = exercise.getByRole("button", { name: "提示", exact: true });
      while (await hint.count()) await hint.click();
      await press(exercise, "看一种解法");
      await sees(exercise, "演示中是一种解法");
    } else await exercise.getByRole("radio").first().check();
    await press(exercise, kind === "prediction" ? "确定并运行" : "检查");
    await page.waitForFunction(() => answers.length > 0);
    const [{ correct, revealed }] = await answersOn(page);
    if (kind !== "prediction") assert.deepEqual([correct, revealed], [kind === "challenge", true]);
    await sees(exercise, "仅供自测");
    assert.equal(await exercise.locator(".problem:visible").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

test("bad attributes are explained in place, and can be mended", async (t) => {
  const { exercise } = await openExercise(t, "kmeans-next-pick");
  for (const [attribute, value, code, words] of [
    ["name", "<b>kmeans", "unknown-exercise", /“<b>kmeans”.*kmeans-one-round/],
    ["seed", "-1", "bad-option", /“seed” cannot be “-1”/],
  ]) {
    const set = (text) =>
      exercise.evaluate(
        (element, [attribute, text]) => {
          let fired;
          addEventListener("unlabeled-error", ({ detail }) => {
            fired = detail.code;
          });
          if (text === null) element.removeAttribute(attribute);
          else element.setAttribute(attribute, text);
          return element.ready.then(
            () => "ready",
            (error) => [error.code, fired],
          );
        },
        [attribute, text],
      );
    const good = await exercise.getAttribute(attribute);
    assert.deepEqual(await set(value), [code, code]);
    assert.match(await exercise.getByRole("alert").innerText(), words);
    assert.equal(await set(good), "ready");
    await sees(exercise, "The chance that it picks");
  }

  await exercise.getByRole("textbox").fill("0.25");
  await exercise.evaluate((element) => element.setAttribute("theme", "pink"));
  assert.match(await exercise.getByRole("alert").innerText(), /light, dark, auto/);
  await exercise.evaluate((element) => element.setAttribute("theme", "dark"));
  assert.equal(await exercise.locator(".problem:visible").count(), 0);
  assert.equal(await exercise.getByRole("textbox").inputValue(), "0.25");
});

test("under a strict policy, an exercise loads only near the viewport, and is styled", async (t) => {
  const page = await newPage(t);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await hostPage(
    page,
    `${SCRIPT}${"<br>".repeat(200)}
    <unlabeled-exercise name="kmeans-one-round"></unlabeled-exercise>`,
    STRICT,
  );
  await page.waitForLoadState("networkidle");
  assert.deepEqual(
    asked.filter((address) => address.includes("assets/")),
    [],
  );
  await page.locator("unlabeled-exercise").scrollIntoViewIfNeeded();
  const boxes = page.getByRole("textbox");
  const [first, fifth, sixth] = await Promise.all([0, 4, 5].map((i) => boxes.nth(i).boundingBox()));
  assert.ok(first.y === fifth.y && sixth.y > fifth.y);
});

test("an exercise works from file://", async (t) => {
  const { exercise } = await openExercise(
    t,
    "kmeans-next-pick",
    {},
    `${pathToFileURL("dist/site")}/`,
  );
  // By hand: from the centres 5 and 12, the points 6, 8, 11 and 14 have D² = 1, 9, 1 and 4.
  await exercise.getByRole("textbox").fill("1/15");
  await press(exercise, "Check");
  await sees(exercise, "Right.");
});

test("a chapter ends with its exercises, and lists them in its contents", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site}zh/kmeans.html`);
  assert.equal(await page.locator("header a[href='#check-yourself']").textContent(), "自测");
  const names = await page.$$eval(".checks unlabeled-exercise", (all) => all.map(({ id }) => id));
  assert.deepEqual(
    names,
    catalog.filter(({ chapter }) => chapter === "kmeans").map(({ name }) => name),
  );
});
