import { gzipSync } from "node:zlib";
import type { Page, Response } from "playwright-core";
import type { UnlabeledDemo } from "../www/shell/element.ts";

/** The gzipped size of each file that a page fetches until its first demo and its fonts are ready. */
export async function firstLoad(page: Page, address: string): Promise<Map<string, number>> {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(address);
  await page.$eval("unlabeled-demo", async (demo) => {
    await Promise.all([(demo as UnlabeledDemo).ready, document.fonts.ready]);
  });
  const sizes = new Map<string, number>();
  for (const response of responses.filter((response) => response.url().startsWith("http"))) {
    sizes.set(new URL(response.url()).pathname, gzipSync(await response.body()).length);
  }
  return sizes;
}
