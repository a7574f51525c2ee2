import { keepInside } from "../../plot/drag.ts";
import { drawEllipse } from "../../plot/ellipse.ts";
import { short } from "../../plot/format.ts";
import { drawFrame, Frame } from "../../plot/frame.ts";
import { drawCenter, drawMark, drawScatter } from "../../plot/marks.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import { fill, type Phrase, type Value, type View } from "../../shell/kit.ts";
import { REACH } from "../shared/components.ts";
import { editPoints } from "../shared/points.ts";
import { type Focus, focusOf, type Group } from "./focus.ts";
import type { Options } from "./options.ts";
import { MOST_CLUSTERS } from "./parameters.ts";
import type { Plane } from "./plane.ts";
import type { Run } from "./run.ts";
import type { Scene } from "./scene.ts";
import { rowName, spell } from "./views/view.ts";

type LabView = View<Options, Scene>;

const strings = {
  all: { en: "{{n}} rows × {{d}} {{d|column|columns}}", zh: "{{n}} 行 × {{d}} 列" },
  sampled: {
    en: "Seeded sample: {{m}} of {{n}} rows",
    zh: "共 {{n}} 行，画出按种子抽取的 {{m}} 行",
  },
  run: { en: "**Run {{side}}** · {{rest}}", zh: "**运行 {{side}}** · {{rest}}" },
};

export function ofRun({ runs }: Scene, { side }: Run, rest: Phrase): Phrase {
  return runs.length > 1 ? fill(strings.run, { side, rest: [rest] }) : rest;
}

export function scatterTitle(scene: Scene, index: number): Phrase {
  const { n, sample, sampled, data } = scene.subject;
  const sizes = { n: short(n), m: short(sample.length), d: data.cols };
  return ofRun(scene, scene.runs[index], fill(sampled ? strings.sampled : strings.all, sizes));
}

export function drawRunScatter(pen: Pen, view: LabView, index: number): void {
  const { subject, runs, planes } = view.scene;
  const [run, plane, focus] = [runs[index], planes[index], focusOf(view)];
  const byLabel = view.options.color === "label" && subject.known;
  const groups = byLabel || run.fit.groups;
  const keys = (groups?.names ?? []).map((name, k): Key => {
    const group = { run, cluster: byLabel ? null : k, known: byLabel ? k : null };
    return { name, count: byLabel ? undefined : run.counts[k], group };
  });
  const top = drawKeys(pen, view, focus, keys.slice(0, MOST_CLUSTERS));
  const [x, y] = plane.axes.map(({ name }, j) => ({
    range: plane.ranges[j],
    label: spell(view.say, [name]),
  }));
  const box = inset(pen.box, top, 0, 0, 0);
  const frame = drawFrame(pen, { x, y, equal: plane.equal, grid: "both", box });

  const { sample } = subject;
  const labels = groups && sample.map((row) => groups.labels[row]);
  const color = (i: number) => {
    const own = labels && labels[i] >= 0 ? clusterColor(pen.theme, labels[i]) : pen.theme.neutral;
    return focus.faint(sample[i]) ? `${own}33` : own;
  };
  frame.clipped(() => {
    drawScatter(frame, plane.points, { labels, color, alpha: sample.length > 1000 ? 0.65 : 0.85 });
    if (!byLabel) drawModel(frame, view, index);
  });
  if (focus.row !== null) drawRow(frame, view, plane, focus.row);

  if (subject.page) {
    editPoints(frame, view, subject.data, { step: "end", click: focus.selectRow });
    return;
  }
  pen.handles({
    id: "rows",
    count: sample.length,
    at: (i) => frame.row(plane.points.values, i),
    label: (i) => view.say(rowName, { i: sample[i] + 1 }),
    radius: 9,
    hover: (move) => focus.pointAtRow(move && sample[move.index]),
    click: (move) => focus.selectRow(sample[move.index]),
  });
}

interface Key {
  name: Value;
  count?: number;
  group: Group;
}

/** A legend to point at and click. Returns its height. */
function drawKeys(pen: Pen, { say }: LabView, focus: Focus, keys: Key[]): number {
  const LINE = 20;
  let [x, y] = [0, 0];
  const terse = keys.length * 102 > pen.box.width && keys.length > 2;
  keys.forEach(({ name, count, group }, k) => {
    const label = spell(say, name);
    const counted = terse ? `${k + 1}: ${short(count)}` : `${label}: ${short(count)}`;
    const text = count === undefined ? label : counted;
    const width = Math.min(pen.measure(text), 150) + 24;
    if (x > 0 && x + width > pen.box.width) [x, y] = [0, y + LINE];
    const box = { x: x + 1, y: y + 1, width, height: LINE - 1 };
    const { run, cluster } = group;
    if (cluster !== null && cluster === focus.clusterIn(run)) {
      const stroke = run.options.cluster === k + 1 ? pen.theme.accent : undefined;
      pen.rect(box, { fill: pen.theme.accentWash, stroke }, 6);
    }
    drawMark(pen, k, [x + 10, y + 10.5], 4, { fill: clusterColor(pen.theme, k) });
    pen.text(text, [x + 19, y + 11], { color: pen.theme.ink, maxWidth: 150 });
    pen.area({
      id: `key ${k}`,
      box,
      label,
      hover: (move) => focus.pointAtGroup(move && group),
      click: cluster === null ? undefined : () => focus.selectCluster(run, cluster),
    });
    x += width + 2;
  });
  return y + LINE;
}

/** Centres and ellipses, through a frame that measures the same axes in the method's units. */
function drawModel(shown: Frame, view: LabView, index: number): void {
  const { pen, box } = shown;
  const { axes, ellipses, centers } = view.scene.planes[index];
  const [x, y] = [shown.xAxis, shown.yAxis].map(({ range: [low, high] }, j) => {
    const { mean = 0, scale = 1 } = axes[j].seen ?? {};
    return { range: [(low - mean) / scale, (high - mean) / scale] as const };
  });
  const frame = new Frame(pen, box, x, y);
  ellipses.forEach((ellipse, k) => {
    drawEllipse(frame, ellipse, { stroke: clusterColor(pen.theme, k), width: 1.75 }, REACH);
  });
  const space = ({ runs, planes }: Scene) => [
    runs[index]?.data,
    ...(planes[index]?.axes.map(({ key }) => key) ?? []),
  ];
  const before = space(view.previous);
  const isSameSpace = space(view.scene).every((part, i) => part === before[i]);
  const moving = isSameSpace ? view.mix(({ planes }) => planes[index].centers) : centers;
  const single = view.scene.runs[index].options.method === "anomaly";
  for (let k = 0; k < moving.length / 2; k++)
    drawCenter(pen, k, frame.row(moving, k), single ? "μ" : undefined);
}

/** Any row can be ringed, whether or not the sample has it, unless MDS has not placed it. */
function drawRow(frame: Frame, { scene, say }: LabView, { axes }: Plane, row: number): void {
  const { pen, box } = frame;
  const { ink, card, accent } = pen.theme;
  const [x, y] = axes.map((axis) => axis.at(row));
  if (Number.isNaN(x + y)) return;
  const at = keepInside(box, frame.at(x, y));
  pen.circle(at, 7, { stroke: card, width: 5 });
  pen.circle(at, 7, { stroke: ink, width: 2 });
  pen.circle(at, 2.5, { fill: accent });

  const words = scene.subject.texts
    .slice(0, 2)
    .map((column) => spell(say, column.at(row)).slice(0, 24));
  const text = [say(rowName, { i: row + 1 }), ...words].join(" · ");
  const width = Math.min(pen.measure(text) + 12, pen.box.width);
  const corner: Point = [
    clamp(at[0] - width / 2, 0, pen.box.width - width),
    at[1] + (at[1] < box.y + 34 ? 12 : -32),
  ];
  pen.rect({ x: corner[0], y: corner[1], width, height: 20 }, { fill: ink }, 5);
  pen.text(text, [corner[0] + 6, corner[1] + 10.5], { color: card, maxWidth: width - 12 });
}
