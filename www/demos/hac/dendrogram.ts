import { significant } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { drawGrip } from "../../plot/grip.ts";
import { drawMark } from "../../plot/marks.ts";
import { inset, type Paint, type Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import { drawTree } from "../../plot/tree.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import { labelOf, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type HacView = View<Options, Scene>;

const GRIP_ROOM = 66;
/** Of a large tree, only the top joints have room for a handle. */
const MOST_JOINTS = 25;

export function drawDendrogram(pen: Pen, view: HacView): void {
  const { scene, say } = view;
  const { merges, n, state, letters, tree } = scene;
  const { theme } = pen;
  const [ceiling, cut] = view.mix(({ ceiling, cut }) => [ceiling, cut]) as number[];
  const frame = drawFrame(pen, {
    x: { range: [-0.6 - n / 100, n - 0.4], ticks: [] },
    y: { range: [0, ceiling], label: say(strings.height) },
    box: inset(pen.box, 5, GRIP_ROOM - 9, letters ? 20 : 8, 0),
  });
  const places = view.mix(({ places }) => places);

  const holders = [...tree.holders];
  for (const { children } of merges.slice(0, state.step)) holders.push(holders[children[0]]);
  const width = n > 100 ? 1 : letters ? 2.2 : 1.5;
  const paint = (t: number): Paint => {
    if (t < state.step)
      return { stroke: clusterColor(theme, labelOf(scene, holders[n + t])), width };
    return t === state.step
      ? { stroke: theme.accent, width: width + 1 }
      : { stroke: theme.neutral, alpha: 0.6 };
  };
  drawTree(frame, merges, places, paint);
  drawLeaves(frame, view, places);
  drawCut(frame, view, cut);
  turnJoints(frame, view, places, paint);
}

function drawLeaves(frame: Frame, { scene, options }: HacView, places: ArrayLike<number>): void {
  const { pen } = frame;
  scene.tree.holders.forEach((cluster, i) => {
    const [x, y] = frame.row(places, i);
    const label = labelOf(scene, cluster);
    const fill = label < 0 ? pen.theme.neutral : clusterColor(pen.theme, label);
    if (!scene.letters) {
      pen.rect({ x: x - frame.unit / 2, y: y + 2, width: frame.unit + 0.3, height: 6 }, { fill });
      return;
    }
    drawMark(pen, Math.max(0, label), [x, y], 4, { fill });
    pen.text(scene.letters[i], [x, y + 14], { align: "center", bold: true, color: pen.theme.ink });
  });
  if (!options.neighbors) return;
  const [[left, y], [right]] = scene.neighbors.leaves.map((i) => frame.row(places, i));
  const box = {
    x: Math.min(left, right) - 11,
    y: y - 8,
    width: Math.abs(right - left) + 22,
    height: scene.letters ? 31 : 18,
  };
  pen.rect(box, { stroke: pen.theme.danger, width: 1.75 }, 8);
}

/** To cut at a height is to stop there, so dragging the cut moves the step. */
function drawCut(frame: Frame, { scene, say, set }: HacView, cut: number): void {
  const { pen, box } = frame;
  drawGrip(pen, {
    id: "cut",
    at: [box.x + box.width + GRIP_ROOM / 2, frame.y(cut)],
    to: [box.x, frame.y(cut)],
    text: `K = ${scene.n - scene.state.step}`,
    label: say(strings.cut, { height: significant(scene.cut) }),
    drag(to) {
      const height = frame.invert(to)[1];
      set({ cut: height }, scene.merges.filter((merge) => merge.height <= height).length);
    },
  });
}

function turnJoints(
  frame: Frame,
  view: HacView,
  places: ArrayLike<number>,
  paint: (t: number) => Paint,
): void {
  const { pen } = frame;
  const { n, merges, letters } = view.scene;
  const count = Math.min(merges.length, letters ? MOST_JOINTS : 3);
  const first = merges.length - count;
  const at = (index: number) => frame.row(places, n + first + index);
  for (let index = 0; index < count; index++) {
    pen.circle(at(index), 3.2, {
      fill: pen.theme.card,
      stroke: paint(first + index).stroke,
      width: 1.5,
    });
  }
  pen.handles({
    id: "joints",
    count,
    at,
    radius: 9,
    label: (index) => view.say(strings.joint, { t: first + index + 1 }),
    click({ index }) {
      const t = first + index;
      view.set(({ flipped }) => ({
        flipped: flipped.includes(t) ? flipped.filter((other) => other !== t) : [...flipped, t],
      }));
    },
  });
}
