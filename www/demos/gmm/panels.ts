import { drawBars } from "../../plot/bars.ts";
import { drawCurve, drawNow } from "../../plot/curve.ts";
import { fixed, short, significant } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawLegend } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import { fill, type Panel } from "../../shell/kit.ts";
import { boundColor, componentStrings } from "../shared/components.ts";
import { drawProgress } from "../shared/progress.ts";
import { drawLine } from "./line.ts";
import type { Options } from "./options.ts";
import { drawMixture, type GmmView } from "./plane.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export const panels: Record<string, Panel<Options, Scene>> = {
  plane: {
    label: strings.plane,
    draw: (pen, view) =>
      view.scene.fit?.curves ? drawLine(pen, view, view.scene.fit) : drawMixture(pen, view),
  },

  climb: {
    label: strings.climb,
    content({ scene: { fit } }) {
      const gain = fit?.state.phase === "m" ? (fit.state.gain ?? 0) : 0;
      const change = gain >= 1e-3 ? `↑ ${short(gain, 2)}` : undefined;
      return [
        { stat: strings.logLikelihood, value: significant(fit?.state.logLikelihood, 4), change },
        fit && { text: fill(strings.bic, { value: fixed(fit.state.bic, 1) }), quiet: true },
      ];
    },
    draw(pen, { scene: { fit }, say }) {
      if (!fit) return;
      const bounds = fit.trace.map(({ bound }) => bound);
      const values = fit.trace.map(({ logLikelihood }) => logLikelihood);
      const frame = drawProgress(pen, {
        values,
        last: fit.last,
        phases: ["E", "M"],
        ahead: fit.course,
      });
      const color = boundColor(pen);
      drawCurve(frame, null, bounds, { stroke: color, width: 1.3, dash: [3, 2] });
      if (fit.state.bound === null || frame.box.height < 44) return;
      const label = say(strings.bound, { value: significant(fit.state.bound, 4) });
      const { x, y, width, height } = frame.box;
      const key = { label, color, dash: [3, 2] };
      drawLegend(pen, [key], [x + width - pen.measure(label) - 22, y + height - 22], width);
    },
  },

  weights: {
    title: ({ scene: { fit } }) =>
      fit?.probe
        ? fill(strings.responsibilities, { i: fit.probe.row + 1 })
        : componentStrings.weights,
    draw(pen, { mix }) {
      const shares = mix(({ fit }) => fit?.probe?.responsibilities ?? fit?.state.weights ?? []);
      const bar = (value: number, k: number) => ({
        value,
        label: k,
        text: fixed(value, 3),
        color: clusterColor(pen.theme, k),
      });
      drawBars(pen, Array.from(shares, bar), { range: [0, 1], rowHeight: 20 });
    },
  },

  scores: { title: strings.scores, draw: drawScores },

  tools: {
    content({ options: { source, tool, compare, k }, set }) {
      const isPainting = tool === "paint";
      // In a small card the chart above needs the hint's line.
      const hasRoom = !compare && k <= 3;
      if (source !== "blank" && !isPainting)
        return [hasRoom && { text: strings.moveHint, quiet: true }];
      const label = isPainting ? strings.stopPainting : strings.paint;
      return [{ buttons: [{ label, press: () => set({ tool: isPainting ? "move" : "paint" }) }] }];
    },
    controls: ["labels"],
  },
};

function drawScores(pen: Pen, { scene, options, say, set }: GmmView): void {
  const scores = scene.fit?.scores;
  if (!scores) return;
  const ks = scores.map((_, i) => i + 1);
  const frame = drawFrame(pen, {
    x: { range: [0.6, ks.length + 0.4], ticks: ks },
    y: { range: extent(scores, 0.14) },
  });
  drawCurve(frame, ks, scores, { dots: 3 });
  const best = scores.indexOf(Math.min(...scores));
  pen.circle(frame.at(best + 1, scores[best]), 8, { stroke: pen.theme.ink });
  if (options.k <= ks.length) drawNow(frame, options.k, scores[options.k - 1]);
  pen.handles({
    id: "scores",
    count: ks.length,
    at: (i) => frame.at(i + 1, scores[i]),
    label: (i) => say(strings.score, { k: i + 1, value: fixed(scores[i], 1) }),
    click: ({ index }) => set({ k: index + 1, init: "kmeans" }, "end"),
  });
}
