import { digits } from "../../data/digits.ts";
import { keepPictures, type Pictures, pictureAt } from "../../data/pictures.ts";
import { defineDemo, type Input } from "../../shell/kit.ts";
import { drawMap } from "../shared/eigen/map.ts";
import { narrate } from "../shared/eigen/narrate.ts";
import { drawEquation, eigenLayout, eigenPanels } from "../shared/eigen/panels.ts";
import { eigenSheets, scoreColumns } from "../shared/eigen/results.ts";
import { rebuild } from "../shared/eigen/scene.ts";
import { strings as shared } from "../shared/eigen/strings.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { addComponent } from "../shared/scores.ts";
import { drawPad } from "./drawing.ts";
import { drawDigits } from "./map.ts";
import { type Options, options, presets } from "./options.ts";
import { strings } from "./strings.ts";

function onlyDigit(all: Pictures, digit: string): Pictures {
  return digit === "all" ? all : keepPictures(all, (label) => label === Number(digit));
}

async function compute(input: Input<Options>) {
  const { options, engine } = input;
  const pictures = engine.memo(onlyDigit, await digits.load(engine), options.digit);
  const row = (options.sample - 1) % pictures.labels.length;
  const picture = options.drawing.length
    ? await engine.call("drawDigit", { strokes: options.drawing })
    : engine.memo(pictureAt, pictures, row);
  return { ...(await rebuild(input, pictures, picture)), row };
}

type Scene = Awaited<ReturnType<typeof compute>>;

export default defineDemo<typeof options, Scene>({
  chapter: "eigenimages",
  title: { en: "Eigen-digits", zh: "特征数字" },
  options,
  presets,
  compute,
  narrate,
  nextMove: addComponent,
  formula({ state, map }) {
    if (map) return "decode";
    return state.step === 0 ? "mean" : state.step === state.needed ? "kept" : "rebuild";
  },
  controls: ({ state }) => ({ sample: { max: state.samples } }),
  async results(scene, _, engine) {
    const { pictures } = scene;
    const scores = await scoreColumns(engine, scene, pictures, 2);
    return [
      ...eigenSheets(scene),
      { name: "map", columns: [["digit", pictures.labels], ...scores] },
    ];
  },
  recipes: ({ pictures }, _, engine) => pcaRecipes(engine, pictures.data),
  layout: (_, { view }) => eigenLayout(view, 165),
  pace: 6,
  panels: {
    chooser: { label: strings.pad, draw: drawPad },
    pictures: {
      label: shared.pictures,
      draw(pen, view) {
        const { options, scene, say, set } = view;
        const title = options.drawing.length
          ? say(strings.drawn)
          : say(strings.sample, { i: scene.row + 1 });
        drawEquation(pen, view, title, () =>
          set({ sample: ((scene.row + 1) % scene.state.samples) + 1 }),
        );
      },
    },
    map: {
      label: shared.map,
      draw: (pen, view) =>
        drawMap(pen, view, {
          drawPoints: (frame, points) => drawDigits(frame, points, view.scene.pictures.labels),
          move: (spot, row) => view.set({ spot, sample: row + 1 }),
        }),
    },
    ...eigenPanels,
  },
});
