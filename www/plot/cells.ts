import { Delaunay } from "d3-delaunay";
import type { Frame } from "./frame.ts";
import { clusterColor } from "./theme.ts";

/** Tints each centre's Voronoi cell: the places nearer to it than to any other. */
export function drawCells(frame: Frame, centers: ArrayLike<number>): void {
  const { pen, box, yAxis } = frame;
  // Nearness is judged in the data's units, so unequal scales are evened out and then put back.
  const stretch = (frame.unit * (yAxis.range[1] - yAxis.range[0])) / box.height;
  const sites = Array.from({ length: centers.length / 2 }, (_, k) => frame.row(centers, k));
  const evened = Delaunay.from(sites.map(([x, y]): [number, number] => [x, y * stretch]));
  const cells = evened.voronoi([
    box.x,
    box.y * stretch,
    box.x + box.width,
    (box.y + box.height) * stretch,
  ]);
  const alpha = pen.theme.scheme === "dark" ? 0.13 : 0.085;
  sites.forEach((_, k) => {
    const corners = cells.cellPolygon(k)?.map(([x, y]) => [x, y / stretch] as const);
    if (corners) pen.line(corners, { fill: clusterColor(pen.theme, k), alpha });
  });
}
