import { defineDemo } from "../../shell/kit.ts";
import { gmmRecipe } from "../shared/mixture-results.ts";
import { narrate } from "./narrate.ts";
import { options, presets, sources } from "./options.ts";
import { panels } from "./panels.ts";
import { results } from "./results.ts";
import { compute } from "./scene.ts";
import { strings } from "./strings.ts";

export default defineDemo({
  chapter: "mixtures",
  title: { en: "EM for a mixture of Gaussians", zh: "用 EM 拟合高斯混合模型" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => (state.phase === "e" ? strings.mStep : strings.eStep),
  controls: (_, { start, source }) => ({
    init: { overridden: start.length > 0 ? strings.byHand : undefined },
    standardize: { hidden: !sources[source].measured },
  }),
  results,
  recipes: async ({ fit }, _, engine) =>
    fit ? [await gmmRecipe(engine, fit.seen, fit.settings)] : [],
  layout({ fit }, { compare }) {
    const side = compare && !fit?.probe ? "scores" : "weights";
    const height = side === "scores" ? 110 : 24 + Math.min(20 * (fit?.components.length ?? 0), 72);
    return {
      wide: `"plane climb" 1fr "plane ${side}" ${height}px "plane tools" auto / 1fr 190px`,
      narrow: `"plane plane" 300px "tools tools" auto "climb ${side}" 200px / 3fr 2fr`,
    };
  },
  panels,
  pace: 2,
});
