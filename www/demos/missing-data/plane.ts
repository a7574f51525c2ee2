import { betweenEllipses, drawEllipse } from "../../plot/ellipse.ts";
import { percent } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { drawGrip } from "../../plot/grip.ts";
import { drawLegend, drawMark } from "../../plot/marks.ts";
import { inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import { DECIDING, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type PlaneView = View<Options, Scene>;

export function drawBlanks(pen: Pen, view: PlaneView): void {
  const { scene, previous, say, t } = view;
  const { points, data, fits, state } = scene;
  const { neutral, positive, negative, ink } = pen.theme;
  const keys = [
    { label: say(strings.truth), color: ink, dash: [4, 3] },
    { label: say(strings.means), color: positive },
    { label: "EM", color: negative },
    { label: say(strings.guess), color: state.step ? negative : positive, shape: 3 },
  ];
  const top = drawLegend(pen, keys, [4, 0], pen.box.width - 4);
  const [x, y] = scene.ranges.map((range, j) => ({ range, label: say(points.columns[j]) }));
  const frame = drawFrame(pen, { x, y, grid: "none", box: inset(pen.box, top, 0, 0, 0) });

  const isSame = previous.data === data;
  const filled = isSame ? view.mix(({ state }) => state.filled) : state.filled;
  const spreadOf = ({ state }: Scene) =>
    (state.variances ?? state.filled.map(() => 0)).map(Math.sqrt);
  const spreads = isSame ? view.mix(spreadOf) : spreadOf(scene);
  const n = filled.length / 2;
  const size = n < 12 ? 6 : view.narrow ? 2.2 : 2.8;
  const color = state.step ? negative : positive;
  /** 0 if the row is full, 1 if its x is blank, and otherwise 2 if its y is. */
  const blankOf = (i: number) => [0, 1].findIndex((j) => Number.isNaN(data.values[2 * i + j])) + 1;

  frame.clipped(() => {
    const em = isSame
      ? betweenEllipses(previous.fits.em.ellipse, fits.em.ellipse, t)
      : fits.em.ellipse;
    if (state.step) drawEllipse(frame, em, { fill: negative, alpha: 0.08 }, 2);
    for (let i = 0; i < n; i++) {
      if (!blankOf(i)) pen.circle(frame.row(filled, i), size, { fill: neutral, alpha: 0.7 });
    }
    for (let i = 0; i < n; i++) {
      if (!blankOf(i)) continue;
      const [at, truth] = [frame.row(filled, i), frame.row(points.data.values, i)];
      const isPointed = view.highlight === i || n < 12;
      if (Number.isFinite(truth[0] + truth[1])) {
        pen.circle(truth, size, { stroke: isPointed ? ink : neutral, alpha: isPointed ? 1 : 0.45 });
        if (isPointed) pen.line([at, truth], { stroke: ink, dash: [2, 3] });
      }
      const end = (side: number): Point =>
        frame.at(
          filled[2 * i] + side * spreads[2 * i],
          filled[2 * i + 1] + side * spreads[2 * i + 1],
        );
      pen.line([end(-1), end(1)], {
        stroke: color,
        width: isPointed ? 3 : 1,
        alpha: isPointed ? 0.8 : 0.35,
      });
      drawMark(pen, 3, at, size, { fill: color, alpha: 0.9 });
    }
    drawEllipse(
      frame,
      fits.means.ellipse,
      { stroke: positive, width: state.step > 1 ? 1.2 : 2.2 },
      2,
    );
    if (state.step) drawEllipse(frame, em, { stroke: negative, width: 2.2 }, 2);
    drawEllipse(frame, fits.truth.ellipse, { stroke: ink, width: 1.4, dash: [5, 4] }, 2);
  });

  pen.handles({
    id: "points",
    count: n,
    at: (i) => frame.row(filled, i),
    label: (i) => say(strings.point, { i: i + 1 }),
    radius: n < 60 ? 14 : 8,
    hover: (move) => view.setHighlight(move?.index ?? null),
    click({ index }) {
      const next = [index, (blankOf(index) + 2) % 3];
      view.set(
        ({ erased }) => ({ erased: [...erased.filter(([i]) => i !== index), next] }),
        "keep",
      );
    },
  });
  drawCut(frame, view);
}

/** The line beyond which y is erased. */
function drawCut(frame: Frame, { scene: { ranked, cut }, options, say, set }: PlaneView): void {
  const by = DECIDING[options.pattern];
  if (by === null) return;
  const value = (ranked[Math.max(0, cut - 1)] + ranked[Math.min(cut, ranked.length - 1)]) / 2;
  const { x, y, width, height } = frame.box;
  const [at, to]: Point[] = by
    ? [
        [x + 34, frame.y(value)],
        [x + width, frame.y(value)],
      ]
    : [
        [frame.x(value), y + height - 14],
        [frame.x(value), y],
      ];
  drawGrip(frame.pen, {
    id: "cut",
    at,
    to,
    text: percent(options.share, 0),
    label: say(strings.cut),
    drag(pixel) {
      const limit = frame.invert(pixel)[by];
      const share = ranked.filter((value) => value > limit).length / ranked.length;
      set({ share: Math.min(0.9, Number(share.toFixed(2))) });
    },
  });
}
