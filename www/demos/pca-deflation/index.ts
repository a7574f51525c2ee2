import { significant } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { namesOf } from "../shared/sheets.ts";
import { options, presets, sources } from "./options.ts";
import { panels, shareLeft } from "./panels.ts";
import { results } from "./results.ts";
import { compute, type Scene, tidy, varianceLeft } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate(scene: Scene): Phrase {
  const { phase, search, eigenvalues } = scene.state;
  const j = scene.found.length;
  if (scene.state.totalVariance === 0) return strings.noVariance;
  if (phase === "deflate" || !search) {
    const variance = significant(tidy(scene, eigenvalues?.[j - 1] ?? 0));
    const deflated = fill(strings.deflated, { j, variance });
    if (j < 3 && varianceLeft(scene) === 0) return [deflated, strings.exhausted];
    return [deflated, fill(strings.shapes[j - 1], { share: shareLeft(scene) })];
  }
  const values = {
    count: search.iterations,
    variance: significant(tidy(scene, search.variance), 4),
  };
  return [
    fill(phase === "start" ? strings.started : strings.multiplied, values),
    search.settled ? fill(strings.settled, { j: j + 1 }) : [],
  ];
}

export default defineDemo({
  chapter: "pca",
  title: { en: "Find a direction, then subtract it", zh: "找到一个方向，再减去它" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state, found }) =>
    state.search?.settled ? fill(strings.deflate, { j: found.length + 1 }) : strings.multiply,
  formula({ state: { phase, search } }) {
    if (phase === "multiply") return search?.settled ? "eigen" : "power";
    return phase === "deflate" ? "deflate" : null;
  },
  controls: (_, { source }) => ({ standardize: { hidden: !sources[source].measured } }),
  results,
  recipes: ({ points }, _, engine) => pcaRecipes(engine, points.data, { columns: namesOf(points) }),
  layout({ sheet }) {
    const inset = sheet ? "map" : "covariance";
    return {
      wide: `"cloud spectrum" 1fr "cloud ${inset}" ${sheet ? 165 : 125}px "cloud tools" auto / 1fr 200px`,
      narrow: `"cloud cloud" 290px "tools tools" auto "spectrum ${inset}" 190px / 1fr 1fr`,
    };
  },
  panels,
  pace: 1.6,
});
