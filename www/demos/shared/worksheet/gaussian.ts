// A Gaussian density written out and drawn, for EM and the anomaly detector.
import { toRows } from "../../../common/rows.ts";
import type { MixtureParameters, WorkedGaussian } from "../../../engine/generated/bindings.js";
import { readEllipses } from "../../../plot/ellipse.ts";
import { extent } from "../../../plot/frame.ts";
import { type Engine, fill, type Phrase } from "../../../shell/kit.ts";
import type { Line, Picture } from "./page.ts";
import { equation, glue, math, type Writer } from "./writer.ts";

export const ON_LINE =
  "$\\mathcal N(x; \\mu, \\sigma^2) = \\dfrac{1}{\\sqrt{2\\pi\\sigma^2}}\\, e^{-(x - \\mu)^2 / 2\\sigma^2}$";
export const IN_SPACE = [
  "$\\mathcal N(x; \\mu, \\Sigma) = \\dfrac{e^{-\\Delta^2 / 2}}{(2\\pi)^{d/2} \\sqrt{|\\Sigma|}}$",
  "$\\Delta^2 = (x - \\mu)^\\top \\Sigma^{-1} (x - \\mu)$",
];

/** N(x; μ, σ²) */
export function lineDensity(
  w: Writer,
  left: Phrase,
  [x, mean, variance]: [number, number, number],
  density: number,
): Line {
  const values = { x: w.number(x), m: w.operand(mean), v: w.fine(variance) };
  const pieces = [
    fill("$\\dfrac{1}{\\sqrt{2\\pi \\cdot {{v}} }}\\,$", values),
    fill("$\\exp\\!\\Big({-\\dfrac{({{x}} - {{m}})^2}{2 \\cdot {{v}} }}\\Big)$", values),
  ];
  return equation(left, [pieces], math(w.fine(density)));
}

/** |Σ| and Σ⁻¹ */
export function inverseLines(w: Writer, covariance: number[], gaussian: WorkedGaussian): Line[] {
  const [a, b, , c] = covariance.map((value) => w.operand(value));
  const det = w.fine(gaussian.determinant);
  const expanded = fill("$ {{a}} \\cdot {{c}} - {{b}}^2$", { a, b, c });
  const swapped = [covariance[3], -covariance[1], -covariance[2], covariance[0]];
  const adjugate = glue(fill("$\\dfrac{1}{ {{det}} }$", { det }), w.matrix(swapped));
  const ifPlane = (stage: Phrase) => (covariance.length === 4 ? [[stage]] : []);
  return [
    equation("$|\\Sigma|$", ifPlane(expanded), math(det)),
    equation("$\\Sigma^{-1}$", ifPlane(adjugate), w.matrix(gaussian.inverse)),
  ];
}

/** Δ² of row `i`, and then its density. */
export function spaceDensity(w: Writer, left: Phrase, gaussian: WorkedGaussian, i: number): Line[] {
  const d = gaussian.offsets.length / gaussian.densities.length;
  const [a, b, c] = toRows(gaussian.offsets, d)[i].map((value) => w.number(value));
  const [across, down] =
    d === 2
      ? ["$[\\, {{a}} \\quad {{b}} \\,]$", "$\\begin{bmatrix} {{a}} \\\\ {{b}} \\end{bmatrix}$"]
      : [
          "$[\\, {{a}} \\quad {{b}} \\quad {{c}} \\,]$",
          "$\\begin{bmatrix} {{a}} \\\\ {{b}} \\\\ {{c}} \\end{bmatrix}$",
        ];
  const offset = { a, b, c: c ?? "" };
  const form = [fill(across, offset), w.matrix(gaussian.inverse), fill(down, offset)];
  const values = { q: w.number(gaussian.mahalanobis[i]), det: w.fine(gaussian.determinant) };
  const density =
    d === 2
      ? "$\\dfrac{\\exp(-{{q}} / 2)}{2\\pi \\sqrt{ {{det}} }}$"
      : "$\\dfrac{\\exp(-{{q}} / 2)}{(2\\pi)^{3/2} \\sqrt{ {{det}} }}$";
  return [
    equation("$\\Delta^2$", [form], math(values.q)),
    equation(left, [[fill(density, values)]], math(w.fine(gaussian.densities[i]))),
  ];
}

/** Bells over a line, or one-deviation ellipses in the first two coordinates. */
export async function shapesOf(
  engine: Engine,
  mixture: MixtureParameters,
  around: number[][],
): Promise<Picture> {
  if (around[0].length === 1) {
    const [low, high] = extent([...around, ...mixture.means].flat(), 0.4);
    const { x, parts } = await engine.call("mixtureCurves", { mixture, range: [low, high] });
    return { curves: { x, heights: toRows(parts.values, parts.cols) } };
  }
  const means = mixture.means.map((mean) => mean.slice(0, 2));
  const corners = mixture.covariances.map(([a, b]) => [a[0], a[1], b[0], b[1]]);
  const { values } = await engine.call("covarianceEllipses", means, corners);
  return { ellipses: readEllipses(values) };
}
