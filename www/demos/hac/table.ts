import { fixed, short } from "../../plot/format.ts";
import { signedColor } from "../../plot/heatmap.ts";
import { drawMark } from "../../plot/marks.ts";
import { type Box, clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import { fill, type Phrase, type View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import { labelOf, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type HacView = View<Options, Scene>;

export function tableTitle({ scene: { table, n, state } }: HacView): Phrase {
  const [shown, K] = [table.clusters.length, n - state.step];
  if (table.step < state.step) return table.step ? strings.lastTable : strings.firstTable;
  return shown < K ? fill(strings.partOfTable, { shown, K }) : strings.table;
}

/** Rows and columns come in the order of the leaves, so that clusters show as pale blocks. */
export function drawTable(pen: Pen, view: HacView): void {
  const { scene, options, say } = view;
  const { table, n, merges, neighbors } = scene;
  const { clusters, values } = table;
  const { theme } = pen;
  const count = clusters.length;
  const largest = Math.max(...values);
  const power = largest === 0 ? 0 : Math.floor(Math.log10(largest));
  const unit = power < -1 || power > 2 ? 10 ** power : 1;

  const names = Array.from(clusters, (cluster) => nameOf(scene, cluster));
  const margin = Math.max(12, ...names.map((name) => pen.measure(name, { bold: true }))) + 7;
  const room = inset(pen.box, 18, 3, unit === 1 ? 3 : 18, margin);
  const width = Math.min(76, room.width / count);
  const height = Math.min(width, room.height / count);
  const left = room.x + (room.width - count * width) / 2;
  const top = room.y + (room.height - count * height) / 2;
  const cell = (i: number, j: number): Box => ({
    x: left + j * width,
    y: top + i * height,
    width,
    height,
  });

  const digits = width < 40 ? 3 : 4;
  const size = Math.min(15, height - 2, width / (0.62 * digits + 0.75));
  values.forEach((value, at) => {
    const [i, j] = [Math.floor(at / count), at % count];
    const box = cell(i, j);
    const tint = i === j ? theme.wash : signedColor(theme, (-0.6 * value) / (largest || 1));
    pen.rect(inset(box, 0.5), { fill: tint }, 2);
    const text = entry(value / unit, digits);
    const type = { align: "center", size, color: i === j ? theme.neutral : theme.ink } as const;
    pen.text(text, [box.x + width / 2, box.y + height / 2], { ...type, maxWidth: width - 2 });
  });
  if (unit !== 1) {
    const corner: Point = [left + count * width, top + count * height + 11];
    pen.text(say(strings.inUnits, { unit: short(unit) }), corner, { align: "right" });
  }

  const newest = table.step > 0 ? clusters.indexOf(n + table.step - 1) : -1;
  if (newest >= 0 && count > 2) {
    pen.rect({ ...cell(newest, 0), width: count * width }, { stroke: theme.ink, width: 1.3 }, 3);
  }
  const pair = options.neighbors ? neighbors.leaves : (merges[table.step]?.children ?? []);
  const [a, b] = pair.map((cluster) => clusters.indexOf(cluster));
  if (a >= 0 && b >= 0) {
    const paint = { stroke: options.neighbors ? theme.danger : theme.accent, width: 3 };
    for (const box of [cell(a, b), cell(b, a)]) pen.rect(box, paint, 3);
  }

  names.forEach((name, i) => {
    const label = table.step < scene.state.step && !table.step ? -1 : labelOf(scene, clusters[i]);
    const color = label < 0 ? theme.ink : clusterColor(theme, label);
    const beside: Point = [left - 6, top + (i + 0.5) * height];
    const above: Point = [left + (i + 0.5) * width, top - 9];
    const type = { color, bold: true };
    pen.text(name, beside, { ...type, align: "right" });
    pen.text(name, above, { ...type, align: "center", maxWidth: width - 2 });
    if (name) return;
    for (const at of [[beside[0] - 5, beside[1]], above] as const) {
      drawMark(pen, Math.max(0, label), at, 4.5, { fill: color });
    }
  });
}

/** In about `digits` digits, of which a small number spends none on the 0 before its point. */
function entry(value: number, digits: number): string {
  if (value === 0) return "0";
  if (value < 0.095) return fixed(value, digits).slice(1);
  return fixed(value, clamp(digits - String(Math.round(value)).length, 0, 2));
}

/** Letters, or a lone point's number. Other clusters go by their marks. */
function nameOf(scene: Scene, cluster: number): string {
  const letters = scene.letters?.[cluster];
  if (letters) return letters.length > 7 ? `${letters.slice(0, 5)}…` : letters;
  return cluster < scene.n && labelOf(scene, cluster) < 0 ? String(cluster + 1) : "";
}
