import { defineDemo } from "../../shell/kit.ts";
import { clusterSheets, kmeansRecipe } from "../shared/cluster-results.ts";
import { nextKMeansMove } from "../shared/clusters.ts";
import { narrate } from "./narrate.ts";
import { options, presets, sources } from "./options.ts";
import { panels } from "./panels.ts";
import { compute } from "./scene.ts";
import { strings } from "./strings.ts";

export default defineDemo({
  chapter: "kmeans",
  title: { en: "k-means, half a step at a time", zh: "k-means：半步半步地看" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => nextKMeansMove(state),
  controls: (_, { source, centers }) => ({
    init: { overridden: centers.length > 0 ? strings.byHand : undefined },
    standardize: { hidden: !sources[source].measured },
  }),
  results: ({ points, state }) => clusterSheets(points, state),
  recipes: async ({ points, trace }, _, engine) =>
    trace.length ? [await kmeansRecipe(engine, points, trace[0].centers)] : [],
  layout: {
    wide: `"plane staircase" minmax(128px, 5fr) "plane bars" 3fr "plane tools" auto / 1fr 190px`,
    narrow: `"plane plane" 300px "tools tools" auto "staircase bars" 175px / 1fr 1fr`,
  },
  panels,
});
