// Searching the course: the closest paragraphs, and the terms that the query has spread to.
import { drawBars } from "../../plot/bars.ts";
import { fixed } from "../../plot/format.ts";
import type { Pen } from "../../plot/pen.ts";
import { adoptStyles, h, type Language, type View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

const [PARAGRAPHS, TERMS] = [20, 14];

const css = `
.blocks:has(.passages), .blocks > div:has(.passages) { display: flex; flex-direction: column; min-height: 0; }
.passages { margin: 0; padding: 0 6px 0 0; overflow: auto; list-style: none; font-size: 13px; line-height: 1.4; }
.passages li { padding: 6px 0; border-top: 1px solid var(--grid); overflow-wrap: anywhere; }
.passages header { display: flex; flex-wrap: wrap; gap: 0 8px; color: var(--muted); font-size: 12.5px; }
.passages b { color: var(--ink); }
.passages em { padding: 0 6px; border-radius: 4px; background: var(--link-wash); color: var(--link); font-style: normal; }
.passages mark { background: var(--accent-wash); color: inherit; font-weight: 600; }
`;

export function closest({ order, state }: Scene): number[] {
  return order.slice(0, PARAGRAPHS).filter((i) => state.cosines[i] > 0);
}

/** The query's own terms are marked. They are letters and hyphens, so a pattern can hold them. */
function marked(text: string, terms: string[]): (string | Node)[] {
  const pieces = text.split(new RegExp(`(${terms.join("|")})`, "i"));
  return pieces.map((piece, i) => (i % 2 ? h("mark", {}, piece) : piece));
}

export function showPassages(holder: HTMLElement, scene: Scene, language: Language): void {
  adoptStyles(holder, css);
  const key = JSON.stringify([scene.state.rank, scene.query, scene.documents.names[0], language]);
  if (holder.dataset.key === key) return;
  holder.dataset.key = key;
  const { names, texts, terms } = scene.documents;
  const asked = terms.filter((_, j) => scene.asked[j] > 0);
  const items = closest(scene).map((i) => {
    const badge = scene.matches[i] === 0 && h("em", {}, strings.sharesNone[language]);
    const header = h(
      "header",
      {},
      h("b", {}, fixed(scene.state.cosines[i])),
      h("span", {}, names[i]),
      badge,
    );
    return h("li", {}, header, ...marked(texts[i], asked));
  });
  holder.replaceChildren(
    h("ol", { class: "passages", tabindex: 0, "aria-label": scene.query }, ...items),
  );
}

export function drawTerms(pen: Pen, { scene, say, set }: View<Options, Scene>): void {
  const { widened, asked, documents } = scene;
  const order = [...widened.keys()]
    .filter((j) => widened[j] > 0)
    .sort((a, b) => widened[b] - widened[a]);
  const shown = order.slice(0, Math.min(TERMS, Math.floor(pen.box.height / 18)));
  if (shown.length === 0) return;
  const rows = drawBars(
    pen,
    shown.map((j) => ({
      label: documents.terms[j],
      value: widened[j],
      text: fixed(widened[j], 3),
      color: asked[j] > 0 ? pen.theme.accent : pen.theme.clusters[0],
    })),
    { rowHeight: 26 },
  );
  pen.handles({
    id: "terms",
    count: shown.length,
    radius: 30,
    at: (i) => [rows[i].x + 30, rows[i].y + rows[i].height / 2],
    label: (i) => say(strings.searchFor, { term: documents.terms[shown[i]] }),
    click: ({ index }) => set({ query: documents.terms[shown[index]] }),
  });
}
