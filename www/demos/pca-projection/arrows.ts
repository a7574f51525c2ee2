// Loadings as arrows on the map, with names that keep clear of each other and of the arrows.
import type { Frame } from "../../plot/frame.ts";
import { type Box, clamp, contains, inset, type Point } from "../../plot/pen.ts";

export interface LoadingArrow {
  name: string;
  /** The two loadings, with y downwards. */
  dx: number;
  dy: number;
  chosen: boolean;
}

/** An arrow of fewer pixels than this is named only while it is pointed at. */
const SHORTEST_NAMED = 14;
const LINE = 14;

export function drawLoadingArrows(frame: Frame, arrows: LoadingArrow[], growth: number): void {
  const { pen, box } = frame;
  const { accent, ink, muted, card } = pen.theme;
  const origin = frame.at(0, 0);
  const room = inset(box, 26, arrows.length > 6 ? 0.2 * box.width : 34);
  // One scale for all the arrows: the largest at which each stays inside, unless the mean is at the edge.
  const fits = arrows.flatMap(({ dx, dy }) => [
    Math.max(40, dx > 0 ? room.x + room.width - origin[0] : origin[0] - room.x) / Math.abs(dx),
    Math.max(40, dy > 0 ? room.y + room.height - origin[1] : origin[1] - room.y) / Math.abs(dy),
  ]);
  const scale = 0.92 * growth * Math.min(...fits);
  const drawn = arrows.map((arrow) => ({
    ...arrow,
    tip: [origin[0] + scale * arrow.dx, origin[1] + scale * arrow.dy] as Point,
    length: scale * Math.hypot(arrow.dx, arrow.dy),
  }));
  for (const { tip, chosen, length } of drawn) {
    if (length > 2) pen.arrow(origin, tip, chosen ? accent : ink, chosen ? 3 : 1.4);
  }

  const shafts = drawn.flatMap(({ tip }) =>
    Array.from({ length: 13 }, (_, i) => between(origin, tip, i / 12)),
  );
  const taken: Box[] = [];
  for (const { name, tip, length, chosen, dx, dy } of drawn.sort((a, b) => b.length - a.length)) {
    if (length < SHORTEST_NAMED && !chosen) continue;
    const type = { color: chosen ? accent : ink, bold: true, size: box.width < 340 ? 10.5 : 12 };
    const places = placesAround(tip, Math.atan2(dy, dx), pen.measure(name, type) + 4, box);
    const cost = ({ place, detour }: (typeof places)[number]) =>
      detour +
      1000 * taken.filter((other) => overlap(place, other)).length +
      60 * shafts.filter((point) => contains(inset(place, -2), point)).length;
    const costs = places.map(cost);
    const { place } = places[costs.indexOf(Math.min(...costs))];
    taken.push(place);
    const near: Point = [
      clamp(tip[0], place.x, place.x + place.width),
      clamp(tip[1], place.y, place.y + place.height),
    ];
    if (Math.hypot(near[0] - tip[0], near[1] - tip[1]) > 6)
      pen.line([tip, near], { stroke: muted, dash: [2, 2] });
    pen.rect(place, { fill: card, alpha: 0.8 }, 3);
    pen.text(name, [place.x + 2, place.y + LINE / 2], type);
  }
}

function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < LINE;
}

/** Where a name could go inside `box`, and how far each place is from the best, just past the tip. */
function placesAround([x, y]: Point, heading: number, width: number, box: Box) {
  const turns = [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6, 2.2, -2.2];
  return [3, 10, 18, 28, 42, 60, 80].flatMap((gap) =>
    turns.map((turn) => {
      const [cos, sin] = [Math.cos(heading + turn), Math.sin(heading + turn)];
      const left = x + gap * cos + (clamp(2 * cos, -1, 1) - 1) * (width / 2);
      const top = y + gap * sin + (sin - 1) * (LINE / 2);
      const place = {
        x: clamp(left, box.x + 1, box.x + box.width - width),
        y: clamp(top, box.y, box.y + box.height - LINE),
        width,
        height: LINE,
      };
      return { place, detour: gap + 8 * Math.abs(turn) };
    }),
  );
}
