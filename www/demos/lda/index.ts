import { fixed, percent, short } from "../../plot/format.ts";
import { drawLegend } from "../../plot/marks.ts";
import { defineDemo, fill, type Panel, type Phrase, type Sheet } from "../../shell/kit.ts";
import { classKeys } from "../shared/columns.ts";
import { componentsSheet, loadingsSheet } from "../shared/pca-results.ts";
import { columnsOf, namesOf, numbered, pointColumns } from "../shared/sheets.ts";
import { when } from "../shared/when.ts";
import { type Options, options, presets, sources } from "./options.ts";
import { drawByAngle, drawClasses } from "./plane.ts";
import { compute, lineAngle, type Scene } from "./scene.ts";
import { drawMap, drawShadow } from "./shadow.ts";
import { strings } from "./strings.ts";

/** Unlike its points, what was loaded stays the same while a class is dragged. */
const alike = (a: Scene, b: Scene) => a.loaded === b.loaded;

function narrate(scene: Scene, { angle }: Options): Phrase {
  if (scene.kind === "maps") {
    const { maps, state } = scene;
    const [pca, lda] = [maps.pca, maps.lda].map(({ apart }) => short(apart.criterion, 3));
    const [first, second] = [0, 1].map((j) => percent(state.ratios?.[j]));
    const values = { pca, lda, first, second };
    return [fill(strings[state.phase], values), state.notices.length ? strings.singular : []];
  }
  const { phase, direction, criterion, between, within, mistaken } = scene.state;
  return [
    fill(phase === "start" && angle === null ? strings.widest : strings[phase], {
      J: short(criterion, 3),
      angle: fixed(lineAngle(direction), 0),
      between: short(between, 3),
      within: short(within, 3),
      x: fixed(direction[0]),
      y: fixed(direction[1]),
    }),
    fill(strings.mistaken, { count: mistaken, n: scene.labels.length }),
  ];
}

function results(scene: Scene): Sheet[] {
  const scores = scene.kind === "maps" ? scene.maps.lda.scores : scene.scores;
  const columns = [
    ...pointColumns(scene.points),
    ["class", Int32Array.from(scene.labels, (k) => k + 1)] as const,
    ...columnsOf(scores.values, numbered("z", scores.cols)),
  ];
  const [rows, names] = [{ name: "points", samples: true, columns }, namesOf(scene.points)];
  if (scene.kind === "maps") {
    const { components, eigenvalues, ratios } = scene.state;
    const sizes = componentsSheet({ criterion: eigenvalues ?? [], ratio: ratios ?? [] });
    return [rows, loadingsSheet(names, components ?? []), sizes];
  }
  const { direction, between, within, criterion } = scene.state;
  const features = scene.isWhite ? numbered("whitened", 2) : names;
  const sizes = componentsSheet({ between: [between], within: [within], criterion: [criterion] });
  return [rows, loadingsSheet(features, direction), sizes];
}

function mapPanel(method: "pca" | "lda"): Panel<Options, Scene> {
  return {
    label: strings[`${method}Map`],
    content: ({ scene }) => [
      scene.kind === "maps" && {
        stat: strings[method],
        value: `${scene.maps[method].apart.mistaken.length} / ${scene.labels.length}`,
      },
    ],
    draw: when("maps", (pen, view) => drawMap(method, pen, view), alike),
  };
}

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "The line that separates", zh: "分得最开的那条直线" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => strings.next[state.phase],
  formula: ({ state }) => (["start", "means"].includes(state.phase) ? "criterion" : "fisher"),
  controls: (_, { source }) => ({ standardize: { hidden: !sources[source].measured } }),
  results,
  pace: 0.5,
  layout: ({ kind }) =>
    kind === "plane"
      ? {
          wide: `"plane stat" auto "plane shadow" 1fr "plane curve" 1fr "hint hint" auto / 1fr 200px`,
          narrow: `"plane" 290px "stat" auto "shadow" 110px "curve" 130px "hint" auto / 1fr`,
        }
      : {
          wide: `"pca lda" 1fr "key key" 20px / 1fr 1fr`,
          narrow: `"pca" 250px "lda" 250px "key" 36px / 1fr`,
        },
  panels: {
    plane: { label: strings.plane, draw: when("plane", drawClasses, alike) },
    stat: {
      content: ({ scene }) => [
        scene.kind === "plane" && {
          stat: strings.criterion,
          value: short(scene.state.criterion, 3),
        },
      ],
    },
    shadow: {
      title: strings.shadow,
      draw: (pen, { scene }) => scene.kind === "plane" && drawShadow(pen, scene.apart),
    },
    curve: {
      title: strings.byAngle,
      label: strings.byAngleLabel,
      draw: when("plane", drawByAngle, alike),
    },
    hint: {
      content: ({ scene: { state } }) => [
        { text: state.phase === "whiten" ? strings.whiteHint : strings.hint, quiet: true },
      ],
    },
    pca: mapPanel("pca"),
    lda: mapPanel("lda"),
    key: {
      label: strings.key,
      draw: (pen, view) =>
        void drawLegend(pen, classKeys(pen, view, view.scene.points), [2, 0], pen.box.width),
    },
  },
});
