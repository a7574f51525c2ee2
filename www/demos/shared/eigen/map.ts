// Every picture at its first two scores, and what any spot decodes to.
import { subscript } from "../../../plot/format.ts";
import { drawFrame, type Frame } from "../../../plot/frame.ts";
import { drawImage } from "../../../plot/image.ts";
import type { Pen, Point } from "../../../plot/pen.ts";
import type { Table, View } from "../../../shell/kit.ts";
import { nearestRow } from "../flat.ts";
import { drawTiles } from "../tiles.ts";
import type { EigenOptions } from "./options.ts";
import type { EigenScene } from "./scene.ts";
import { strings } from "./strings.ts";

type EigenView = View<EigenOptions, EigenScene>;

export interface MapParts {
  drawPoints(frame: Frame, points: Table): void;
  /** The ring went to `spot`, where `row` is the nearest of the fitted pictures. */
  move(spot: number[][], row: number): void;
}

export function drawMap(pen: Pen, { scene, say }: EigenView, parts: MapParts): void {
  const { map, pictures } = scene;
  if (!map) return;
  const { grid, atlas, points } = map;
  const [x, y] = [grid.x, grid.y].map((range, j) => ({
    range,
    label: say(strings.score, { j: subscript(j + 1) }),
  }));
  const frame = drawFrame(pen, { x, y, equal: true });

  if (atlas) {
    const [width, height] = [grid.width * frame.unit - 1, grid.height * frame.unit - 1];
    grid.spots.forEach(([z1, z2], i) => {
      const values = atlas.values.subarray(i * atlas.cols, (i + 1) * atlas.cols);
      const box = { x: frame.x(z1) - width / 2, y: frame.y(z2) - height / 2, width, height };
      drawImage(pen, { ...pictures, values }, box, { tone: pictures.tone, smooth: true });
    });
  } else parts.drawPoints(frame, points);

  const ring = frame.row(map.spot, 0);
  frame.clipped(() => {
    pen.circle(ring, 14, { stroke: pen.theme.ink, width: 7 });
    pen.circle(ring, 14, { stroke: pen.theme.accent, width: 4 });
  });
  const move = ({ at }: { at: Point }) =>
    parts.move([frame.invert(at)], nearestRow(frame, points, at));
  const label = say(strings.ring);
  pen.area({
    id: "map",
    box: frame.box,
    label: say(strings.map),
    click: move,
    cursor: "crosshair",
  });
  pen.handles({ id: "ring", count: 1, at: () => ring, label: () => label, radius: 18, drag: move });
}

export function drawDecoded(pen: Pen, { scene, options, say, mix, narrow }: EigenView): void {
  const { map, pictures, state } = scene;
  if (!map) return;
  const { tone } = pictures;
  const decoded = { values: map.decoded, tone, title: say(strings.decoded), active: true };
  const real = [
    {
      values: state.picture,
      tone,
      title: say(options.spot.length ? strings.nearest : strings.itself),
    },
    { values: mix(({ state }) => state.reconstruction), tone, title: `k = ${state.step}` },
  ];
  if (narrow) {
    drawTiles(pen, pictures, [decoded, ...real]);
    return;
  }
  const height = 0.62 * pen.box.height;
  drawTiles(pen, pictures, [{ ...decoded, caption: say(strings.dragRing) }], {
    ...pen.box,
    height,
  });
  drawTiles(pen, pictures, real, { ...pen.box, y: height, height: pen.box.height - height });
}
