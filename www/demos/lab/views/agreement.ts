import { fixed, short } from "../../../plot/format.ts";
import { type Box, inset, type Pen } from "../../../plot/pen.ts";
import { clusterColor } from "../../../plot/theme.ts";
import type { Table } from "../../../shell/kit.ts";
import type { Group } from "../focus.ts";
import type { Run } from "../run.ts";
import type { Grouping } from "../subject.ts";
import { drawHeading } from "./columns.ts";
import { clipped, type Hands, type LabView, noGroups, sampleNote, saying, spell } from "./view.ts";

const strings = {
  withLabels: { en: "Adjusted Rand index with the labels", zh: "与标签的调整兰德指数" },
  withOther: { en: "Adjusted Rand index with the other run", zh: "与另一次运行的调整兰德指数" },
  scale: { en: "1 is the same grouping; 0 is chance", zh: "1 表示分组相同，0 相当于随机" },
  nothing: {
    en: "This data has no label column. Choose one under “Your data”, or turn on “Two runs” to compare one run with another.",
    zh: "这份数据没有标签列。可以在“你的数据”中指定一列，或打开“对比两次运行”，让两次运行互相比较。",
  },
  table: { en: "Confusion table", zh: "混淆表" },
};

export const agreement: LabView = {
  title: { en: "Agreement", zh: "一致性" },
  stackedHeight: 300,
  async compute({ subject, run, runs, between }) {
    const other = runs.find((other) => other !== run);
    if (!subject.known && !other) return saying(strings.nothing);
    const found = subject.known ? run.agreement : between;
    const lines = subject.known ?? other?.fit.groups;
    const { groups } = run.fit;
    if (!found || !lines || !groups) return noGroups;

    // The table between the runs has a line for each cluster of the first.
    const turned = !subject.known && run === runs[0];
    const count = (i: number, k: number) =>
      turned ? cell(found.table, k, i) : cell(found.table, i, k);
    const onSample = (subject.known ? [run] : runs).some(({ fit }) => fit.onSample);
    const stat = subject.known ? strings.withLabels : strings.withOther;
    return {
      content: ({ say }) => [
        { stat, value: fixed(found.adjustedRand, 3), change: say(strings.scale) },
        onSample && sampleNote(subject),
      ],
      draw: (pen, hands) =>
        drawTable(pen, hands, { run, lines, groups, count, byLabel: !!subject.known }),
    };
  },
};

/** The engine's table ends at the last label that is in use. */
export function cell({ values, cols }: Table, i: number, j: number): number {
  return j < cols ? (values[i * cols + j] ?? 0) : 0;
}

interface Confusion {
  run: Run;
  lines: Grouping;
  groups: Grouping;
  count(line: number, cluster: number): number;
  byLabel: boolean;
}

const HEADER = 24;

function drawTable(
  pen: Pen,
  { say, focus }: Hands,
  { run, lines, groups, count, byLabel }: Confusion,
) {
  const { theme } = pen;
  const names = lines.names.map((name) => clipped(spell(say, name)));
  const left = Math.min(
    0.4 * pen.box.width,
    Math.max(...names.map((name) => pen.measure(name))) + 10,
  );
  const body = inset(pen.box, HEADER, 1, 1, left);
  const k = groups.names.length;
  const [width, height] = [Math.min(110, body.width / k), Math.min(64, body.height / names.length)];
  const place = (i: number, c: number): Box => ({
    x: body.x + c * width,
    y: body.y + i * height,
    width,
    height,
  });
  const most = Math.max(...names.flatMap((_, i) => groups.names.map((_, c) => count(i, c))));
  const size = Math.min(14, height - 1);

  groups.names.forEach((name, c) => {
    drawHeading(pen, c, spell(say, name), { ...place(0, c), y: 3 });
    names.forEach((_, i) => {
      const [box, rows] = [inset(place(i, c), height > 8 ? 1 : 0), count(i, c)];
      pen.rect(box, { fill: clusterColor(theme, c), alpha: rows && 0.1 + (0.5 * rows) / most }, 3);
      pen.rect(box, { stroke: theme.grid }, 3);
      const type = {
        align: "center",
        size,
        color: rows ? theme.ink : theme.neutral,
        maxWidth: width - 4,
      } as const;
      if (size >= 8)
        pen.text(short(rows), [box.x + box.width / 2, box.y + box.height / 2 + 0.5], type);
    });
  });
  names.forEach((name, i) => {
    const type = { align: "right", size: Math.min(12, size), maxWidth: left - 8 } as const;
    pen.text(name, [left - 7, body.y + (i + 0.5) * height], type);
  });

  const chosen = focus.clusterIn(run);
  if (chosen !== null && chosen < k) {
    const line = focus.row === null ? -1 : lines.labels[focus.row];
    const isRow = line >= 0 && groups.labels[focus.row ?? -1] === chosen;
    const box = isRow
      ? place(line, chosen)
      : { ...place(0, chosen), height: height * names.length };
    pen.rect(box, { stroke: theme.ink, width: 1.5 }, 4);
  }
  const under = ([x, y]: readonly [number, number]): Group & { cluster: number } => {
    const line = Math.min(names.length - 1, Math.floor((y - body.y) / height));
    const cluster = Math.min(k - 1, Math.floor((x - body.x) / width));
    return { run, cluster, known: byLabel ? line : null };
  };
  pen.area({
    id: "table",
    box: { ...body, width: k * width, height: names.length * height },
    label: say(strings.table),
    hover: (move) => focus.pointAtGroup(move && under(move.at)),
    click: ({ at }) => focus.selectCluster(run, under(at).cluster),
  });
}
