import { fixed, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { moveKeys } from "../shared/clusters.ts";
import { drawProgress } from "../shared/progress.ts";
import { columnsOf, counting } from "../shared/sheets.ts";
import { type Options, options, presets } from "./options.ts";
import { drawCloud, drawPalette, drawPicture } from "./pictures.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, labels, k }: Scene, options: Options): Phrase {
  const move = state.phase === "assign" ? strings.assigned : strings.updated;
  const told = state.stop === "converged" ? strings.converged : state.step ? move : strings.started;
  const count = state.counts?.filter((pixels) => pixels === 0).length ?? 0;
  return [
    fill(told, {
      k,
      n: fixed(labels.length, 0),
      changed: fixed(state.changed, 0),
      error: fixed(state.error, 1),
      bits: state.bitsPerLabel,
    }),
    count > 0 ? fill(strings.unused, { count }) : [],
    k < options.k ? fill(strings.fewer, { k }) : [],
  ];
}

const CHANNELS = ["red", "green", "blue"];
const kilobytes = (bytes: number) => short(bytes / 1000, 3);

export default defineDemo({
  chapter: "kmeans",
  title: { en: "A photograph in K colours", zh: "用 K 种颜色画一张照片" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => (state.phase === "assign" ? strings.update : strings.assign),
  formula: ({ state }) => (state.phase === "assign" ? ["assign", "repaint"] : "update"),
  results: ({ state, labels, photo, k }) => [
    {
      name: "palette",
      columns: [
        counting("colour", k),
        ...columnsOf(state.centers, CHANNELS),
        ...columnsOf(state.counts, ["pixels"]),
      ],
    },
    {
      name: "pixels",
      columns: [
        ["row", labels.map((_, i) => Math.floor(i / photo.width) + 1)],
        ["column", labels.map((_, i) => (i % photo.width) + 1)],
        ...columnsOf(photo.pixels.values, CHANNELS),
        ["colour", labels.map((label) => label + 1)],
      ],
    },
  ],
  pace: 2.5,
  layout: {
    wide: `"picture picture cloud" 5fr "palette palette staircase" minmax(46px, 1fr) "error size staircase" auto / 3fr 3fr 4fr`,
    narrow: `"picture picture" 235px "palette palette" 76px "error size" auto "cloud cloud" 260px "staircase staircase" 140px / 1fr 1fr`,
  },
  panels: {
    picture: { label: strings.picture, draw: drawPicture },
    cloud: { title: strings.cloud, draw: drawCloud },
    palette: { title: strings.palette, draw: drawPalette },
    error: {
      content: ({ scene: { state } }) => [{ stat: strings.error, value: fixed(state.error, 1) }],
    },
    size: {
      content: ({ scene: { state } }) => [
        {
          stat: fill(strings.size, { raw: kilobytes(state.rawBytes) }),
          value: `${kilobytes(state.codedBytes)} kB`,
          change: `÷ ${fixed(state.ratio, 1)}`,
        },
      ],
    },
    staircase: {
      title: strings.staircase,
      label: strings.staircaseLabel,
      draw(pen, { scene: { distortions, ahead, last }, say }) {
        const phases = [say(moveKeys.update), say(moveKeys.assign)] as const;
        drawProgress(pen, { values: distortions, ahead, last, phases, fromZero: true });
      },
    },
  },
});
