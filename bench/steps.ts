import type { Page } from "playwright-core";
import type { UnlabeledDemo } from "../www/shell/element.ts";

/** Waits for the page's demo, then steps it, with each step drawn. */
export function takeSteps(page: Page, steps: number): Promise<void> {
  return page.locator("unlabeled-demo").evaluate(async (demo: UnlabeledDemo, steps) => {
    await demo.ready;
    for (let step = 0; step < steps; step++) {
      await demo.step();
      await new Promise(requestAnimationFrame);
    }
  }, steps);
}
