import { drawLegend, drawScatter } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { defineDemo, type Sheet, type View } from "../../shell/kit.ts";
import { drawMap } from "../shared/eigen/map.ts";
import { narrate } from "../shared/eigen/narrate.ts";
import { drawEquation, eigenLayout, eigenPanels } from "../shared/eigen/panels.ts";
import { eigenSheets, scoreColumns } from "../shared/eigen/results.ts";
import { strings as shared } from "../shared/eigen/strings.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { addComponent } from "../shared/scores.ts";
import { drawChooser } from "./chooser.ts";
import { type Options, options, presets } from "./options.ts";
import { compute, type Scene } from "./scene.ts";
import { strings, stringsFor } from "./strings.ts";

function drawFaceMap(pen: Pen, view: View<Options, Scene>): void {
  const { scene, options, say, set } = view;
  const { theme } = pen;
  const words = stringsFor(options);
  const labels = Array.from(scene.pictures.labels, (label) => (label === scene.person ? 1 : -1));
  drawMap(pen, view, {
    drawPoints(frame, points) {
      drawScatter(frame, points, { labels, radius: (i) => (labels[i] > 0 ? 4.5 : 2.5) });
      const keys = [{ label: say(words.others), color: theme.neutral, shape: 0 }];
      if (!options.holdOut)
        keys.push({ label: say(words.thisPerson), color: theme.clusters[1], shape: 1 });
      drawLegend(pen, keys, [frame.box.x + 8, frame.box.y + 4], frame.box.width - 16);
    },
    // With someone held out, choosing another person would start a new fit under the pointer.
    move: (spot, row) => set(options.holdOut ? { spot } : { spot, sample: row + 1, blend: 0 }),
  });
}

export default defineDemo<typeof options, Scene>({
  chapter: "eigenimages",
  title: { en: "Eigenfaces", zh: "特征脸" },
  options,
  presets,
  compute,
  narrate,
  nextMove: addComponent,
  formula: (_, { blend }) => (blend > 0 ? "blend" : "gram"),
  controls({ all }) {
    const max = all.labels.length;
    return { sample: { max }, other: { max } };
  },
  async results(scene, { source }, engine) {
    const { all, state } = scene;
    const scores = await scoreColumns(engine, scene, all, Math.max(2, state.step));
    const columns: Sheet["columns"] =
      source === "own" ? scores : [["person", all.labels], ...scores];
    return [...eigenSheets(scene), { name: "scores", samples: true, columns }];
  },
  recipes: ({ pictures }, _, engine) => pcaRecipes(engine, pictures.data),
  layout: (_, { view }) => eigenLayout(view, 255),
  pace: 6,
  panels: {
    chooser: { label: strings.people, draw: drawChooser, controls: ["blend"] },
    pictures: {
      label: shared.pictures,
      draw(pen, view) {
        const { options, scene, say, set } = view;
        if (options.blend > 0) return drawEquation(pen, view, say(strings.blended));
        const title = say(options.holdOut ? strings.heldOut : stringsFor(options).person, {
          person: scene.person,
        });
        drawEquation(pen, view, title, () =>
          set({ sample: ((scene.rows[0] + 1) % scene.all.labels.length) + 1 }),
        );
      },
    },
    map: { label: shared.map, draw: drawFaceMap },
    ...eigenPanels,
  },
});
