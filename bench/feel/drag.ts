import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";

/** A step's animation must end first, or the handle slips from under the pointer. */
const [SETTLE, WARM_UP, MEASURED] = [600, 700, 2000];
/** Pixels each way, and milliseconds for one turn of the pointer. */
const [REACH, TURN] = [40, 1500];

export interface Dragged {
  what: string;
  /** Each a second. Work in a worker, or a slider with few values, redraws in only some frames. */
  frames: number;
  redraws: number;
}

/** Circles with the first thing that can be dragged: a handle, or else a slider. */
export async function drag(page: Page, session: CDPSession): Promise<Dragged> {
  await sleep(SETTLE);
  const candidates = ["button.handle.movable", "input[type=range]"].map((selector) =>
    page.locator(selector).filter({ visible: true }).first(),
  );
  const target = (await candidates[0].count()) ? candidates[0] : candidates[1];
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await target.boundingBox();
  if (!box) throw new Error("Nothing can be dragged.");
  const what = await target.evaluate(
    (element: HTMLInputElement) => element.ariaLabel ?? element.labels?.[0]?.textContent ?? "",
  );
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const began = performance.now();
  // Faster than the frames, as a mouse is. Unlike a mouse's, unanswered moves would pile up.
  let unanswered = 0;
  const moving = setInterval(async () => {
    if (unanswered >= 3) return;
    const angle = (2 * Math.PI * (performance.now() - began)) / TURN;
    const to = { x: x + REACH * Math.sin(angle), y: y + (REACH / 2) * (1 - Math.cos(angle)) };
    const event = { type: "mouseMoved", button: "left", buttons: 1, ...to } as const;
    unanswered++;
    await session.send("Input.dispatchMouseEvent", event).catch(() => {});
    unanswered--;
  }, 8);
  await sleep(WARM_UP);
  const rates = await page.evaluate(countFrames, MEASURED);
  clearInterval(moving);
  await page.mouse.up();
  if (rates.redraws === 0) throw new Error(`Dragging “${what}” redrew nothing.`);
  return { what, ...rates };
}

/** In the page. Every redraw begins by clearing a canvas. */
async function countFrames(duration: number) {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect } = prototype;
  let [frames, redraws, cleared] = [0, 0, false];
  prototype.clearRect = function (...box) {
    cleared = true;
    clearRect.apply(this, box);
  };
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  while (now - start < duration) {
    cleared = false;
    now = await new Promise(requestAnimationFrame);
    frames++;
    redraws += Number(cleared);
  }
  prototype.clearRect = clearRect;
  return { frames: (1000 * frames) / (now - start), redraws: (1000 * redraws) / (now - start) };
}
