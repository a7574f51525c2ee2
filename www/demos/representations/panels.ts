import { drawCells } from "../../plot/cells.ts";
import { fixed, significant, subscript } from "../../plot/format.ts";
import { drawFrame, Frame } from "../../plot/frame.ts";
import { drawMark, drawScatter } from "../../plot/marks.ts";
import { type Box, clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { blend, clusterColor } from "../../plot/theme.ts";
import type { Panel, View } from "../../shell/kit.ts";
import {
  axisColor,
  colorBy,
  drawAxes,
  drawCode,
  drawHills,
  drawThumbnail,
  type Method,
} from "./maps.ts";
import { drawPenguin } from "./penguin.ts";
import { type Options, PHASES, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type Here = View<Options, Scene>;

/** The first picture borrows the mixture's colours, which are the richest. */
function methodOf({ state }: Scene): Method {
  return state.phase === "start" ? "memberships" : state.phase;
}

function drawStage(pen: Pen, view: Here): void {
  const { scene, previous, options, say, t } = view;
  const [x, y] = [strings.billAxis, strings.flipperAxis].map((name, j) => ({
    range: scene.points.ranges[j],
    label: say(name),
  }));
  const frame = drawFrame(pen, { x, y, equal: true, grid: "none" });
  const at = frame.at(options.x, options.y);
  const [method, before] = [scene, previous].map(methodOf);
  const strength = (layer: Method) => (layer === method ? t : 0) + (layer === before ? 1 - t : 0);
  const color = (i: number) =>
    blend([colorBy(before, pen, scene, i), colorBy(method, pen, scene, i)], [1 - t, t]);

  const drawGround = () => {
    if (strength("label") > 0.5) drawCells(frame, scene.clusters.centers);
    drawHills(frame, scene, strength("memberships"));
    if (strength("coordinates") > 0) drawAxes(frame, scene, strength("coordinates"));
    const labels = method === "label" ? scene.clusters.labels : null;
    drawScatter(frame, scene.points.data, { labels, color, alpha: 0.75 });
  };
  frame.clipped(() => {
    pen.layer([frame.key, scene.mixture, method, before, t], drawGround);
    drawCode(frame, method, scene, at);
  });

  const radius = view.narrow ? 15 : 19;
  drawPenguin(pen, at, radius);
  const { phase, logDensity } = scene.state;
  if (phase === "start") speak(frame, at, radius, say(strings.dragMe));
  if (phase === "memberships")
    speak(frame, at, radius, `p(x) = ${significant(Math.exp(logDensity), 2)}`);

  const move = ({ at }: { at: Point }) => {
    const [x, y] = frame.invert(at).map((value) => clamp(value, -5, 5));
    view.set({ x, y });
  };
  pen.area({ id: "plane", box: frame.box, label: say(strings.place), click: move });
  const label = () => say(strings.penguin);
  pen.handles({ id: "penguin", count: 1, at: () => at, label, radius: 26, drag: move });
}

/** A speech bubble, on whichever side has room. */
function speak({ pen, box }: Frame, [x, y]: Point, radius: number, text: string): void {
  const type = { align: "center", bold: true, size: 13, color: pen.theme.card } as const;
  const width = pen.measure(text, type) + 18;
  const side = x + radius + width + 14 < box.x + box.width ? 1 : -1;
  const tip = x + side * (radius + 5);
  const [base, fill] = [tip + 7 * side, pen.theme.ink];
  const middle = base + side * (width / 2 - 1);
  pen.line(
    [
      [tip, y],
      [base, y - 5],
      [base, y + 5],
    ],
    { fill },
  );
  pen.rect({ x: middle - width / 2, y: y - 12, width, height: 24 }, { fill }, 6);
  pen.text(text, [middle, y + 0.5], type);
}

/** One upright gauge for each entry of the code, with its number above. */
function drawGauges(pen: Pen, box: Box, method: Method, { scene, mix }: Here): void {
  const entries = ({ state }: Scene) =>
    ({ label: state.oneHot, memberships: state.memberships, coordinates: state.coordinates })[
      method
    ];
  const isSigned = method === "coordinates";
  const [values, levels] = [entries(scene), mix(entries)];
  const pitch = box.width / (isSigned ? 2.1 : 3);
  const width = Math.min(30, pitch - 6);
  const track = inset(box, 21, 0, 16, 0);
  const zero = track.y + track.height * (isSigned ? 0.5 : 1);
  values.forEach((value, j) => {
    const x = box.x + box.width / 2 + (j - (values.length - 1) / 2) * pitch;
    const fill = isSigned ? axisColor(pen, j) : clusterColor(pen.theme, j);
    const rise = track.height * (isSigned ? clamp(levels[j] / 6, -0.5, 0.5) : levels[j]);
    const column = { x: x - width / 2, width };
    pen.rect({ ...track, ...column }, { fill, alpha: 0.13 }, 4);
    const bar = { ...column, y: zero - Math.max(0, rise), height: Math.abs(rise) };
    pen.rect(bar, { fill }, isSigned ? 0 : 4);
    if (isSigned) pen.rect({ ...column, y: zero - 0.5, height: 1 }, { fill: pen.theme.ink });

    const size = Math.min(15, pitch / 2.4);
    const type = { align: "center", bold: true, size, color: pen.theme.ink } as const;
    pen.text(fixed(value, method === "label" ? 0 : 2), [x, box.y + 10], type);
    const foot: Point = [x, box.y + box.height - 7];
    if (isSigned) pen.text(`z${subscript(j + 1)}`, foot, { ...type, color: fill, size: 13 });
    else drawMark(pen, j, foot, 4, { fill });
  });
}

/** A method's code for the penguin and, where there is room, its picture in small. */
function card(method: Method): Panel<Options, Scene> {
  return {
    title: ({ narrow }) => (narrow ? strings.brief : strings.titles)[method],
    draw(pen, view) {
      const { scene, options } = view;
      const { accent, grid } = pen.theme;
      const isOn = scene.state.phase === method;
      const outline = isOn ? { stroke: accent, width: 2 } : { stroke: grid };
      pen.rect(inset(pen.box, 1), outline, 9);
      const inner = inset(pen.box, 7, view.narrow ? 3 : 7);
      const side = view.narrow ? 0 : Math.min(inner.height, 0.46 * inner.width);
      drawGauges(pen, inset(inner, 0, 0, 0, side && side + 5), method, view);
      const label = view.say(strings.next[PHASES.indexOf(method) - 1]);
      const click = () => view.set({}, PHASES.indexOf(method));
      pen.area({ id: method, box: pen.box, label, click, cursor: "pointer" });
      if (!side) return;

      const box = { ...inner, width: side };
      const reach = (2.8 * box.height) / side;
      const frame = new Frame(pen, box, { range: [-2.6, 3] }, { range: [-reach, reach] });
      frame.clipped(() => {
        drawThumbnail(frame, method, scene);
        const paint = { fill: accent, stroke: pen.theme.ink, width: 1.5 };
        pen.circle(frame.at(options.x, options.y), 4.5, paint);
      });
    },
  };
}

export const panels = {
  stage: { label: strings.stage, draw: drawStage },
  label: card("label"),
  memberships: card("memberships"),
  coordinates: card("coordinates"),
};
