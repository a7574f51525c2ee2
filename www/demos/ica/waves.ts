// Each signal as a whole and in close-up, with a button that plays it.
import { onceForEach } from "../../common/remember.ts";
import { fixed } from "../../plot/format.ts";
import { type Box, clamp, type Pen, type Point } from "../../plot/pen.ts";
import { blend, type Theme } from "../../plot/theme.ts";
import type { Table, Text, View } from "../../shell/kit.ts";
import { columnOf } from "../shared/flat.ts";
import { listen, silence } from "./listen.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** While a sound plays, `highlight` is its row plus the share of it that has been played. */
export type IcaView = View<Options, Scene>;

interface Track {
  group: Text;
  data: Table;
  column: number;
  /** With each source, where those are known. */
  correlations: number[] | null;
  note: Text | string;
}

const [BINS, CLOSE_UP, HEADING] = [240, 96, 17];

function tracksOf({ played, signals }: Scene): Track[] {
  const pair = (group: Text, { data, correlations }: Scene["signals"]["pca"], names?: Text[]) =>
    [0, 1].map((column) => {
      const own = correlations && [...correlations.subarray(2 * column, 2 * column + 2)];
      const note = names?.[column] ?? (own ? fixed(Math.max(...own.map(Math.abs)), 3) : "");
      return { group, data, column, correlations: own, note };
    });
  const { groups } = strings;
  const pure = Float64Array.of(1, 0, 0, 1);
  return [
    ...(played
      ? pair(groups.sources, { data: played.data, correlations: pure }, played.names)
      : []),
    ...pair(played ? groups.heard : groups.own, signals.heard),
    ...pair(groups.pca, signals.pca),
    ...pair(groups.ica, signals.ica),
  ];
}

export const sourceColor = (theme: Theme, j: number) => theme.clusters[j];

/** A source's own colour where it is pure, fading to grey in an even mixture. */
function colorOf(theme: Theme, { correlations }: Track): string {
  if (!correlations) return theme.muted;
  const lead = correlations[0] ** 2 - correlations[1] ** 2;
  const purity = Math.min(1, lead ** 4);
  return blend([theme.neutral, sourceColor(theme, lead > 0 ? 0 : 1)], [1 - purity, purity]);
}

/** Both tracks scaled to reach 1, with the highest and lowest sample of each stretch of them. */
const shapesOf = onceForEach((data: Table) =>
  [0, 1].map((j) => {
    const raw = columnOf(data.values, j);
    const peak = raw.reduce((most, x) => Math.max(most, Math.abs(x)), 0) || 1;
    const samples = raw.map((x) => x / peak);
    const bins = Math.min(BINS, samples.length);
    const edge = (bin: number) => Math.floor((bin * samples.length) / bins);
    const stretches = Array.from({ length: bins }, (_, bin) =>
      samples.subarray(edge(bin), edge(bin + 1)),
    );
    return {
      samples,
      outline: stretches.flatMap((part) => [Math.max(...part), Math.min(...part)]),
    };
  }),
);

const shapeOf = ({ data, column }: Track) => shapesOf(data)[column];

function plotted(values: ArrayLike<number>, { x, y, width, height }: Box): Point[] {
  return Array.from(values, (value, i) => [
    x + (width * i) / (values.length - 1),
    y + (height * (1 - value)) / 2,
  ]);
}

export function drawWaves(pen: Pen, view: IcaView): void {
  const { scene, say, options, highlight } = view;
  const { theme, box } = pen;
  const tracks = tracksOf(scene);
  const height = (box.height - (tracks.length / 2) * HEADING - 14) / tracks.length;
  const top = (row: number) => (Math.floor(row / 2) + 1) * HEADING + row * height;
  const [left, right] = scene.played ? [28, box.width - 42] : [7, box.width];
  const whole = { x: left, width: 0.68 * (right - left) };
  const close = { x: left + whole.width + 8, width: right - left - whole.width - 8 };
  const playing = highlight === null ? -1 : Math.floor(highlight);
  const marker = whole.x + options.closeUp * whole.width;

  const bandOf = (row: number) => ({ y: top(row) + 0.1 * height, height: 0.8 * height });
  const shapeIn = (each: Scene, row: number) => shapeOf(tracksOf(each)[row] ?? tracks[row]);

  pen.layer([view.t, ...tracks.map(({ data }) => data)], () => {
    tracks.forEach((track, row) => {
      const outline = view.mix((each) => shapeIn(each, row).outline);
      const side = (j: number) => plotted(columnOf(outline, j), { ...whole, ...bandOf(row) });
      const color = colorOf(theme, track);
      pen.line([...side(0), ...side(1).reverse()], { fill: color, stroke: color, width: 0.6 });
    });
  });
  tracks.forEach((track, row) => {
    const [band, color] = [bandOf(row), colorOf(theme, track)];
    const stretch = ({ samples }: { samples: Float64Array }) => {
      const length = Math.min(CLOSE_UP, Math.ceil(samples.length / 4));
      const from = Math.round(options.closeUp * (samples.length - length));
      return samples.subarray(from, from + length);
    };
    pen.rect({ ...close, ...band }, { fill: theme.wash }, 3);
    const closeUp = view.mix((each) => stretch(shapeIn(each, row)));
    pen.line(plotted(closeUp, { ...close, ...band }), { stroke: color, width: 1.3 });

    const upright = (x: number): Point[] => [
      [x, top(row)],
      [x, top(row) + height],
    ];
    pen.line(upright(marker), { stroke: theme.ink, alpha: 0.45 });
    if (row === playing) {
      pen.line(upright(whole.x + ((highlight ?? 0) - row) * whole.width), {
        stroke: theme.accent,
        width: 2.5,
      });
    }
    const note = { align: "right", color: theme.ink, bold: row >= 6, maxWidth: 38 } as const;
    pen.text(say(track.note), [box.width, top(row) + height / 2], note);
    if (row % 2 === 0)
      pen.text(say(track.group), [0, top(row) - 7], { color: theme.ink, bold: true });
  });
  if (scene.played) pen.text(say(strings.match), [box.width, top(2) - 7], { align: "right" });

  const grip: Point = [marker, box.height - 7];
  pen.circle(grip, 5.5, { fill: theme.card, stroke: theme.ink, width: 2 });
  pen.text(say(strings.closeUp), [close.x + close.width / 2, grip[1]], { align: "center" });
  pen.handles({
    id: "close-up",
    count: 1,
    at: () => grip,
    label: () => say(strings.closeUpHandle),
    cursor: "ew-resize",
    nudge: 2,
    drag: ({ at }) =>
      view.set(
        { closeUp: Number(clamp((at[0] - whole.x) / whole.width, 0, 1).toFixed(3)) },
        "keep",
      ),
  });

  if (!scene.played) return;
  const { rate } = scene.played;
  const button = (row: number): Point => [12, top(row) + height / 2];
  for (const row of tracks.keys())
    drawButton(pen, button(row), Math.min(11, height / 2 - 1), row === playing);
  pen.handles({
    id: "listen",
    count: tracks.length,
    at: button,
    cursor: "pointer",
    label: (row) =>
      row === playing
        ? say(strings.stop)
        : say(strings.listen, { group: tracks[row].group, number: (row % 2) + 1 }),
    click({ index }) {
      if (index === playing) return silence();
      const follow = (share: number | null) =>
        view.setHighlight(share === null ? null : index + share);
      listen(shapeOf(tracks[index]).samples, rate, follow);
    },
  });
}

function drawButton(pen: Pen, [x, y]: Point, radius: number, isPlaying: boolean): void {
  const { accentWash, accent, linkWash, link, ink } = pen.theme;
  pen.circle([x, y], radius, isPlaying ? { fill: accentWash, stroke: accent } : { fill: linkWash });
  if (isPlaying) pen.rect({ x: x - 3.5, y: y - 3.5, width: 7, height: 7 }, { fill: ink }, 1);
  else
    pen.line(
      [
        [x - 3, y - 5],
        [x + 5, y],
        [x - 3, y + 5],
      ],
      { fill: link },
    );
}
