// A link's keys as HTML for a teacher's page.
import { addressOf } from "./chunks.ts";
import type { Keys } from "./context.ts";
import { addressFor } from "./link.ts";

/** Also safe inside an attribute. Entities for all that is not ASCII suit a page in any encoding. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);
}

export function elementTag(keys: Keys): string {
  const attributes = keys.map(
    ([key, text]) => `${key === "demo" ? "name" : key}="${escapeHtml(text)}"`,
  );
  return `<unlabeled-demo ${attributes.join(" ")}></unlabeled-demo>`;
}

export function elementSnippet(keys: Keys): string {
  return `<script src="${escapeHtml(addressOf("unlabeled.js"))}"></script>\n${elementTag(keys)}`;
}

export function iframeSnippet(keys: Keys, title: string): string {
  const address = addressFor(keys).replaceAll("&", "&amp;");
  const size = 'width="100%" height="680" style="border:0" allow="fullscreen; clipboard-write"';
  return `<iframe src="${address}" title="${escapeHtml(title)}" ${size}></iframe>`;
}
