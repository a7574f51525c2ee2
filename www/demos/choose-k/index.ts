import { fixed, percent, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { silhouettesTitle } from "../shared/choosing-k.ts";
import { drawAgainstK, drawSilhouettes } from "./charts.ts";
import { type Options, options, presets, sources } from "./options.ts";
import { drawFit } from "./plane.ts";
import { results } from "./results.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, silhouette, misfits, probe }: Scene, { source }: Options): Phrase {
  const { k, labels, distortions, drops, silhouettes, bestK } = state;
  if (silhouette && probe !== null) {
    const isAlone = labels.indexOf(labels[probe]) === labels.lastIndexOf(labels[probe]);
    return fill(isAlone ? strings.alone : strings.probed, {
      i: probe + 1,
      a: short(silhouette.within[probe], 3),
      b: short(silhouette.between[probe], 3),
      s: fixed(silhouette.scores[probe], 3),
      neighbor: silhouette.neighbors[probe] + 1,
    });
  }
  if (distortions.length === 1) return strings.onePlace;
  if (source === "clothing") return fill(strings.sizes, { k, misfit: fixed(misfits[k - 1], 1) });
  const J = short(distortions[k - 1]);
  if (!silhouette || bestK === null) return fill(strings.one, { J });
  const drop = drops[k - 2];
  const [s, best] = [k, bestK].map((count) => fixed(silhouettes[count - 2], 3));
  return [
    fill(drop < 0 ? strings.rose : strings.fitted, { k, fewer: k - 1, J, drop: percent(drop, 0) }),
    fill(k === bestK ? strings.highest : strings.lower, { s, best, bestK }),
  ];
}

export default defineDemo({
  chapter: "kmeans",
  title: { en: "Choosing K: elbow and silhouette", zh: "选择 K：肘部与轮廓系数" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => fill(strings.add, { k: state.k + 1 }),
  formula: ({ silhouette }) => silhouette && "silhouette",
  controls: (_, { source }) => ({ standardize: { hidden: !sources[source].measured } }),
  results,
  // One cluster has no silhouette.
  layout: ({ silhouette }) => ({
    wide: `"plane ${silhouette ? "scores" : "plane"}" 3fr "elbow means" 2fr / 4fr 3fr`,
    narrow: `"plane plane" 270px "elbow means" 170px ${silhouette ? `"scores scores" 200px` : ""} / 1fr 1fr`,
  }),
  panels: {
    plane: {
      title: ({ scene }) =>
        scene.silhouette ? fill(strings.plane, { k: scene.state.k }) : strings.spokes,
      label: strings.planeLabel,
      draw: drawFit,
    },
    scores: { title: silhouettesTitle, draw: drawSilhouettes },
    elbow: {
      title: ({ options }) => (options.source === "clothing" ? strings.misfit : strings.elbow),
      label: strings.elbowLabel,
      draw(pen, view) {
        const { state, misfits } = view.scene;
        const values = view.options.source === "clothing" ? misfits : [...state.distortions];
        const range = [0, 1.08 * values[0] || 1] as const;
        drawAgainstK(pen, view, { values, range, write: (value) => short(value, 3) });
      },
    },
    means: {
      title: strings.means,
      draw(pen, view) {
        const { silhouettes, bestK: peak } = view.scene.state;
        const range = [Math.min(0, ...silhouettes), 1] as const;
        drawAgainstK(pen, view, {
          values: [null, ...silhouettes],
          range,
          write: (s) => fixed(s),
          peak,
        });
      },
    },
  },
});
