// MovieLens: films for the reader to rate, and the films that the model then suggests.
import { fixed } from "../../plot/format.ts";
import { drawMark } from "../../plot/marks.ts";
import { clamp, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { clip } from "../shared/grid.ts";
import { drawLink } from "../shared/tiles.ts";
import { type Options, SHELVES } from "./options.ts";
import type { FilmScene } from "./scene.ts";
import { strings } from "./strings.ts";

type FilmView = View<Options, FilmScene>;

const STAR = { shape: 6, spacing: 23 };
const FOOT = 22;

export function drawShelf(pen: Pen, { scene, options, say, set }: FilmView): void {
  const { theme, box } = pen;
  const shelf = SHELVES[options.shelf - 1];
  const height = Math.min(28, (box.height - FOOT) / shelf.length);
  const left = box.width - 5 * STAR.spacing;
  const starOf = (at: number) => [shelf[Math.floor(at / 5)], (at % 5) + 1];
  const placeOf = (at: number): Point => [
    left + ((at % 5) + 0.5) * STAR.spacing,
    (Math.floor(at / 5) + 0.5) * height,
  ];

  shelf.forEach((film, i) => {
    const type = { color: theme.ink, size: 13 };
    pen.text(clip(pen, scene.titles[film], left - 6, type), [0, (i + 0.5) * height], type);
  });
  for (let at = 0; at < 5 * shelf.length; at++) {
    const [film, stars] = starOf(at);
    const isLit = stars <= (scene.stars.get(film) ?? 0);
    const paint = isLit ? { fill: theme.accent, stroke: theme.accent } : { stroke: theme.neutral };
    drawMark(pen, STAR.shape, placeOf(at), Math.min(6, height / 3.4), paint);
  }
  pen.handles({
    id: "stars",
    count: 5 * shelf.length,
    at: placeOf,
    label: (at) => say(strings.star, { film: scene.titles[starOf(at)[0]], stars: starOf(at)[1] }),
    click({ index }) {
      const [film, stars] = starOf(index);
      const given = scene.stars.get(film) === stars ? [] : [[film, stars]];
      set(({ ratings }) => ({
        ratings: [...ratings.filter(([other]) => other !== film), ...given],
      }));
    },
  });

  const y = shelf.length * height + FOOT / 2;
  const more = say(strings.more);
  drawLink(pen, "more", more, [pen.measure(more) / 2 + 8, y], () =>
    set({ shelf: (options.shelf % SHELVES.length) + 1 }),
  );
  if (scene.stars.size === 0) return;
  drawLink(pen, "clear", say(strings.clear), [box.width - 26, y], () => set({ ratings: [] }));
}

export function drawSuggestions(pen: Pen, { scene }: FilmView): void {
  const { theme, box } = pen;
  const { suggested } = scene.state;
  const height = Math.min(28, box.height / suggested.length);
  const [left, length] = [box.width - 84, 50];
  suggested.forEach((film, i) => {
    const [y, stars] = [(i + 0.5) * height, scene.predicted[film]];
    const type = { color: theme.ink, size: 13 };
    pen.text(clip(pen, scene.titles[film], left - 8, type), [0, y], type);
    const track = { x: left, y: y - 4, width: length, height: 8 };
    pen.rect(track, { fill: theme.wash }, 3);
    pen.rect({ ...track, width: length * clamp(stars / 5, 0, 1) }, { fill: theme.accent }, 3);
    pen.text(fixed(stars, 1), [box.width, y], { ...type, align: "right", maxWidth: 30 });
  });
}
