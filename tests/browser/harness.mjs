// Opens pages of the built site in Chromium. A test fails if its page logs an error or calls a third party.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { serve } from "../../tools/serve.ts";
import { launchChromium } from "../../tools/setup/chromium.ts";

export const demos = JSON.parse(readFileSync("dist/site/demos.json", "utf8"));

// The whole of dist is served, so that every test finds the site in a sub-folder.
const [server, browser] = await Promise.all([serve("dist"), launchChromium()]);
export const site = `${server.address}site/`;
after(async () => {
  await browser.close();
  server.close();
});

export const PHONE = { viewport: { width: 360, height: 760 }, hasTouch: true, isMobile: true };

/**
 * `complaints` collects what went wrong; a test that expects some may empty it. `hosts` are the
 * addresses of any other servers that the test has started.
 */
export async function newPage(t, { hosts = [], ...options } = {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  page.complaints = [];
  page.on("pageerror", (error) => page.complaints.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error") page.complaints.push(message.text());
  });
  page.on("request", (request) => {
    const isOurs =
      [server.address, ...hosts].some((address) => request.url().startsWith(address)) ||
      /^(file|blob|data):/.test(request.url());
    if (!isOurs) page.complaints.push(`called ${request.url()}`);
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(page.complaints, []);
  });
  return page;
}

/** Loads an address afresh, and returns its first demo once that is ready. */
export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(new URL(address, site).href);
  const demo = page.locator("unlabeled-demo").first();
  await demo.evaluate((element) => element.ready);
  return demo;
}

/** `keys` is a demo's name, and any more of a link: `kmeans&k=4`. */
export async function openDemo(t, keys, options) {
  const page = await newPage(t, options);
  return { page, demo: await visit(page, `embed.html#demo=${keys}`) };
}

/** A page of our own making, served beside the site. */
export async function hostPage(page, html, headers = {}) {
  const address = `${server.address}host.html`;
  await page.route(address, (route) =>
    route.fulfill({ contentType: "text/html", headers, body: html }),
  );
  await page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
  await page.goto(address);
}

export const SCRIPT = '<!doctype html><script src="site/unlabeled.js"></script>';

/** A host page with the script. Its `events` lists the steps and the error codes that were fired. */
export async function embed(t, html) {
  const page = await newPage(t);
  await page.addInitScript(() => {
    globalThis.events = [];
    for (const type of ["unlabeled-step", "unlabeled-error"]) {
      addEventListener(type, ({ detail }) => events.push(detail.code ?? detail.step));
    }
  });
  await hostPage(page, SCRIPT + html);
  return { page, demo: page.locator("unlabeled-demo").first() };
}

/** Waits for pending work, and gives the state with its typed arrays as plain ones. */
export function stateOf(demo) {
  return demo.evaluate(async (element) => {
    await element.link();
    const plain = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value);
    return JSON.parse(JSON.stringify(element.state, plain));
  });
}

/** The keys of the demo's link, which spell out every option. */
export async function keysOf(demo) {
  const link = await demo.evaluate((element) => element.link());
  return Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
}

/** Presses a button of the export pane, such as "Results: CSV", and gives the file's name and bytes. */
export async function exported(demo, name) {
  const button = demo.getByRole("button", { name, exact: true });
  if (!(await button.isVisible())) await demo.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([demo.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function middleOf(locator) {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Where a handle is on the page, by the name that a screen reader hears. */
export function placeOf(demo, name) {
  return middleOf(demo.getByRole("button", { name, exact: true }).first());
}

export async function dragMouse(page, from, ...path) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const to of path) await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

export async function dragFinger(page, [x, y], [dx, dy]) {
  const client = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    client.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let i = 1; i <= 8; i++)
    await touch("touchMove", [{ x: x + (dx * i) / 8, y: y + (dy * i) / 8 }]);
  await touch("touchEnd", []);
}

/** Drags a handle, and gives the state that follows. */
export async function dragBy(demo, name, [dx, dy]) {
  const [x, y] = await placeOf(demo, name);
  await dragMouse(demo.page(), [x, y], [x + dx, y + dy]);
  return stateOf(demo);
}

export async function endOf(demo) {
  await demo.evaluate((element) => element.seek(Infinity));
  return stateOf(demo);
}

/** The headers of a host that forbids workers and inline styles. */
export const STRICT = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** The browser logs each worker that such a host refuses. */
export function forgiveWorkers(page) {
  page.complaints = page.complaints.filter((text) => !/worker.*blob:/s.test(text));
}

/** In the page. Drops the workers' answers that `globalThis.isHeld` picks, so that nothing races. */
export function holdAnswers() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, (event) => globalThis.isHeld?.(event.data) || listener(event));
    },
  });
}
