import type { Engine } from "../engine/client.ts";
import type { Demo, SceneBasics } from "../shell/demo.ts";
import type { Text } from "../text/phrase.ts";

export interface SceneTools {
  engine: Engine;
  /** What a demo shows after a phrase such as `preset=rings&step=end`. */
  scene<Options, Scene extends SceneBasics>(
    demo: Demo<Options, Scene>,
    query?: string,
  ): Promise<Scene>;
}

/** The default export of `facts/<chapter>.ts`: the text of each `{{name}}` in the chapter. */
export type Facts = (tools: SceneTools) => Promise<Record<string, string | number>>;

/** The default export of `glossary/<chapter>.ts`. Meanings may hold $TeX$. */
export interface Glossary {
  /** `section` is the id of the heading that introduces the term. */
  terms: { term: Text; meaning: Text; section?: string }[];
  symbols: { tex: string; meaning: Text }[];
}
