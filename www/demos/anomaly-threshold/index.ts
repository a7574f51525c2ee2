import { defineDemo } from "../../shell/kit.ts";
import { drawChart } from "./chart.ts";
import { narrate, scoreboard } from "./narrate.ts";
import { options, presets } from "./options.ts";
import { results } from "./results.ts";
import { compute } from "./scene.ts";
import { strings } from "./strings.ts";

export default defineDemo({
  chapter: "anomaly",
  title: { en: "Choosing the threshold by F1", zh: "按 F1 选择阈值" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state, last }) => strings.moves[last - state.step] ?? strings.raise,
  formula: ({ state }) =>
    state.phase === "choose" || state.phase === "test" ? "choose" : ["scores", "f1"],
  controls(_, { source }) {
    const dealt = { hidden: source === "own" };
    return { training: dealt, contamination: dealt, anomalies: dealt };
  },
  results,
  layout: {
    wide: `"chart scores" 1fr / 1fr 190px`,
    narrow: `"chart" 410px "scores" auto / 1fr`,
  },
  panels: {
    chart: { label: strings.chart, draw: drawChart },
    scores: { content: scoreboard },
  },
  pace: 2.5,
});
