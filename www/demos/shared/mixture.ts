// A mixture in the plane, between the forms that options, the engine and pictures take.
import { toRows } from "../../common/rows.ts";
import type { MixtureParameters } from "../../engine/index.ts";
import { type Field, traceContours } from "../../plot/contours.ts";
import { alignedTo, type Ellipse, readEllipses } from "../../plot/ellipse.ts";
import type { Range } from "../../plot/frame.ts";
import { clamp } from "../../plot/pen.ts";
import type { Engine } from "../../shell/kit.ts";

export interface Component extends Ellipse {
  weight: number;
}

/** As the engine's states have them. */
export type FlatMixture = Record<keyof MixtureParameters, Float64Array>;

export function nested({ weights, means, covariances }: FlatMixture): MixtureParameters {
  const d = means.length / weights.length;
  return {
    weights: [...weights],
    means: toRows(means, d),
    covariances: toRows(covariances, d * d).map((matrix) => toRows(matrix, d)),
  };
}

/** From an option's rows: weight, x, y, two standard deviations, and the first one's angle. */
export async function mixtureOf(engine: Engine, rows: number[][]): Promise<FlatMixture> {
  const total = rows.reduce((sum, [weight]) => sum + weight, 0);
  const covariances = await engine.call(
    "ellipseCovariances",
    rows.map((row) => row.slice(1)),
  );
  return {
    weights: Float64Array.from(rows, ([weight]) => weight / total),
    means: Float64Array.from(rows.flatMap(([, x, y]) => [x, y])),
    covariances: covariances.values,
  };
}

/** An option's rows, rounded so that links stay short, but never by enough to show. */
export function rowsOf(components: readonly Component[]): number[][] {
  return components.map(({ weight, center, radii, angle }) => {
    const [thin, long] = [Math.min(...radii), Math.max(...radii)];
    const rounded = (value: number, unit = value) => {
      const more = Math.ceil(Math.log10(Math.abs(value / unit))) || 0;
      return Number(value.toPrecision(clamp(4 + more, 4, 17)));
    };
    return [
      rounded(weight),
      ...center.map((value) => rounded(value, thin)),
      ...radii.map((value) => rounded(value)),
      rounded(angle, thin / long),
    ];
  });
}

/** Names each ellipse's axes as `like` does, so that a handle stays under the pointer. */
export async function componentsOf(engine: Engine, mixture: FlatMixture, like: number[][]) {
  const { weights, means, covariances } = mixture;
  const found = await engine.call(
    "covarianceEllipses",
    { values: means, cols: 2 },
    { values: covariances, cols: 4 },
  );
  return readEllipses(found.values).map((seen, k): Component => {
    const [long, short] = seen.radii;
    const wanted = like[k]?.[5] ?? 0;
    const isRound = long - short <= 1e-9 * long;
    const ellipse: Ellipse = isRound ? { ...seen, angle: wanted } : seen;
    return { ...alignedTo(ellipse, wanted), weight: weights[k] };
  });
}

/** A grid that covers the plane, however equal scales widen it. */
export function gridOver(ranges: readonly [Range, Range], size: number, equal = true) {
  const widest = Math.max(...ranges.map(([low, high]) => high - low));
  const [x, y] = ranges.map(([low, high]): [number, number] => {
    const half = 0.85 * (equal ? widest : high - low);
    return [(low + high) / 2 - half, (low + high) / 2 + half];
  });
  return { x, y, size };
}

/** A mixture's log density. Each contour marks e times the density of the one outside it. */
export function withContours(field: Field) {
  const { x, y } = field.grid;
  const evenlySpread = -Math.log(x[1] - x[0]) - Math.log(y[1] - y[0]);
  const levels = [0, 1, 2, 3, 4].map((above) => evenlySpread + above);
  return { ...field, contours: traceContours(field, levels) };
}

export function densityField(
  engine: Engine,
  mixture: FlatMixture,
  ranges: readonly [Range, Range],
  equal = true,
) {
  return engine.extra("density", async () => {
    const grid = gridOver(ranges, 128, equal);
    const values = await engine.call("mixtureGrid", { mixture: nested(mixture), grid });
    return engine.memo(withContours, { grid, values });
  });
}
