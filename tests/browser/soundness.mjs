import assert from "node:assert/strict";
import { newPage, visit } from "./harness.mjs";

const UNPRINTABLE = /NaN|undefined|Infinity|\bnull\b|\[object|[-−]0\.0+(?![\d.])|\{\{|\*\*/;

/** Records all text drawn on canvases, which the DOM does not show. */
function spyOnCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  globalThis.drawn = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.add(text);
    return fillText.call(this, text, ...rest);
  };
}

/** The demo has a picture, a sentence, no message, and no text that a reader should never see. */
export async function assertSound(demo, when) {
  const seen = await demo.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    const root = element.shadowRoot;
    const colorsIn = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    };
    const canvases = [...root.querySelectorAll("canvas")].filter((canvas) => canvas.offsetParent);
    const card = root.querySelector(".card");
    return {
      colors: Math.max(...canvases.map(colorsIn)),
      sentence: root.querySelector(".narration").textContent,
      problem:
        root.querySelector(".problem").textContent &&
        root.querySelector("[role=alert]").textContent,
      text: [card.textContent, ...drawn].join(" | "),
      overflow: card.scrollWidth - card.clientWidth,
    };
  });
  assert.equal(seen.problem, "", when);
  assert.ok(seen.colors > 20, `${when}: nothing is painted`);
  assert.ok(seen.sentence.length > 10, `${when}: no narration`);
  assert.doesNotMatch(seen.text, UNPRINTABLE, when);
  assert.equal(seen.overflow, 0, `${when}: wider than its card`);
  return seen;
}

/** Opens a demo that `assertSound` can judge. */
export async function openWatched(t, keys, options) {
  const page = await newPage(t, options);
  await page.addInitScript(spyOnCanvasText);
  return { page, demo: await visit(page, `embed.html#demo=${keys}`) };
}
