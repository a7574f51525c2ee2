import { significant } from "../../../plot/format.ts";
import { drawFrame, type Frame } from "../../../plot/frame.ts";
import { drawGrip } from "../../../plot/grip.ts";
import { clamp, inset, type Point } from "../../../plot/pen.ts";
import { clusterColor } from "../../../plot/theme.ts";
import { drawTree, type Merge, placeNodes } from "../../../plot/tree.ts";
import { fill } from "../../../shell/kit.ts";
import { growTree } from "../methods/hac.ts";
import { linkages, MOST_CLUSTERS } from "../parameters.ts";
import type { Run } from "../run.ts";
import { type Hands, type LabView, sampleNote } from "./view.ts";

const strings = {
  title: {
    en: "Dendrogram ({{linkage}})",
    zh: "树状图（{{linkage}}）",
  },
  height: { en: "merge height", zh: "合并高度" },
  cut: { en: "Cut at height {{height}}", zh: "在高度 {{height}} 处切开" },
  leaves: { en: "Rows of the tree", zh: "树中的各行" },
  clusters: { en: "clusters", zh: "簇" },
  labels: { en: "labels", zh: "标签" },
};

const [GRIP_ROOM, STRIP] = [66, 13];

export const tree: LabView = {
  title: { en: "Tree", zh: "树状图" },
  parameters: ["linkage"],
  async compute({ engine, subject, run }) {
    const grown = await growTree({ engine, subject, data: run.data, parameters: run.options });
    const { merges } = grown;
    const leaves = await grown.run.call("leaves");
    const rows = leaves.map((leaf) => subject.sample[leaf]);
    const places = placeNodes(merges, leaves);
    const m = leaves.length;
    const ceiling = 1.1 * (merges[m - 2].height || 1);

    // A branch has a cluster's colour if all its rows do.
    const labels = Array.from(subject.sample, (row) => run.fit.groups?.labels[row] ?? -1);
    for (const {
      children: [a, b],
    } of merges)
      labels.push(labels[a] === labels[b] ? labels[a] : -1);
    const strips = [
      { name: strings.clusters, groups: run.fit.groups },
      { name: strings.labels, groups: subject.known },
    ].flatMap(({ name, groups }) => (groups ? [{ name, labels: groups.labels }] : []));

    return {
      title: fill(strings.title, { linkage: linkages[run.options.linkage] }),
      content: () => [sampleNote(subject)],
      draw(pen, hands) {
        const { say, focus } = hands;
        const { theme } = pen;
        const frame = drawFrame(pen, {
          x: { range: [-0.5, m - 0.5], ticks: [] },
          y: { range: [0, ceiling], label: say(strings.height) },
          box: inset(pen.box, 2, GRIP_ROOM - 9, STRIP * strips.length, 0),
        });
        const { box } = frame;
        const colorOf = (label: number) => (label < 0 ? theme.neutral : clusterColor(theme, label));
        drawTree(frame, merges, places, (t) => ({
          stroke: colorOf(labels[m + t]),
          width: m > 100 ? 1 : 1.5,
        }));

        strips.forEach(({ name, labels }, line) => {
          const y = box.y + box.height + 3 + STRIP * line;
          rows.forEach((row, x) => {
            pen.ctx.fillStyle = colorOf(labels[row]) + (focus.faint(row) ? "14" : "");
            pen.ctx.fillRect(frame.x(x - 0.5), y, frame.unit + 0.3, STRIP - 3);
          });
          pen.text(say(name), [box.x + box.width + 5, y + 5], { size: 11 });
        });
        const whole = inset(box, 0, 0, -STRIP * strips.length, 0);
        const marked = rows.indexOf(focus.row ?? -1);
        if (marked >= 0) {
          const x = frame.x(marked);
          pen.arrow([x, box.y + box.height - 34], [x, box.y + box.height + 2], theme.ink);
        }
        const under = ([x]: Point) => rows[clamp(Math.floor((x - box.x) / frame.unit), 0, m - 1)];
        pen.area({
          id: "leaves",
          box: whole,
          label: say(strings.leaves),
          hover: (move) => focus.pointAtRow(move && under(move.at)),
          click: ({ at }) => focus.selectRow(under(at)),
        });
        if (run.options.method === "hac" && run.fit.groups) drawCut(frame, hands, merges, run);
      },
    };
  },
};

function drawCut(
  frame: Frame,
  { say, tune }: Hands,
  merges: readonly Merge[],
  { counts }: Run,
): void {
  const { pen, box } = frame;
  const k = counts.length;
  const made = merges.length + 1 - k;
  const height =
    ((merges[made - 1]?.height ?? 0) + (merges[made]?.height ?? frame.yAxis.range[1])) / 2;
  drawGrip(pen, {
    id: "cut",
    at: [box.x + box.width + GRIP_ROOM / 2, frame.y(height)],
    to: [box.x, frame.y(height)],
    text: `K = ${k}`,
    label: say(strings.cut, { height: significant(height) }),
    drag(to) {
      const above = merges.filter((merge) => merge.height > frame.invert(to)[1]);
      tune({ k: Math.min(above.length + 1, MOST_CLUSTERS) });
    },
  });
}
