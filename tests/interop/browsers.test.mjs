// Every demo in Firefox and WebKit, against Chromium. One page in each browser serves them all.
// With SHOTS set to a folder, screenshots are written there.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { writeFile } from "../../tools/process.ts";
import { setUpFirefox, setUpWebKit } from "../../tools/setup/webdrivers.ts";
import { demos, newPage, site } from "../browser/harness.mjs";
import { Browser } from "./webdriver.mjs";

const [ENTER, PAGE_DOWN] = ["\ue007", "\ue00f"];
const START = `${site}embed.html#demo=kmeans&lang=en`;
const others = Object.entries({
  Firefox: new Browser(setUpFirefox()),
  WebKit: new Browser(setUpWebKit()),
});

async function start([, browser]) {
  await browser.start();
  await browser.goto(START);
  await browser.evaluate(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
    addEventListener("unlabeled-error", ({ detail }) => faults.push(detail.message));
  });
}

before(() => Promise.all(others.map(start)));
after(() => Promise.all(others.map(([, browser]) => browser.close())));

/** In the page: follows a link to embed.html, which makes a new element. */
async function follow(link) {
  await new Promise((changed) => {
    addEventListener("hashchange", changed, { once: true });
    const { hash } = new URL(link);
    if (location.hash === hash) dispatchEvent(new Event("hashchange"));
    else location.hash = hash;
  });
  await document.querySelector("unlabeled-demo").ready;
}

/** In the page: what shows once pending work is done. JSON spells a double exactly. */
async function look(step) {
  const demo = document.querySelector("unlabeled-demo");
  if (step) await demo.seek(step);
  const link = await demo.link();
  await new Promise((painted) => requestAnimationFrame(painted));
  const exact = (_, value) => {
    if (ArrayBuffer.isView(value)) return Array.from(value);
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  };
  const isPainted = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colors = new Set();
    return new Uint32Array(data.buffer).some((color) => colors.add(color).size > 20);
  };
  const card = demo.shadowRoot.querySelector(".card");
  return {
    link,
    state: JSON.stringify(demo.state, exact),
    painted: [...card.querySelectorAll("canvas")].filter((x) => x.offsetParent).some(isPainted),
    overflow: card.scrollWidth - card.clientWidth,
    faults: window.faults?.splice(0),
  };
}

async function soundState(browser, step) {
  const { link, state, ...seen } = await browser.evaluate(look, step ?? 0);
  assert.deepEqual(seen, { painted: true, overflow: 0, faults: [] });
  return JSON.parse(state);
}

async function shoot(browser, name) {
  if (process.env.SHOTS) writeFile(`${process.env.SHOTS}/${name}.png`, await browser.screenshot());
}

test("a link gives Chromium's numbers, and steps on", { concurrency: 2 }, async (t) => {
  const page = await newPage(t);
  await page.goto(START);
  for (const { name } of demos) {
    await page.evaluate(follow, `${site}embed.html#demo=${name}&lang=en`);
    const seen = [];
    for (const step of [1, 2, 12]) seen.push(await page.evaluate(look, step));
    const [linked, next, later] = seen.map(({ state }) => JSON.parse(state));
    const compare = ([title, browser]) =>
      t.test(`${name} in ${title}`, async () => {
        await browser.evaluate(follow, seen[0].link);
        assert.deepEqual(await soundState(browser), linked);
        await browser.click(".player button.next");
        assert.deepEqual(await soundState(browser), next);
        assert.deepEqual(await soundState(browser, 12), later);
        await shoot(browser, `${title}-${name}`);
      });
    await Promise.all(others.map(compare));
  }
});

for (const [title, browser] of others) {
  test(`${title} exports a picture of the figure`, async () => {
    await browser.evaluate(follow, `${START}&start-step=2`);
    await browser.evaluate(() => {
      window.download = new Promise((offered) => {
        HTMLAnchorElement.prototype.click = function () {
          offered(this.href);
        };
      });
    });
    await browser.click("button[title=Export]");
    await browser.click("button[aria-label='Figure: PNG']");
    const { width, colors, png } = await browser.evaluate(async () => {
      const image = Object.assign(new Image(), { src: await download });
      await image.decode();
      const { width, height } = image;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const ctx = canvas.getContext("2d");
      ctx.drawImage(image, 0, 0);
      const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
      return { width, colors: new Set(pixels).size, png: canvas.toDataURL().split(",")[1] };
    });
    await shoot({ screenshot: () => Buffer.from(png, "base64") }, `${title}-export`);
    assert.equal(width, 2400);
    assert.ok(colors > 200, `the picture has ${colors} colours`);
  });

  test(`${title} takes typed data through the dialog`, async () => {
    await browser.evaluate(follow, START);
    await browser.click("button[title='More options']");
    await browser.click("button.own-data");
    await browser.type(
      "dialog textarea",
      ["a,b", "0,0", "0,2", "10,0", "10,2", "5,20"].join(ENTER),
    );
    await browser.click("dialog .typing button");
    await browser.waitFor("dialog .grid td");
    await shoot(browser, `${title}-import`);
    await browser.click("dialog footer .primary:not([aria-disabled=true])");
    await browser.waitFor("option[value=own]:checked");
    assert.equal((await soundState(browser, 1)).labels.length, 5);
  });

  test(`${title} presents, and follows a clicker`, async () => {
    await browser.evaluate(follow, START);
    await browser.click("button.present");
    await browser.waitFor("dialog.stage[open] .screen[style*=zoom]");
    await browser.press(PAGE_DOWN);
    assert.equal((await soundState(browser)).step, 1);
    await shoot(browser, `${title}-present`);
  });
}
