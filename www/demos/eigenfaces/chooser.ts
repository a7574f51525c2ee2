// Where the face comes from: a sheet of all the people, or the two that are being blended.
import { pictureAt } from "../../data/pictures.ts";
import { percent } from "../../plot/format.ts";
import { drawImage } from "../../plot/image.ts";
import { inset, type Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { another, below, drawLink, drawTiles, drawTitle, tilePlace } from "../shared/tiles.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { stringsFor } from "./strings.ts";

/** The sheet shows this many at once: those around the chosen one. */
const PAGE = 40;

/** People are numbered from 1, in order. */
const countPeople = ({ labels }: Scene["all"]) => labels[labels.length - 1];

export function drawChooser(pen: Pen, view: View<Options, Scene>): void {
  if (view.options.blend > 0) drawPair(pen, view);
  else drawPeople(pen, view);
}

function drawPeople(pen: Pen, { scene, options, say, set }: View<Options, Scene>): void {
  const { all, person } = scene;
  const strings = stringsFor(options);
  const count = Math.min(PAGE, countPeople(all));
  const first = Math.min(PAGE * Math.floor((person - 1) / PAGE), countPeople(all) - count) + 1;
  const across = Math.min(count, Math.ceil(Math.sqrt(2.5 * count)));
  const down = Math.ceil(count / across);
  const size = { width: across * all.width, height: down * all.height };
  // There is no caption, so the sheet may take its line.
  const sheet = tilePlace(size, inset(pen.box, 0, 0, -18));
  const [width, height] = [sheet.width / across, sheet.height / down];
  const cell = (i: number) => {
    const [column, row] = [i % across, Math.floor(i / across)];
    return { x: sheet.x + column * width, y: sheet.y + row * height, width, height };
  };
  drawTitle(pen, say(strings.people), sheet);
  pen.layer([all, first], () => {
    for (let i = 0; i < count; i++) {
      const values = pictureAt(all, all.labels.indexOf(first + i));
      drawImage(pen, { ...all, values }, inset(cell(i), 0.5), { tone: "grey" });
    }
  });
  pen.rect(cell(person - first), { stroke: pen.theme.accent, width: 3 });
  pen.handles({
    id: "people",
    count,
    radius: height * 0.7,
    at: (i) => [cell(i).x + width / 2, cell(i).y + height / 2],
    label: (i) => say(strings.person, { person: first + i }),
    click: ({ index }) => set({ sample: all.labels.indexOf(first + index) + 1 }),
  });
}

function drawPair(
  pen: Pen,
  { scene: { all, pair, rows }, options, say, set }: View<Options, Scene>,
) {
  const places = drawTiles(pen, all, [
    { values: pair[0], tone: "grey", title: percent(1 - options.blend, 0) },
    { values: pair[1], tone: "grey", title: percent(options.blend, 0), sign: "+" },
  ]);
  (["sample", "other"] as const).forEach((name, i) => {
    const nextPerson = (all.labels[rows[i]] % countPeople(all)) + 1;
    const swap = () => set({ [name]: all.labels.indexOf(nextPerson) + 1 });
    drawLink(pen, name, say(another), below(places[i]), swap);
  });
}
