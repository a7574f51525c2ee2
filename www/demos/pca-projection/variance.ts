// Kept and lost variance: at this angle, and at every angle.
import { angleOf, halfTurn } from "../../plot/angles.ts";
import { drawCurve, drawNow } from "../../plot/curve.ts";
import { fixed, significant } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import { keptColor, type LineView, lostColor, turningAngle } from "./line.ts";
import { strings } from "./strings.ts";

export function drawSplit(pen: Pen, { scene: { line }, mix, say }: LineView): void {
  const { width } = pen.box;
  const [share] = Array.from(mix(({ line }) => [line.total > 0 ? line.kept / line.total : 0]));
  pen.rect(
    { x: 0, y: 2, width, height: 14 },
    { fill: line.total > 0 ? lostColor(pen) : pen.theme.grid },
    3,
  );
  pen.rect({ x: 0, y: 2, width: share * width, height: 14 }, { fill: keptColor(pen) }, 3);

  const terms = [
    { name: strings.kept, value: line.kept, color: keptColor(pen) },
    {
      name: strings.lost,
      value: line.lost,
      color: lostColor(pen),
    },
    { name: strings.total, value: line.total, color: pen.theme.ink },
  ];
  terms.forEach(({ name, value, color }, i) => {
    const [x, maxWidth] = [((i + 0.5) * width) / 3, width / 3 - 12];
    pen.text(partOf(line.total, value), [x, 30], {
      align: "center",
      bold: true,
      size: 14,
      color,
      maxWidth,
    });
    pen.text(say(name), [x, 46], { align: "center" });
    if (i > 0) pen.text(i === 1 ? "+" : "=", [(i * width) / 3, 30], { align: "center" });
  });
}

export function drawByAngle(pen: Pen, view: LineView): void {
  const { line, searches } = view.scene;
  const frame = drawFrame(pen, {
    x: { range: [0, 180], ticks: [0, 45, 90, 135, 180], format: (degrees) => `${degrees}°` },
    y: { range: [0, line.total || 1] },
    grid: "none",
  });
  const curve = Array.from(line.byAngle, (variance, degrees) => frame.at(degrees, variance));
  const fillTo = (edge: number, fill: string) =>
    pen.line([frame.at(0, edge), ...curve, frame.at(180, edge)], { fill, alpha: 0.16 });
  fillTo(0, keptColor(pen));
  fillTo(line.total, lostColor(pen));
  drawCurve(frame, null, line.byAngle, { stroke: keptColor(pen), width: 2 });

  const best = halfTurn((line.ellipse.angle * 180) / Math.PI);
  const name = (text: string, degrees: number, y: number, color: string) =>
    pen.text(text, [frame.x(clamp(degrees, 25, 155)), y], { align: "center", color });
  name(view.say(strings.kept), best, frame.y(0) - 10, keptColor(pen));
  name(view.say(strings.lost), halfTurn(best + 90), frame.box.y + 10, lostColor(pen));

  for (const { direction, variance } of searches.slice(0, -1)) {
    const at = frame.at(halfTurn(angleOf(direction)), variance);
    pen.circle(at, 3, { fill: pen.theme.card, stroke: pen.theme.ink });
  }
  const now = halfTurn(turningAngle(view));
  const height = view.t < 1 ? line.byAngle[Math.round(now)] : line.kept;
  drawNow(frame, now, height);
  pen.handles({
    id: "angle",
    count: 1,
    at: () => frame.at(now, height),
    label: () => view.say(strings.dot),
    nudge: 2,
    drag: ({ at }) => view.set({ angle: Math.min(179, Math.round(frame.invert(at)[0])) }),
  });
}

/** To the decimals that give the total four digits, so that the parts can be seen to add up. */
export function partOf(total: number, part: number): string {
  if (total < 1e-3 || total >= 1e7) return significant(part < 1e-20 * total ? 0 : part);
  return fixed(part, Math.max(0, 3 - Math.floor(Math.log10(total))));
}
