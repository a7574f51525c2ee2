import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { fixed } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { drawSignedLegend } from "../../plot/image.ts";
import { drawLegend, drawMark } from "../../plot/marks.ts";
import { inset, type Pen, type Point } from "../../plot/pen.ts";
import type { Panel, View } from "../../shell/kit.ts";
import { another, below, drawLink, drawTiles } from "../shared/tiles.ts";
import { type Options, SAMPLES } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type DenoiseView = View<Options, Scene>;

const LEGEND = 16;

function drawPictures(pen: Pen, { scene, options, say, set, mix }: DenoiseView): void {
  const { all, state } = scene;
  const tile = (name: "clean" | "noisy" | "denoised", error?: number) => ({
    values: mix(({ pictures }) => pictures[name]),
    tone: all.tone,
    title: say(strings[name]),
    caption: error === undefined ? "" : say(strings.error, { error: fixed(error, 0) }),
  });
  const active = state.phase === "project" || state.phase === "sum";
  const tiles = [
    tile("clean"),
    { ...tile("noisy", state.noisyError), sign: "→" },
    { ...tile("denoised", state.error), sign: "→", active },
  ];
  const [clean] = drawTiles(pen, all, tiles);
  drawLink(pen, "another", say(another), below(clean), () =>
    set({ sample: (options.sample % SAMPLES) + 1 }),
  );
}

function drawParts(pen: Pen, { scene, say, mix }: DenoiseView): void {
  const { all, state, curve } = scene;
  const limit = all.tone === "ink" ? 150 : 60;
  const tile = (name: "lost" | "kept", errors: Float64Array) => ({
    values: mix(({ pictures }) => pictures[name]),
    tone: { signed: limit },
    title: say(strings[`${name}Part`]),
    caption: say(strings.error, { error: fixed(errors[state.k], 0) }),
    active: state.phase === name,
  });
  drawTiles(
    pen,
    all,
    [tile("lost", curve.lost), tile("kept", curve.noise)],
    inset(pen.box, 0, 0, LEGEND),
  );
  const foot = {
    ...inset(pen.box, 0, 0.15 * pen.box.width),
    y: pen.box.height - LEGEND,
    height: LEGEND,
  };
  drawSignedLegend(pen, foot, [fixed(-limit, 0), `+${limit}`]);
}

function drawErrors(pen: Pen, { scene, say, set }: DenoiseView): void {
  const { curve, state, most } = scene;
  const { theme } = pen;
  const lines = [
    {
      label: say(strings.lostPart),
      color: theme.clusters[2],
      values: curve.lost,
      phase: "lost",
      dash: [7, 3],
    },
    {
      label: say(strings.keptPart),
      color: theme.clusters[3],
      values: curve.noise,
      phase: "kept",
      dash: [2, 2],
    },
    { label: say(strings.total), color: theme.ink, values: curve.total, phase: "sum" },
  ];
  const keys = drawLegend(pen, lines, [0, 0], pen.box.width);
  const top = 1.08 * Math.max(curve.total[0], curve.total[most]);
  const frame = drawFrame(pen, {
    x: { range: [0, most], label: say(strings.components), ticks: "whole" },
    y: { range: [0, top], label: say(strings.meanSquared) },
    box: inset(pen.box, keys, 0, 0),
  });

  if (state.noisyError > 0 && state.noisyError < top) {
    drawRule(frame, { y: state.noisyError });
    const at: Point = [frame.x(most / 2), frame.y(state.noisyError) + 10];
    pen.text(say(strings.untouched), at, { align: "center", halo: true });
  }
  drawRule(frame, { x: state.k }, { stroke: theme.accent, dash: [], width: 1.5 });
  for (const { values, color, phase, dash } of lines) {
    drawCurve(frame, null, values, {
      stroke: color,
      dash,
      width: phase === state.phase ? 3 : 1.75,
    });
  }
  const [x, y] = frame.at(curve.best, curve.total[curve.best]);
  drawMark(pen, 4, [x, y - 14], 4, { fill: theme.ink });
  const align = curve.best > most / 2 ? "right" : "left";
  const label = say(strings.best, { k: curve.best });
  pen.text(label, [x + (align === "left" ? -6 : 6), y - 28], {
    align,
    halo: true,
    color: theme.ink,
  });
  drawNow(frame, state.k, state.error);

  const move = ({ at }: { at: Point }) => set({ k: Math.round(frame.invert(at)[0]) });
  const name = say(strings.components);
  pen.area({ id: "curve", box: frame.box, label: say(strings.curve), click: move });
  pen.handles({
    id: "k",
    count: 1,
    at: () => frame.at(state.k, state.error),
    label: () => name,
    drag: move,
  });
}

export const panels: Record<string, Panel<Options, Scene>> = {
  pictures: { label: strings.pictures, draw: drawPictures },
  sliders: { controls: ["noise", "k"] },
  parts: { label: strings.parts, draw: drawParts },
  curve: { label: strings.curve, draw: drawErrors },
};
