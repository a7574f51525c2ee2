import { fixed, percent, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { aboutK } from "../shared/any-points.ts";
import { kmeansRecipe } from "../shared/cluster-results.ts";
import { options, presets, racers, sources } from "./options.ts";
import { drawPicks, farthestOf } from "./plane.ts";
import { drawRace } from "./race.ts";
import { results } from "./results.ts";
import { compute, LAP, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawStrips } from "./strips.ts";

function narrate({ state, now, before, end, n, seeds }: Scene): Phrase {
  const J = short(state.distortion);
  if (state.race) {
    const [samples, plus, farthest] = state.race.map(({ good }) => good);
    return fill(strings.raced, { seeds, samples, plus, farthest });
  }
  if (end) return fill(strings.finished, { from: short(now.distortion), J });
  if (!before) return fill(strings.started, { n });
  if (state.distortion === 0) return fill(strings.covered, { k: state.step });
  if (state.step === 1) return fill(strings.first, { J });
  const rows = [state.chosen[state.step - 1], farthestOf(before.state)];
  const [own, most] = rows.map((row) => before.state.probabilities[row]);
  const places = own < 0.01 ? 2 : 1;
  return [
    fill(strings.drawn, {
      k: state.step,
      draw: fixed(state.draw, 3),
      chance: percent(own, places),
    }),
    own < most ? fill(strings.passedOver, { chance: percent(most, places) }) : strings.tookFarthest,
  ];
}

export default defineDemo({
  chapter: "kmeans",
  title: { en: "k-means++, one centre at a time", zh: "k-means++：一次抽一个中心" },
  options,
  presets,
  compute,
  narrate: (scene, { k }) => [narrate(scene), scene.end ? [] : aboutK(scene.k, k)],
  nextMove({ state: { step }, k }) {
    if (step < k) return strings.draw;
    return step === k ? strings.finish : fill(strings.race, { lap: LAP });
  },
  formula: ({ state }) => (state.phase === "pick" ? "draw" : null),
  controls: (_, { source }) => ({ standardize: { hidden: !sources[source].measured } }),
  results,
  recipes: async ({ points, end }, _, engine) =>
    end ? [await kmeansRecipe(engine, points, end.trace[0].centers)] : [],
  layout: ({ state }) =>
    state.race
      ? { wide: `"plane race" 1fr / 1fr 1fr`, narrow: `"race" 330px "plane" 250px / 1fr` }
      : { wide: `"plane" 1fr "strips" 80px / 1fr`, narrow: `"plane" 290px "strips" 80px / 1fr` },
  panels: {
    plane: {
      label: strings.plane,
      title({ scene: { state, end, shown } }) {
        const J = short(state.distortion);
        if (end) return fill(strings.onShow, { method: racers[shown.init], run: shown.run + 1, J });
        return state.step > 0 ? [fill(strings.total, { J }), strings.hint] : strings.hint;
      },
      draw: drawPicks,
    },
    strips: { label: strings.strips, draw: drawStrips },
    race: { label: strings.lanes, draw: drawRace },
  },
});
