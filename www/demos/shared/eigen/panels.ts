import { fixed, percent, short } from "../../../plot/format.ts";
import type { Pen } from "../../../plot/pen.ts";
import { fill, type Layout, type Panel, type View } from "../../../shell/kit.ts";
import { another, below, drawLink, drawTiles } from "../tiles.ts";
import { drawBasis } from "./basis.ts";
import { drawDecoded } from "./map.ts";
import type { EigenOptions } from "./options.ts";
import type { EigenScene } from "./scene.ts";
import { drawScree } from "./scree.ts";
import { strings } from "./strings.ts";

/** A demo adds `chooser`, where its picture comes from, and its own `pictures` and `map`. */
export const eigenPanels = {
  basis: { label: strings.basis, draw: drawBasis },
  scree: {
    title: ({ scene }) => fill(strings.kept, { kept: percent(scene.state.kept) }),
    label: strings.scree,
    draw: drawScree,
  },
  stored: {
    title({ scene: { state, pictures } }) {
      const ratio = state.stored / pictures.data.values.length;
      const share = `${short(100 * ratio, 2)}%`;
      return fill(strings.stored, { stored: short(state.stored), share });
    },
  },
  decoded: { label: strings.decoded, draw: drawDecoded, controls: ["atlas"] },
} satisfies Record<string, Panel<EigenOptions, EigenScene>>;

/** `chooser` is that panel's share of the width, out of 680. */
export function eigenLayout(view: EigenOptions["view"], chooser: number): Layout {
  const top = `"chooser pictures pictures" 9fr`;
  const columns = `${chooser}fr ${440 - chooser}fr 240fr`;
  const layouts = {
    rebuild: {
      wide: `${top} "basis basis scree" 10fr "stored stored scree" auto / ${columns}`,
      narrow: `"pictures" 135px "chooser" 180px "basis" 200px "scree" 190px "stored" auto / 1fr`,
    },
    variance: {
      wide: `"scree pictures" 1fr "stored stored" auto / 1fr 140px`,
      narrow: `"pictures" 135px "scree" 290px "stored" auto / 1fr`,
    },
    map: { wide: `"map decoded" 1fr / 1fr 200px`, narrow: `"map" 300px "decoded" 170px / 1fr` },
  };
  return layouts[view];
}

/** picture = reconstruction + residual. Without `swap`, the picture cannot be swapped. */
export function drawEquation(
  pen: Pen,
  { scene, say, mix }: View<EigenOptions, EigenScene>,
  title: string,
  swap?: () => void,
): void {
  const { pictures, state } = scene;
  const { tone } = pictures;
  const k = state.step;
  const [original] = drawTiles(pen, pictures, [
    { values: state.picture, tone, title },
    {
      sign: "=",
      values: mix(({ state }) => state.reconstruction),
      tone,
      title: say(strings.rebuilt, { k }),
      caption: say(strings.numbers, { k, d: state.picture.length }),
      active: true,
    },
    {
      sign: "+",
      values: mix(({ residual }) => residual.values),
      tone: { signed: tone === "ink" ? 200 : 80 },
      title: say(strings.residual),
      caption: say(strings.offBy, { error: fixed(state.error, 1) }),
    },
  ]);
  if (swap) drawLink(pen, "another", say(another), below(original), swap);
}
