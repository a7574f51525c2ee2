import { fixed, percent, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { climbSheet, howItEnded, nextEmMove } from "../shared/em.ts";
import { hasNotice } from "../shared/notices.ts";
import { columnsOf, counting, namesOf, numbered } from "../shared/sheets.ts";
import { type Options, options, presets, sources } from "./options.ts";
import { panels } from "./panels.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

const isClosed = ({ state, plane }: Scene, { init, start }: Options) =>
  state.step === 0 && init === "pca" && !(plane && start.length === 2);

function move(scene: Scene, options: Options): Phrase {
  const { state, climb } = scene;
  if (state.stop) {
    const gap = climb.mark && short(Math.max(1e-3, climb.mark.value - state.logLikelihood), 3);
    return [howItEnded(state), gap ? fill(strings.gap, { gap }) : []];
  }
  return fill(isClosed(scene, options) ? strings.closed : strings[state.phase], {
    noise: short(state.noise, 3),
    strength: short(state.strengths[0], 3),
    doubt: fixed(Math.sqrt(state.posteriorCovariance?.[0] ?? 1)),
  });
}

function claim({ state, errors, plane, model, k }: Scene, { prior }: Options): Phrase {
  if (prior) return fill(strings.active, { active: state.active, k });
  if (errors)
    return fill(strings.errors, { model: short(errors.model, 3), means: short(errors.means, 3) });
  return plane && state.phase !== "m" ? fill(strings.reach, { reach: percent(model.reach) }) : [];
}

export default defineDemo({
  chapter: "latent-models",
  title: { en: "Probabilistic PCA", zh: "概率 PCA" },
  options,
  presets,
  compute,
  narrate: (scene, options) => [
    move(scene, options),
    claim(scene, options),
    hasNotice(scene.state, "noise-floor") ? strings.floored : [],
  ],
  nextMove: nextEmMove,
  formula: (scene, options) =>
    isClosed(scene, options)
      ? "closed"
      : [scene.state.phase, ...(options.prior ? [`prior-${scene.state.phase}`] : [])],
  pace: ({ state }) => (state.step < 6 ? 1.25 : 8),
  controls: ({ d, plane }, { source, holdNoise, start }) => ({
    k: { max: d - 1, hidden: d === 2 },
    noise: { hidden: !holdNoise },
    standardize: { hidden: !sources[source].measured },
    init: { overridden: plane && start.length === 2 ? strings.byHand : undefined },
  }),
  results({ points, state, model, k, d, climb, scores }) {
    const names = namesOf(points);
    const rows = [
      ...columnsOf(model.filled.values, names),
      ...columnsOf(model.scores.values, numbered("z", k)),
    ];
    const loadings = numbered("w", k).map(
      (name, a) => [name, state.loadings.slice(a * d, (a + 1) * d)] as const,
    );
    const noise = names.map(() => state.noise);
    const byK =
      scores &&
      ([
        counting("k", d - 1),
        ["training", scores.training],
        ["held out", scores.heldOut],
      ] as const);
    return [
      { name: "scores", samples: true, columns: rows },
      {
        name: "model",
        columns: [["column", names], ["mean", state.mean], ["noise", noise], ...loadings],
      },
      climbSheet(climb),
      ...(byK ? [{ name: "choose-k", columns: byK }] : []),
    ];
  },
  layout({ plane, errors }) {
    if (plane) {
      return {
        wide: `"plane spectrum" 4fr "plane climb" 3fr / 1fr 215px`,
        narrow: `"plane" 290px "spectrum" 210px "climb" 160px / 1fr`,
      };
    }
    const [upper, lower] = errors ? ["table", "guesses"] : ["spectrum", "scores"];
    return {
      wide: `"loadings ${upper} ${upper}" 1fr "loadings ${lower} climb" 1fr / 1.3fr 1fr 1fr`,
      narrow: `"loadings loadings" 310px "${upper} ${upper}" 200px "${lower} climb" 190px / 1fr 1fr`,
    };
  },
  panels,
});
