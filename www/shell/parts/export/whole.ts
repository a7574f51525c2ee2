// Exports that restore everything: the saved file, and the demo as one page that needs no network.
import type { Credit } from "../../../data/data-set.ts";
import { LANGUAGE_TAGS, type Phrase, plainText } from "../../../text/phrase.ts";
import { addressOf, loadChunk, manifest, program, sourceOf } from "../../chunks.ts";
import type { Keys } from "../../context.ts";
import { SAVED_EXTENSION, SAVED_TYPE } from "../../own.ts";
import { loadPart } from "../../parts.ts";
import { elementTag, escapeHtml } from "../../snippets.ts";
import { type Job, type Output, settingsOf } from "./output.ts";
import { strings } from "./strings.ts";

async function savedBlob(job: Job): Promise<Blob> {
  const { writeSaved } = await loadPart("storage");
  const packed = await writeSaved({ keys: settingsOf(job), data: job.showing.own });
  return new Blob([packed], { type: SAVED_TYPE });
}

export async function savedFile(job: Job): Promise<Output[]> {
  return [{ name: job.name + SAVED_EXTENSION, write: (use) => use(() => savedBlob(job)) }];
}

export async function offlinePage(job: Job): Promise<Output[]> {
  return [{ name: `${job.name}.html`, write: (use) => use(() => pageOf(job)) }];
}

async function pageOf(job: Job): Promise<Blob> {
  const { bench, name, keys, showing } = job;
  const { language } = bench.look();
  const { chunk, host, wasm, files } = manifest.demos[name];
  const paths = [chunk, host, wasm, manifest.fonts, manifest.credits, manifest.notices];
  paths.push(...files.map((file) => manifest.data[file]), ...Object.values(manifest.parts));
  const chunks = await Promise.all(
    paths.map(async (path) => script(`unlabeledChunk("${path}",${await sourceOf(path)});`)),
  );
  const data: Keys = showing.own ? [["src", await dataAddress(await savedBlob(job))]] : [];

  const say = (phrase: Phrase) => escapeHtml(plainText([phrase], language));
  const credits = (await loadChunk<Record<string, Credit[]>>(manifest.credits))[name].map(
    (credit) => `<p><b>${say(credit.name)}</b> ${say([credit.source, credit.terms])}</p>`,
  );
  const start = `<!doctype html>
<html lang="${LANGUAGE_TAGS[language]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${say(bench.demo.title)} &#183; Unlabeled</title>
<link rel="icon" href="data:,">
<style>
:root{color-scheme:light dark}
body{max-width:980px;margin:0 auto;padding:8px;font:14px/1.5 system-ui,sans-serif}
h1{margin:8px 4px 12px;font-size:22px}
details{margin:12px 4px}
pre{white-space:pre-wrap;overflow-wrap:anywhere;font-size:12px}
</style>
${script(`(${program})();`, ` data-from="${escapeHtml(addressOf("unlabeled.js"))}"`)}`;
  const end = `<h1>${say(bench.demo.title)}</h1>
${elementTag([...keys, ...data])}
<details><summary>${say(strings.credits)}</summary><p>${say(strings.licence)}</p>${credits.join("")}
<pre lang="en">${escapeHtml(await loadChunk<string>(manifest.notices))}</pre></details>
</html>
`;
  return new Blob([start, ...chunks, end], { type: "text/html" });
}

/** Inside a script element, these two would end it early or hide its end. */
function script(code: string, attributes = ""): string {
  return `<script${attributes}>${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</${"script"}>\n`;
}

function dataAddress(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((done, failed) => {
    reader.onload = () => done(reader.result as string);
    reader.onerror = () => failed(reader.error);
  });
}
