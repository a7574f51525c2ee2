import { drawBars } from "../../plot/bars.ts";
import { fixed, short } from "../../plot/format.ts";
import { drawHeatMap } from "../../plot/heatmap.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { commonPower, powerText } from "../shared/powers.ts";
import { namesOf } from "../shared/sheets.ts";
import { drawOfCovariance, drawOfData, formatEntry, LARGEST_ENTRY } from "./factors.ts";
import { options, presets, sources } from "./options.ts";
import { drawCloud } from "./plane.ts";
import { results } from "./results.ts";
import { compute, type Scene, tidy } from "./scene.ts";
import { strings } from "./strings.ts";

const powerOf = ({ cloud }: Scene) => commonPower(cloud.covariance, LARGEST_ENTRY);

function narrate({ state, found, cloud, points }: Scene): Phrase {
  if (state.singularValues[0] === 0) return strings.noVariance;
  const pair = (values: ArrayLike<number>) => {
    const [first, second] = tidy(values).map((value) => short(value, 3));
    return { first, second };
  };
  const { diagonalCost, squareCorrelation } = cloud;
  // Along a line, the second score is only rounding error.
  const rho = fixed(found.flat && state.step > 2 ? 0 : cloud.correlation);
  switch (state.phase) {
    case "start": {
      if (found.flat) return strings.onALine;
      if (Math.abs(cloud.correlation) < 0.005) return strings.uncorrelated;
      const cost = diagonalCost === null ? [] : fill(strings.cost, { cost: fixed(diagonalCost) });
      return [fill(strings.started, { rho }), cost];
    }
    case "svd-covariance":
      return fill(strings.ofCovariance, pair(state.eigenvalues));
    case "svd-data": {
      const [sigma, n] = [short(state.singularValues[0]), points.data.values.length / 2];
      return fill(strings.ofData, { ...pair(found.variances), sigma, n });
    }
    case "diagonal": {
      const bends =
        !found.flat && Math.abs(squareCorrelation) > 0.8 && cloud.data.values.length > 20;
      const dependent = fill(strings.dependent, { rho: fixed(squareCorrelation) });
      return [fill(strings.turned, { rho }), bends ? dependent : []];
    }
    case "whiten":
      return found.flat ? strings.flat : fill(strings.whitened, pair(found.clouds[0].full.radii));
  }
}

export default defineDemo({
  chapter: "pca",
  title: { en: "Two SVDs, one answer", zh: "两种 SVD，同一个答案" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => strings.moves[state.step],
  formula: ({ state }) => (state.step > 0 ? state.phase : null),
  controls: ({ stage }, { source }) => ({
    standardize: { hidden: !sources[source].measured },
    tool: { hidden: stage > 0 },
  }),
  results,
  recipes: ({ points }, _, engine) => pcaRecipes(engine, points.data, { columns: namesOf(points) }),
  layout: {
    wide: `"plane ofCovariance ofCovariance" minmax(96px, 4fr) "plane ofData ofData" minmax(96px, 5fr) "plane covariance parameters" minmax(108px, 4fr) / minmax(235px, 1fr) minmax(0, 135px) minmax(0, 180px)`,
    narrow: `"plane plane" 270px "ofCovariance ofCovariance" 116px "ofData ofData" 130px "covariance parameters" 130px / 1fr 1fr`,
  },
  panels: {
    plane: { label: strings.plane, draw: drawCloud },
    covariance: {
      title: ({ scene }) => [strings.covariances[scene.stage], powerText(powerOf(scene))],
      draw(pen, { mix }) {
        const values = mix((each) =>
          tidy(each.cloud.covariance).map((x) => x / 10 ** powerOf(each)),
        );
        drawHeatMap(pen, { values, cols: 2 }, { format: formatEntry, largestCell: 64 });
      },
    },
    parameters: {
      title: strings.parameters,
      draw(pen, { options: { features: d }, say }) {
        const bar = (label: string, value: number, color: string) => ({
          label,
          value,
          color,
          text: short(value),
        });
        drawBars(pen, [
          bar(say(strings.fullKey), (d * (d + 1)) / 2, pen.theme.negative),
          bar(say(strings.diagonalKey), d, pen.theme.positive),
        ]);
      },
      controls: ["features"],
    },
    ofCovariance: { title: strings.svdOfCovariance, draw: drawOfCovariance },
    ofData: { title: strings.svdOfData, draw: drawOfData },
  },
  pace: 0.6,
});
