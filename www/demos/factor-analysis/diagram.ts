// Principal components on the left, features in the middle and factors on the right.
import { fixed, subscript } from "../../plot/format.ts";
import { drawLegend } from "../../plot/marks.ts";
import { clamp, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { withoutUnit } from "../shared/columns.ts";
import { MOST_NOISE, type Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

const RADIUS = 15;
/** A smaller weight is too faint for its width or its sign to show. */
const SLIGHT = 0.15;

/** A line as thick as its weight, dashed if that is negative. */
function drawLink(
  pen: Pen,
  from: Point,
  to: Point,
  weight: number,
  stroke: string,
  isFaint: boolean,
) {
  const [size, middle] = [Math.min(1, Math.abs(weight)), (from[0] + to[0]) / 2];
  const alpha = Math.min(0.9, 0.04 + 2.2 * size * size) * (isFaint ? 0.15 : 1);
  pen.path(
    (ctx) => {
      ctx.moveTo(...from);
      ctx.bezierCurveTo(middle, from[1], middle, to[1], ...to);
    },
    {
      stroke,
      width: size < SLIGHT ? 1 : 0.5 + 7 * size,
      alpha,
      dash: weight < -SLIGHT ? [5, 3] : [],
    },
  );
}

export function drawDiagram(pen: Pen, view: View<Options, Scene>): void {
  const { scene, options, say, mix, highlight } = view;
  const { d, k, points, state } = scene;
  const { ink, card, neutral, accent, muted, wash } = pen.theme;
  const { width, height } = pen.box;
  const keys = [
    { label: say(strings.shared), color: clusterColor(pen.theme, 0), shape: 1 },
    { label: say(strings.own), color: neutral, shape: 1 },
    { label: say(strings.negative), color: muted, dash: [5, 3] },
  ];
  const foot = pen.measure(keys.map(({ label }) => label).join("")) + 80 > width ? 36 : 19;
  drawLegend(pen, keys, [4, height - foot + 2], width);

  const [left, right] = [0.28 * width, 0.72 * width];
  const [top, row] = [20, (height - 20 - foot) / d];
  const rowY = (j: number) => top + row * (j + 0.5);
  const nodeY = (a: number) => top + (row * d * (a + 0.5)) / k;
  const title = { bold: true, color: ink };
  pen.text("PCA", [2, 8], title);
  pen.text(say(strings.variance), [width / 2, 8], { align: "center", maxWidth: right - left });
  pen.text(say(strings.factors), [width - 2, 8], { ...title, align: "right" });

  const [components, loadings] = [
    mix(({ components }) => components),
    mix(({ state }) => state.loadings),
  ];
  for (let a = k - 1; a >= 0; a--) {
    const [component, factor]: Point[] = [
      [RADIUS + 2, nodeY(a)],
      [width - RADIUS - 2, nodeY(a)],
    ];
    const [pcColor, color] = [a ? neutral : accent, clusterColor(pen.theme, a)];
    for (let j = 0; j < d; j++) {
      const isFaint = highlight !== null && highlight !== j;
      drawLink(pen, component, [left - 4, rowY(j)], components[a * d + j], pcColor, isFaint);
      drawLink(pen, factor, [right + 4, rowY(j)], loadings[a * d + j], color, isFaint);
    }
    const name = { align: "center", bold: true, color: ink, size: 11.5 } as const;
    pen.circle(component, RADIUS, { fill: card, stroke: pcColor, width: 2.5 });
    pen.text(`PC${a + 1}`, component, name);
    pen.circle(factor, RADIUS, { fill: card, stroke: color, width: 2.5 });
    pen.text(`z${subscript(a + 1)}`, factor, { ...name, size: 14 });
    if (highlight === null || highlight >= d) continue;
    const under = ([x, y]: Point): Point => [x, y + RADIUS + 9];
    pen.text(fixed(scene.components[a * d + highlight]), under(component), { ...name, halo: true });
    pen.text(fixed(state.loadings[a * d + highlight]), under(factor), { ...name, halo: true });
  }

  const unit = (right - left - 20) / (1 + MOST_NOISE);
  const [noise, tall] = [mix(({ state }) => state.noise), Math.min(40, row - 2)];
  const barY = (j: number) => rowY(j) + tall / 4;
  const endOf = (j: number): Point => [
    left + 6 + unit * (1 + (j === scene.feature ? options.noise : 0)),
    barY(j),
  ];
  for (let j = 0; j < d; j++) {
    const box = { x: left, y: rowY(j) - tall / 2, width: right - left, height: tall };
    const isNoisy = j === scene.feature && options.noise > 0;
    pen.rect(box, { fill: isNoisy ? pen.theme.accentWash : wash }, 5);
    const size = Math.min(12, tall / 2 + 1);
    const psi = `ψ ${fixed(state.noise[j])}`;
    const room = box.width - 16 - pen.measure(psi, { size });
    pen.text(withoutUnit(say(points.columns[j])).slice(0, 24), [left + 6, rowY(j) - tall / 5], {
      size,
      color: ink,
      maxWidth: room,
    });
    pen.text(psi, [right - 5, rowY(j) - tall / 5], { size, align: "right" });
    pen.clipped(box, () => {
      let x = left + 6;
      for (let a = 0; a <= k; a++) {
        const length = unit * (a < k ? loadings[a * d + j] ** 2 : noise[j]);
        const bar = { x, y: barY(j) - tall / 9, width: length, height: (2 * tall) / 9 };
        pen.rect(bar, a < k ? { fill: clusterColor(pen.theme, a) } : { fill: neutral, alpha: 0.6 });
        x += length;
      }
    });
    pen.circle(endOf(j), Math.min(5, tall / 4.5), { fill: card, stroke: ink, width: 1.5 });
  }

  pen.area({
    id: "features",
    box: { x: left, y: top, width: right - left, height: row * d },
    label: say(strings.variance),
    hover: (move) =>
      view.setHighlight(move && clamp(Math.floor((move.at[1] - top) / row), 0, d - 1)),
  });
  pen.handles({
    id: "noise",
    count: d,
    at: endOf,
    label: (j) => say(strings.handle, { name: points.columns[j] }),
    cursor: "ew-resize",
    drag({ index, at }) {
      const added = clamp((at[0] - left - 6) / unit - 1, 0, MOST_NOISE);
      view.set({ feature: index + 1, noise: Math.round(added * 20) / 20 });
    },
  });
}
