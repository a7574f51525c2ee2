import type { Pen, Point } from "../../plot/pen.ts";
import { light } from "../../plot/theme.ts";

/** A penguin on an amber disc. It is black and white in both themes. */
export function drawPenguin(pen: Pen, at: Point, radius: number): void {
  const { accent, card } = pen.theme;
  pen.circle(at, 1.4 * radius, { fill: accent, alpha: 0.25 });
  pen.circle(at, radius + 1.5, { fill: card });
  pen.circle(at, radius, { fill: "#ffd473", stroke: accent, width: 2 });

  const unit = radius / 20;
  const oval = (fill: string, x: number, y: number, width: number, height: number, turn = 0) => {
    const center = [at[0] + x * unit, at[1] + y * unit] as const;
    pen.path((ctx) => ctx.ellipse(...center, width * unit, height * unit, turn, 0, 7), { fill });
  };
  for (const side of [-1, 1]) oval(light.ink, 9.5 * side, 3, 2.4, 7.5, -0.5 * side);
  oval(light.ink, 0, 3, 9, 11.5);
  oval(light.ink, 0, -8, 7, 7);
  oval(light.card, 0, 5, 6, 8.5);
  for (const side of [-1, 1]) {
    oval(light.card, 2.9 * side, -9, 1.9, 2.1);
    oval(light.ink, 2.6 * side, -8.8, 1, 1.1);
    oval(light.positive, 4 * side, 14.2, 3.3, 1.5);
  }
  oval(light.positive, 0, -5.4, 2.6, 1.5);
}
