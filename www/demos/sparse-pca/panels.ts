import { drawCurve, drawRule } from "../../plot/curve.ts";
import { fixed, percent, subscript } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { drawLegend } from "../../plot/marks.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { light } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { withoutUnit } from "../shared/columns.ts";
import type { Options } from "./options.ts";
import { PENALTIES, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type SparseView = View<Options, Scene>;

const [HEAD, FOOT] = [20, 20];
const setPenalty = (view: SparseView, value: number) =>
  view.set({ penalty: Number(clamp(value, 0, 1).toFixed(2)) });

/** Soft thresholding as a picture: each bar is c, and what passes the band ±α is the loading. */
export function drawLoadings(pen: Pen, view: SparseView): void {
  const { theme, box } = pen;
  const { points, k, state, penalty } = view.scene;
  const names = points.columns.map((name) => withoutUnit(view.say(name)));
  const d = names.length;
  const row = Math.min(72, (box.height - HEAD - FOOT) / d);
  const size = Math.min(view.narrow ? 11 : 12.5, row);
  const left =
    Math.min(0.3 * box.width, Math.max(...names.map((name) => pen.measure(name, { size })))) + 8;
  const width = (box.width - left) / k;
  const unit = width / 2 - 6;
  const [middle, line] = [
    (j: number) => left + (j + 0.5) * width,
    (f: number) => HEAD + (f + 0.5) * row,
  ];
  const [unshrunk, loadings] = [
    view.mix((one) => one.state.unshrunk),
    view.mix((one) => one.state.loadings),
  ];
  const bottom = HEAD + d * row;
  const grip = (j: number): Point => [middle(j) + penalty * unit, bottom + 9];

  names.forEach((name, f) => {
    const isUsed = state.loadings.some((v, at) => at % d === f && v !== 0);
    const color = isUsed ? theme.ink : theme.neutral;
    pen.text(name, [left - 8, line(f)], { align: "right", size, color, maxWidth: left - 8 });
    pen.line(
      [
        [left, line(f)],
        [box.width, line(f)],
      ],
      { stroke: theme.grid },
    );
  });
  for (let j = 0; j < k; j++) {
    const title = width > 84 ? view.say(strings.component, { j: j + 1 }) : `v${subscript(j + 1)}`;
    pen.text(title, [middle(j), 8], { align: "center", bold: true, color: theme.ink });
    const band = {
      x: middle(j) - penalty * unit,
      y: HEAD,
      width: 2 * penalty * unit,
      height: d * row,
    };
    pen.rect(band, { fill: theme.neutral, alpha: 0.17 });
    pen.line([[grip(j)[0], HEAD], grip(j)], { stroke: theme.muted, dash: [3, 3] });
    pen.line(
      [
        [middle(j), HEAD],
        [middle(j), bottom],
      ],
      { stroke: theme.neutral },
    );
    for (let f = 0; f < d; f++) {
      const [c, v] = [unshrunk[j * d + f], loadings[j * d + f]];
      const [fill, height] = [c < 0 ? theme.negative : theme.positive, Math.min(22, 0.56 * row)];
      const bar = (from: number, alpha: number) => {
        const x = middle(j) + unit * Math.min(from, c);
        pen.rect(
          { x, y: line(f) - height / 2, width: unit * Math.abs(c - from), height },
          { fill, alpha },
        );
      };
      bar(0, 0.2);
      bar(c - v, 1);
      const value = state.loadings[j * d + f];
      if (value === 0 || unit < 32) continue;
      const type = {
        size: size - 1,
        align: c < 0 ? "left" : "right",
        color: theme.ink,
        halo: true,
      } as const;
      pen.text(fixed(value), [middle(j) + (c < 0 ? 4 : -4), line(f)], type);
    }
  }

  for (let j = 0; j < k; j++) {
    pen.circle(grip(j), 8, { fill: theme.accent, stroke: theme.ink, width: 1.25 });
    pen.text("α", grip(j), { align: "center", color: light.ink, bold: true });
  }
  pen.handles({
    id: "band",
    count: k,
    at: grip,
    label: () => view.say(strings.edge),
    nudge: unit / 20,
    drag: ({ index, at }) => setPenalty(view, (at[0] - middle(index)) / unit),
  });
}

export function drawPath(pen: Pen, view: SparseView): void {
  const { path, state, penalty } = view.scene;
  const { theme } = pen;
  const all = state.loadings.length;
  const curves = [
    {
      label: view.say(strings.varianceKey),
      color: theme.clusters[2],
      values: path.kept,
      now: state.kept,
    },
    {
      label: view.say(strings.loadingsKey),
      color: theme.clusters[6],
      values: path.nonzero.map((count) => count / all),
      now: state.nonzero / all,
      dash: [4, 2],
    },
  ];
  const frame = drawFrame(pen, {
    x: { range: [0, 1], ticks: [0, 0.5, 1], label: view.say(strings.penalty) },
    y: { range: [0, 1], ticks: [0, 0.5, 1], format: (share) => percent(share, 0) },
    box: inset(pen.box, drawLegend(pen, curves, [0, 0], pen.box.width), 0, 0, 0),
  });
  drawRule(frame, { x: penalty });
  for (const { color, values, now, dash } of curves) {
    drawCurve(frame, PENALTIES, values, { stroke: color, width: 2, dash });
    const at = frame.at(state.step === 0 ? 0 : penalty, now);
    pen.circle(at, 4.5, { fill: color, stroke: theme.card, width: 1.5 });
  }
  pen.area({
    id: "penalty",
    box: frame.box,
    label: view.say(strings.edge),
    cursor: "ew-resize",
    drag: ({ at }) => setPenalty(view, frame.invert(at)[0]),
  });
}
