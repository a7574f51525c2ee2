// All of the shell that a demo may import.
export { type ComponentChild, createElement as tag, render } from "preact";
export type { Engine } from "../engine/client.ts";
export type { Table } from "../engine/generated/bindings.js";
export {
  fill,
  type Language,
  type Phrase,
  plainText,
  type Text,
  type Value,
  verbatim,
} from "../text/phrase.ts";
export type { Block, Demo, Input, Layout, Panel, Preset, SceneBasics, View } from "./demo.ts";
export { defineDemo, walkThrough } from "./demo.ts";
export { h } from "./dom.ts";
export * from "./options.ts";
export { problem } from "./problem.ts";
export type { Column, Recipe, Sheet } from "./results.ts";
export { addFormulas, markup } from "./rich.ts";
export { adoptStyles } from "./sheets.ts";
