// The photograph, the colour cube and the palette. Pointing at a colour in one lights it in all.
import { Dust } from "../../plot/dust.ts";
import { drawImage } from "../../plot/image.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { Space } from "../../plot/space.ts";
import { channels } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type PhotoView = View<Options, Scene>;

function paletteOf(view: PhotoView) {
  const values = view.mix(({ state }) => state.centers);
  const colors = Array.from({ length: values.length / 3 }, (_, k) =>
    [0, 1, 2].map((c) => values[3 * k + c]),
  );
  const lit = view.highlight !== null && view.highlight < colors.length ? view.highlight : null;
  return { colors, lit };
}

const css = (color: readonly number[]) => `rgb(${color.map(Math.round).join(" ")})`;

export function drawPicture(pen: Pen, view: PhotoView): void {
  const { photo, labels, k } = view.scene;
  const { width, height, pixels } = photo;
  const { split } = view.options;
  const { colors, lit } = paletteOf(view);
  const { card, ink, border } = pen.theme;

  const values = new Uint8ClampedArray(pixels.values);
  const veil = channels(card);
  for (let i = 0; i < labels.length; i++) {
    const color = colors[labels[i]];
    if (i % width >= split * width) for (let c = 0; c < 3; c++) values[3 * i + c] = color[c];
    if (lit === null || labels[i] === lit) continue;
    for (let c = 0; c < 3; c++) values[3 * i + c] = 0.12 * values[3 * i + c] + 0.88 * veil[c];
  }
  const look = { tone: "rgb", smooth: true, border } as const;
  const box = drawImage(pen, { values, width, height }, inset(pen.box, 19, 1, 1, 1), look);

  const overhang = Math.max(0, 170 - box.width) / 2;
  pen.text(`← ${view.say(strings.original)}`, [box.x - overhang, box.y - 10], { size: 13 });
  const after = `${view.say(strings.colors, { k })} →`;
  pen.text(after, [box.x + box.width + overhang, box.y - 10], { size: 13, align: "right" });

  const x = box.x + split * box.width;
  const knob: Point = [clamp(x, box.x + 15, box.x + box.width - 15), box.y + 0.86 * box.height];
  pen.rect({ x: x - 1, y: box.y, width: 2, height: box.height }, { fill: card });
  pen.circle(knob, 14, { fill: card, stroke: ink });
  for (const side of [-10, 10]) pen.arrow(knob, [knob[0] + side, knob[1]], ink, 0.8);

  const label = view.say(strings.divider);
  const moveTo = ({ at }: { at: Point }) =>
    view.set({ split: Number(clamp((at[0] - box.x) / box.width, 0, 1).toFixed(3)) });
  pen.area({ id: "picture", box, label: view.say(strings.picture), click: moveTo });
  const at = (): Point => [x, knob[1]];
  pen.handles({ id: "divider", count: 1, at, label: () => label, drag: moveTo, radius: 28 });
}

const SAMPLE = 1600;
/** Steps of the golden ratio spread a sample evenly, without falling in columns. */
const GOLDEN = 0.618033988749895;

export function drawCloud(pen: Pen, view: PhotoView): void {
  const { photo, labels } = view.scene;
  const { colors, lit } = paletteOf(view);
  const { ink, card, border, wash, muted } = pen.theme;
  pen.rect(pen.box, { fill: wash }, 8);
  const space = new Space(pen, { camera: view.options, radius: 195, center: [128, 128, 115] });

  const corner = (bits: number) => [0, 1, 2].map((c) => 255 * ((bits >> c) & 1));
  for (let from = 0; from < 8; from++) {
    for (const bit of [1, 2, 4].filter((bit) => !(from & bit))) {
      space.line([corner(from), corner(from | bit)], { stroke: from ? border : muted });
    }
  }

  const n = labels.length;
  const spread = (i: number) => (n > SAMPLE ? Math.floor(((i * GOLDEN) % 1) * n) : i);
  const { yaw, pitch } = view.options;
  pen.layer([photo.pixels, yaw, pitch, lit, lit !== null && labels], () => {
    const sample = Array.from({ length: Math.min(SAMPLE, n) }, (_, i) => spread(i))
      .filter((i) => lit === null || labels[i] === lit)
      .map((i) => photo.pixels.values.subarray(3 * i, 3 * i + 3))
      .map((color) => ({ color, near: space.nearness(color) }));
    const dust = new Dust(pen, 1.4, 0.8);
    for (const { color } of sample.sort((a, b) => a.near - b.near))
      dust.add(...space.at(color), color);
    dust.settle();
  });

  const radius = colors.length > 16 ? 4.5 : 7;
  const backToFront = [...colors.entries()].sort(
    ([, a], [, b]) => space.nearness(a) - space.nearness(b),
  );
  for (const [k, color] of backToFront) {
    const size = k === lit ? 10 : radius;
    pen.circle(space.at(color), size + 1.5, { fill: card, stroke: ink });
    pen.circle(space.at(color), size, { fill: css(color) });
  }

  [strings.red, strings.green, strings.blue].forEach((name, c) => {
    space.label(view.say(name), corner(1 << c));
  });
  space.orbit(view.say(strings.turn), (move) => view.set((latest) => move(latest)));
}

export function drawPalette(pen: Pen, view: PhotoView): void {
  const { colors, lit } = paletteOf(view);
  const counts = view.mix(({ state }) => state.counts ?? []);
  const box = { ...inset(pen.box, 2), height: Math.min(56, pen.box.height - 4) };
  // Every colour keeps a sliver, even one that no pixel uses.
  const sliver = Math.min(6, box.width / (2 * colors.length));
  const perPixel = (box.width - sliver * colors.length) / view.scene.labels.length;
  const lightness = (k: number) => colors[k][0] + colors[k][1] + colors[k][2];

  let x = box.x;
  const swatches = [...colors.keys()]
    .sort((a, b) => lightness(a) - lightness(b))
    .map((k) => {
      const swatch = { ...box, k, x, width: sliver + perPixel * counts[k] };
      x += swatch.width;
      pen.rect(swatch, { fill: css(colors[k]), stroke: pen.theme.card });
      return swatch;
    });
  pen.rect(box, { stroke: pen.theme.border });
  const chosen = swatches.find(({ k }) => k === lit);
  if (chosen) pen.rect(chosen, { stroke: pen.theme.accent, width: 3 });

  const light = (move: { at: Point } | null) => {
    const under = move && swatches.find(({ x, width }) => x + width >= move.at[0]);
    view.setHighlight(under?.k ?? null);
  };
  pen.area({ id: "palette", box, label: view.say(strings.palette), hover: light, click: light });
}
