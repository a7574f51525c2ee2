// The entry of unlabeled.js. The build supplies the manifest and the shared modules.
import { languageOf } from "../text/phrase.ts";
import { type Built, startChunks } from "./chunks.ts";
import { UnlabeledDemo } from "./element.ts";
import { UnlabeledExercise } from "./exercise.ts";
import { strings } from "./strings.ts";

const TAG = "unlabeled-demo";
const EXERCISE_TAG = "unlabeled-exercise";

export function start(built: Built): void {
  if (customElements.get(TAG)) return;
  // The last features to reach each browser at the floor. SIMD is older in all three.
  const isRecent = "DecompressionStream" in window && "adoptedStyleSheets" in document;
  if (!isRecent || !("WebAssembly" in window) || !("roundRect" in Path2D.prototype)) {
    customElements.define(TAG, Unsupported);
    customElements.define(EXERCISE_TAG, class extends Unsupported {});
    return;
  }
  // A downloaded demo holds this script inline, and says where it came from.
  const { src, dataset } = document.currentScript as HTMLScriptElement;
  startChunks(src || (dataset.from ?? location.href), built);
  customElements.define(TAG, UnlabeledDemo);
  customElements.define(EXERCISE_TAG, UnlabeledExercise);
}

class Unsupported extends HTMLElement {
  connectedCallback(): void {
    this.textContent = strings.oldBrowser[languageOf(this.closest("[lang]")?.getAttribute("lang"))];
  }
}
