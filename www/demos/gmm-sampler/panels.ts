import { drawEllipse } from "../../plot/ellipse.ts";
import { fixed } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { drawLegend, drawMark, drawScatter } from "../../plot/marks.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import { blend, clusterColor } from "../../plot/theme.ts";
import { fill, type Panel, type View } from "../../shell/kit.ts";
import { dragComponents, drawComponents, drawDensity, REACH } from "../shared/components.ts";
import { rowsOf } from "../shared/mixture.ts";
import { countOf, type Options, RANGES, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type SamplerView = View<Options, Scene>;

export const panels: Record<string, Panel<Options, Scene>> = {
  plane: { label: strings.plane, draw: drawSample },
  die: { title: strings.die, label: strings.dieLabel, draw: drawDie },
  tally: {
    content({ scene }) {
      const { phase, drawn } = scene.state;
      const counted = (k: number) =>
        phase === "hide" ? ["?", "?"] : [countOf(scene, k), fixed(countOf(scene, k) / drawn)];
      return [
        {
          header: ["$k$", "$\\phi_k$", "$n_k$", "$n_k / n$"],
          table: scene.truth.map(({ weight }, k) => [k + 1, fixed(weight), ...counted(k)]),
          current: scene.current === null ? undefined : scene.sample.labels[scene.current],
        },
      ];
    },
  },
  record: {
    title: ({ scene }) => fill(strings.drawn, { n: scene.state.drawn }),
    content: ({ scene }) => [
      {
        header: ["$i$", "$z_i$", "$x_i$"],
        table: [0, 1, 2].map((i) => recordOf(scene, i)),
        current: scene.current ?? undefined,
      },
    ],
  },
  hint: {
    content: ({ scene }) => [
      { text: showsTruth(scene) ? strings.hint : strings.exportHint, quiet: true },
    ],
  },
};

/** One row of the data, as far as it has been made and may be seen. */
function recordOf({ state, sample, current }: Scene, i: number) {
  const isDrawn = i < state.drawn;
  const [x, y] = [0, 1].map((j) => fixed(sample.data.values[2 * i + j]));
  const z = state.phase === "hide" ? "?" : sample.labels[i] + 1;
  return [i + 1, isDrawn || i === current ? z : "–", isDrawn ? `(${x}, ${y})` : "–"];
}

function showsTruth({ state: { phase } }: Scene): boolean {
  return phase !== "hide" && phase !== "reveal";
}

function drawSample(pen: Pen, view: SamplerView): void {
  const { scene, say, t } = view;
  const { truth, fitted, sample, current } = scene;
  const { theme } = pen;
  const frame = drawFrame(pen, {
    x: { range: RANGES[0], label: "x₁" },
    y: { range: RANGES[1], label: "x₂" },
    equal: true,
    grid: "none",
  });
  if (showsTruth(scene) && !fitted) drawDensity(frame, scene.field);
  frame.clipped(() => {
    if (current !== null) {
      const z = sample.labels[current];
      drawEllipse(frame, truth[z], { fill: clusterColor(theme, z), alpha: 0.25 }, REACH);
    }
    if (current === null) drawPoints(frame, view);
    if (showsTruth(scene)) drawComponents(frame, truth);
    if (current !== null) drawFirstPoints(frame, view, current);
    for (const component of fitted?.filter(({ weight }) => weight > 0) ?? []) {
      const alpha = view.previous.fitted ? 1 : t;
      drawEllipse(frame, component, { stroke: theme.ink, width: 2, dash: [6, 4], alpha }, REACH);
      pen.circle(frame.at(...component.center), 3.5, {
        fill: theme.ink,
        stroke: theme.card,
        alpha,
      });
    }
  });
  if (fitted) {
    const keys = [
      { label: say(strings.truth), color: clusterColor(theme, 0) },
      { label: say(strings.fitted), color: theme.ink, dash: [6, 4] },
    ];
    drawLegend(pen, keys, [frame.box.x + 8, frame.box.y + 4], frame.box.width - 16);
  }
  if (!showsTruth(scene)) return;
  dragComponents(frame, view, truth, (k, change) =>
    view.set({
      components: rowsOf(truth.map((old, j) => (j === k ? { ...old, ...change } : old))),
    }),
  );
}

function drawPoints(frame: Frame, { scene, previous, t }: SamplerView): void {
  const { theme } = frame.pen;
  const { sample, state } = scene;
  const shown = Math.min(
    state.drawn,
    previous.state.drawn + t * (state.drawn - previous.state.drawn),
  );
  const colorIn = ({ state }: Scene, i: number) =>
    state.phase === "hide" ? theme.neutral : clusterColor(theme, sample.labels[i]);
  drawScatter(
    frame,
    { values: sample.data.values.subarray(0, 2 * state.drawn), cols: 2 },
    {
      labels: state.phase === "hide" ? null : sample.labels,
      color: (i) =>
        i < shown ? blend([colorIn(previous, i), colorIn(scene, i)], [1 - t, t]) : "transparent",
    },
  );
}

/** The first few are large, and the newest flies out from its component's mean. */
function drawFirstPoints(frame: Frame, { scene, previous, t }: SamplerView, current: number): void {
  const { pen } = frame;
  const { sample, state, truth } = scene;
  for (let i = 0; i < state.drawn; i++) {
    const z = sample.labels[i];
    const [from, to] = [frame.at(...truth[z].center), frame.row(sample.data.values, i)];
    const share = i === current && previous.state.drawn < state.drawn ? t : 1;
    const at = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])] as const;
    if (i === current)
      pen.circle(at, 11, { fill: pen.theme.accentWash, stroke: pen.theme.accent, width: 2 });
    drawMark(pen, z, at, 5, { fill: clusterColor(pen.theme, z), stroke: pen.theme.card });
  }
}

/** So that a face never vanishes under its own edges. */
const LEAST_WEIGHT = 0.02;

function drawDie(pen: Pen, { scene, say, set, mix }: SamplerView): void {
  const { truth, sample, current } = scene;
  const { theme } = pen;
  const strip = { x: 6, y: 30, width: pen.box.width - 12, height: 30 };
  const x = (share: number) => strip.x + strip.width * share;
  const edge = (k: number) => truth.slice(0, k).reduce((sum, { weight }) => sum + weight, 0);
  truth.forEach(({ weight }, k) => {
    const isLit = current === null ? scene.state.phase !== "hide" : sample.labels[current] === k;
    const face = { ...strip, x: x(edge(k)), width: strip.width * weight };
    pen.rect(face, { fill: clusterColor(theme, k), alpha: isLit ? 1 : 0.3 }, 3);
    const type = { align: "center", bold: true, color: isLit ? theme.card : theme.ink } as const;
    if (face.width > 14) pen.text(String(k + 1), [face.x + face.width / 2, strip.y + 15], type);
  });
  pen.text("0", [strip.x, strip.y + 42]);
  pen.text("1", [x(1), strip.y + 42], { align: "right" });

  const [roll] = Array.from(
    mix(({ sample, current }) => [current === null ? 0 : sample.rolls[current]]),
  );
  if (current !== null) {
    pen.arrow([x(roll), 15], [x(roll), strip.y], theme.ink);
    const type = { align: "center", bold: true, color: theme.ink } as const;
    pen.text(fixed(roll), [clamp(x(roll), 16, pen.box.width - 16), 7], type);
  }

  for (let k = 1; k < truth.length; k++) {
    const grip = { x: x(edge(k)) - 3, y: strip.y - 3, width: 6, height: strip.height + 6 };
    pen.rect(grip, { fill: theme.card, stroke: theme.ink, width: 1.3 }, 3);
  }
  pen.handles({
    id: "edges",
    count: truth.length - 1,
    at: (k) => [x(edge(k + 1)), strip.y + 15],
    label: (k) => say(strings.edge, { k: k + 1, next: k + 2 }),
    cursor: "ew-resize",
    drag({ index, at }) {
      const both = truth[index].weight + truth[index + 1].weight;
      const least = Math.min(LEAST_WEIGHT, both / 2);
      const left = clamp((at[0] - strip.x) / strip.width - edge(index), least, both - least);
      const weights = truth.map(({ weight }) => weight);
      weights.splice(index, 2, left, both - left);
      set({ components: rowsOf(truth.map((old, k) => ({ ...old, weight: weights[k] }))) });
    },
  });
}
