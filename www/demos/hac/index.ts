import { clamp } from "../../plot/pen.ts";
import { defineDemo } from "../../shell/kit.ts";
import { namesOf } from "../shared/sheets.ts";
import { drawDendrogram } from "./dendrogram.ts";
import { narrate } from "./narrate.ts";
import { options, presets, sources } from "./options.ts";
import { drawClusters } from "./plane.ts";
import { results } from "./results.ts";
import { compute } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawTable, tableTitle } from "./table.ts";

export default defineDemo({
  chapter: "hierarchical",
  title: { en: "Hierarchical clustering, one merge at a time", zh: "层次聚类：一次合并一对" },
  options,
  presets,
  compute,
  narrate,
  nextMove: () => strings.merge,
  formula: ({ isCutByHand }, { linkage }) => (isCutByHand ? "cut" : ["merge", linkage]),
  controls: (_, { source }) => ({ standardize: { hidden: !sources[source].measured } }),
  results,
  recipes: ({ points, merges, n, state }, { linkage }) => {
    const heights = merges.map(({ height }) => height);
    const inputs = { data: points.data, columns: namesOf(points) };
    return n > 1 ? [{ method: "hac", ...inputs, linkage, heights, k: n - state.step }] : [];
  },
  // The early merges of a large tree hurry by, and the last ten take their time.
  pace: ({ n, state }) => clamp((n - state.step) / 8, 1.25, 30),
  layout: ({ letters }) => ({
    wide: `"plane table" 8fr "tree tree" 5fr / ${letters ? "1fr 1fr" : "2fr 1fr"}`,
    narrow: `"plane" 230px "tree" 175px "table" ${letters ? 225 : 165}px / 1fr`,
  }),
  panels: {
    plane: { label: strings.plane, draw: drawClusters },
    table: { title: tableTitle, draw: drawTable },
    tree: { label: strings.tree, draw: drawDendrogram },
  },
});
