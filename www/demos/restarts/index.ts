import { drawRule } from "../../plot/curve.ts";
import { short } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { aboutK, drawClusterPlane } from "../shared/any-points.ts";
import { clusterSheets, kmeansRecipe } from "../shared/cluster-results.ts";
import { drawClustering, moveKeys, nextKMeansMove } from "../shared/clusters.ts";
import { binned, binsFor, drawOutcomes, finalDistortion } from "../shared/outcomes.ts";
import { drawProgress } from "../shared/progress.ts";
import { counting } from "../shared/sheets.ts";
import { options, presets, sources } from "./options.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, tally }: Scene): Phrase {
  const { run, distortions, changed } = state;
  const [J, end, least] = [state.distortion, distortions[run - 1], tally.least].map((j) =>
    short(j),
  );
  const values = { run, runs: distortions.length, changed: changed ?? 0, J, end, least };
  if (state.stop) return fill(end === least ? strings.best : strings.stuck, values);
  const told = { start: strings.started, assign: strings.assigned, update: strings.updated };
  return fill(told[state.phase], values);
}

export default defineDemo({
  chapter: "kmeans",
  title: { en: "Restarts: where 100 runs end", zh: "重启：100 次运行停在哪里" },
  options,
  presets,
  compute,
  narrate: (scene, { k }) => [narrate(scene), aboutK(scene.k, k)],
  nextMove: ({ state }) => nextKMeansMove(state),
  formula: ({ state, tally }) => (state.distortion === tally.least ? "best" : state.phase),
  controls: (_, { source }) => ({ standardize: { hidden: !sources[source].measured } }),
  results: ({ points, state }) => [
    {
      name: "runs",
      columns: [counting("run", state.distortions.length), ["distortion", state.distortions]],
    },
    ...clusterSheets(points, state),
  ],
  recipes: async ({ points, trace }, _, engine) => [
    await kmeansRecipe(engine, points, trace[0].centers),
  ],
  pace: 2,
  layout: {
    wide: `"plane histogram" 5fr "plane odds" auto "plane staircase" 2fr "choice staircase" 58px / 1fr 1fr`,
    narrow: `"plane" 240px "histogram" 190px "odds" auto "choice" auto "staircase" 150px / 1fr`,
  },
  panels: {
    plane: {
      label: strings.plane,
      draw(pen, view) {
        const { points, state, trail } = view.scene;
        const isSameRun = view.previous.state.run === state.run;
        const centers = isSameRun ? view.mix((scene) => scene.state.centers) : state.centers;
        const frame = drawClusterPlane(pen, view, points);
        drawClustering(frame, points.data, { centers, labels: state.labels, trail });
      },
    },

    staircase: {
      label: strings.staircase,
      title: ({ scene: { state, ahead } }) =>
        fill(state.step ? strings.distortion : strings.coming, {
          run: state.run,
          J: short(state.distortion ?? ahead[1]),
        }),
      draw(pen, { scene: { trace, ahead, last, tally }, say }) {
        const values = trace.map(({ distortion }) => distortion);
        const phases = [say(moveKeys.assign), say(moveKeys.update)] as const;
        const frame = drawProgress(pen, { values, ahead, last, phases, fromZero: true });
        const color = pen.theme.clusters[2];
        drawRule(frame, { y: tally.least }, { stroke: color });
        const at = [frame.box.x + 2, frame.y(tally.least) - 8] as const;
        pen.text(say(strings.bestLine), at, { color, size: 11, halo: true });
      },
    },

    histogram: {
      title: ({ options: { runs } }) => fill(strings.histogram, { runs }),
      label: finalDistortion,
      draw(pen, view) {
        const { state, tally, worst } = view.scene;
        const bins = binsFor(tally, worst, view.narrow ? 16 : 18);
        const bars = binned(state.distortions, bins);
        const tallest = Math.max(...bars.map(({ runs }) => runs.length));
        const frame = drawFrame(pen, {
          x: { range: bins.range, label: view.say(finalDistortion) },
          y: { range: [0, 1.15 * tallest], ticks: "whole", label: view.say(strings.count) },
        });
        const pick = (run: number) => view.set({ run: run + 1 }, "end");
        drawOutcomes(frame, view, { id: "runs", bars, shown: state.run - 1, pick });
      },
    },

    odds: {
      content: ({ scene: { tally }, options: { runs } }) => [
        { text: fill(strings.good, { good: tally.good, runs }) },
        { text: fill(strings.needed, { needed: tally.needed ?? 1 }), quiet: true },
      ],
    },

    choice: {
      content: ({ set }) => [
        {
          buttons: [
            { label: strings.showBest, press: () => set({ show: "best" }) },
            { label: strings.showWorst, press: () => set({ show: "worst" }) },
          ],
        },
      ],
      controls: ["runs"],
    },
  },
});
