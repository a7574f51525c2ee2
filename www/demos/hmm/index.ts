import { fixed } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { aboutK } from "../shared/any-points.ts";
import { climbPanel, climbSheet, howItEnded, nextEmMove } from "../shared/em.ts";
import { hasNotice } from "../shared/notices.ts";
import { columnsOf, counting, numbered, pointColumns } from "../shared/sheets.ts";
import { drawChain } from "./diagram.ts";
import { type Options, options, presets } from "./options.ts";
import { compute, type Scene } from "./scene.ts";
import { drawSequence } from "./sequence.ts";
import { strings } from "./strings.ts";

function move({ state, n, k, climb, overMixture }: Scene, { states }: Options): Phrase {
  const counts = state.transitionCounts;
  if (!counts) return states.length ? strings.given : strings.start;
  const places = n < 12 ? 3 : 1;
  const values = {
    moves: n - 1,
    stays: fixed(counts[0], places),
    leaves: fixed(
      counts.subarray(0, k).reduce((sum, count) => sum + count),
      places,
    ),
    chance: fixed(state.transitions[0], 3),
    gain: `${overMixture >= 0.05 ? "+" : ""}${fixed(overMixture, 1)}`,
  };
  return state.stop
    ? [howItEnded(state), fill(strings.end, values), climb.mark ? fill(strings.memory, values) : []]
    : fill(strings[state.phase], values);
}

export default defineDemo({
  chapter: "latent-models",
  title: { en: "A hidden Markov model", zh: "隐马尔可夫模型" },
  options,
  presets,
  compute,
  narrate: (scene, options) => [
    move(scene, options),
    hasNotice(scene.state, "covariance-floor") ? strings.floored : [],
    hasNotice(scene.state, "unvisited-state") ? strings.unvisited : [],
    options.states.length ? [] : aboutK(scene.k, options.k),
  ],
  nextMove: nextEmMove,
  pace: ({ state }) => (state.step < 8 ? 1.25 : 4),
  controls: ({ n }) => ({ from: { max: n } }),
  results: ({ points, state, k, climb }) => [
    {
      name: "sequence",
      columns: [
        ...pointColumns(points),
        ...columnsOf(
          state.responsibilities,
          numbered("p(state ", k).map((name) => `${name})`),
        ),
        ...columnsOf(state.path?.map((c) => c + 1) ?? null, ["best path"]),
      ],
    },
    {
      name: "states",
      columns: [
        counting("state", k),
        ["mean", state.means],
        ["variance", state.variances],
        ["initial", state.initial],
        ...columnsOf(state.transitions, numbered("to state ", k)),
      ],
    },
    climbSheet(climb),
  ],
  layout: {
    wide: `"sequence sequence" 3fr "chain climb" minmax(140px, 2fr) / 3fr 2fr`,
    narrow: `"sequence" 280px "chain" 190px "climb" 160px / 1fr`,
  },
  panels: {
    sequence: { label: strings.sequence, draw: drawSequence },
    chain: { title: strings.chain, draw: drawChain },
    climb: climbPanel<Options, Scene>(),
  },
});
