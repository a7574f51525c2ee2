import representations from "../../demos/representations/index.ts";
import { fixed, percent, short, significant } from "../../plot/format.ts";
import type { Facts } from "../types.ts";

const facts: Facts = async ({ scene }) => {
  const [border, typical, stranger] = await Promise.all(
    ["border", "typical", "stranger"].map((preset) => scene(representations, `preset=${preset}`)),
  );
  const { x, y } = representations.presets.border.options;
  const { points, clusters, axes, state } = border;
  const numbered = (name: string, values: Float64Array, places: number) =>
    Object.fromEntries(Array.from(values, (value, i) => [`${name}${i + 1}`, fixed(value, places)]));
  const inCommon = (cluster: number, species: number) =>
    points.labels?.filter((own, i) => own === species && clusters.labels?.[i] === cluster).length ??
    0;
  const commonest = [0, 1, 2].map((k) =>
    Math.max(...[0, 1, 2].map((species) => inCommon(k, species))),
  );

  return {
    n: points.data.values.length / 2,
    agreeing: commonest.reduce((sum, count) => sum + count),
    kept: percent(axes.ratios?.[0], 0),
    typicalDensity: significant(Math.exp(typical.state.logDensity), 2),
    strangerDensity: significant(Math.exp(stranger.state.logDensity), 2),
    strangerShare: percent(Math.max(...stranger.state.memberships), 1),
    x: short(x),
    y: short(y),
    ...numbered("hot", state.oneHot, 0),
    ...numbered("share", state.memberships, 2),
    ...numbered("z", state.coordinates, 2),
  };
};

export default facts;
