// A decomposition written out as a row of matrices.
import { short } from "../../plot/format.ts";
import { extent } from "../../plot/frame.ts";
import { drawHeatMap, signedColor } from "../../plot/heatmap.ts";
import type { Box, Pen } from "../../plot/pen.ts";
import type { Text, View } from "../../shell/kit.ts";
import { commonPower, powerText } from "../shared/powers.ts";
import type { Options } from "./options.ts";
import { type Scene, tidy } from "./scene.ts";
import { strings } from "./strings.ts";

interface Factor {
  name: string;
  values: ArrayLike<number>;
  /** What it holds, written underneath. */
  role?: Text;
  places?: number;
  /** Its numbers are on show already, so it is drawn small. */
  repeats?: boolean;
}

const diagonal = (values: Float64Array) => tidy([values[0], 0, 0, values[1]]);
const STRIP = 34;
/** From here on, a power of ten is taken out of a matrix. */
export const LARGEST_ENTRY = 1000;

export function formatEntry(value: number, places = 3): string {
  return short(Number(value.toFixed(places)), places);
}

/** Two columns, in colour alone. */
function drawStrip(pen: Pen, values: ArrayLike<number>, box: Box): void {
  const largest = extent(Array.from(values, Math.abs))[1];
  // Rows thinner than a pixel would blur into nothing, so a tall matrix shows evenly spaced ones.
  const n = values.length / 2;
  const rows = Math.min(n, Math.floor(box.height));
  const shown = Array.from(
    { length: 2 * rows },
    (_, at) => values[2 * Math.floor(((at >> 1) * n) / rows) + (at % 2)],
  );
  const [width, height] = [box.width / 2, box.height / rows];
  shown.forEach((value, at) => {
    const cell = {
      x: box.x + (at % 2) * width,
      y: box.y + (at >> 1) * height,
      width,
      height: height + 0.5,
    };
    pen.rect(cell, {
      fill: signedColor(pen.theme, ((values.length > 8 ? 1 : 0.6) * value) / largest),
    });
  });
}

/** The first matrix equals the product of the others. */
function drawProduct(pen: Pen, factors: Factor[], say: (text: Text) => string, current: boolean) {
  const { accent, border, ink } = pen.theme;
  const isStrip = ({ role }: Factor) => role === strings.tall;
  const isSlim = (factor: Factor) => isStrip(factor) || factor.repeats;
  const strips = factors.filter(isSlim).length;
  const width = Math.min(92, (pen.box.width - 27 - STRIP * strips) / (factors.length - strips));
  const tallest = Math.min(pen.box.height - 36, 100);
  const middle = 17 + tallest / 2;
  let x = 2;
  factors.forEach((factor, i) => {
    const { role } = factor;
    const power = isSlim(factor) ? 0 : commonPower(factor.values, LARGEST_ENTRY);
    const values = Array.from(factor.values, (value) => value / 10 ** power);
    const name = power ? `${factor.name} ${powerText(power)}` : factor.name;
    const height = isStrip(factor) ? tallest : Math.min(tallest, factor.repeats ? STRIP : 60);
    const box = { x, y: middle - height / 2, width: isSlim(factor) ? STRIP : width, height };
    const fits = (value: number) => pen.measure(formatEntry(value), { size: 13 }) < width / 2 - 3;
    const places = values.slice(0, 4).every(fits) ? (factor.places ?? 3) : 2;
    const format = (value: number) => formatEntry(value, places);
    if (isSlim(factor)) drawStrip(pen, values, box);
    else drawHeatMap(pen, { values, cols: 2 }, { box, format });
    const holdsDirections = role === strings.directions;
    pen.rect(
      box,
      holdsDirections && current ? { stroke: accent, width: 4 } : { stroke: border },
      2,
    );
    const center = x + box.width / 2;
    pen.text(name, [center, box.y - 9], { align: "center", color: ink, size: 13 });
    if (role) {
      const type = holdsDirections ? { color: ink, bold: true } : {};
      pen.text(say(role), [center, box.y + height + 11], { align: "center", ...type });
    }
    if (i === 0) pen.text("=", [x + box.width + 7, middle], { align: "center", color: ink });
    x += box.width + (i === 0 ? 14 : 5);
  });
}

export function drawOfCovariance(pen: Pen, { scene: { found, state }, say }: View<Options, Scene>) {
  const { u, singularValues, vt } = found.ofCovariance;
  const factors = [
    { name: "S", values: tidy(found.clouds[0].covariance) },
    { name: "U", values: tidy(u.values), places: 2, role: strings.directions },
    { name: "Λ", values: diagonal(singularValues), role: strings.variances },
    { name: "Uᵀ", values: vt.values, repeats: true },
  ];
  drawProduct(pen, factors, say, state.phase === "svd-covariance");
}

export function drawOfData(pen: Pen, { scene: { found, state }, say }: View<Options, Scene>) {
  const { u, singularValues, vt } = found.ofData;
  const factors = [
    { name: "X", values: found.clouds[0].data.values, role: strings.tall },
    { name: "U", values: u.values, role: strings.tall },
    { name: "Σ", values: diagonal(singularValues), role: strings.roots },
    { name: "Vᵀ", values: tidy(vt.values), places: 2, role: strings.directions },
  ];
  drawProduct(pen, factors, say, state.phase === "svd-data");
}
