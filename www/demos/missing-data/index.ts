import { fixed, significant } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { climbPanel, climbSheet, howItEnded, nextEmMove } from "../shared/em.ts";
import { hasNotice } from "../shared/notices.ts";
import { columnsOf, namesOf } from "../shared/sheets.ts";
import { type Options, options, presets } from "./options.ts";
import { drawBlanks } from "./plane.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, fits, blanks }: Scene): Phrase {
  const [now, truth, guesses] = [fits.em, fits.truth, fits.guesses].map((fit) =>
    fixed(fit.correlation, 3),
  );
  const values = { blanks, now, truth, guesses };
  const floor = hasNotice(state, "covariance-floor") ? strings.floored : [];
  if (blanks === 0) return [strings.full, floor];
  if (state.stop) return [howItEnded(state), fill(strings.end, values), floor];
  return [fill(strings[state.phase], values), floor];
}

export default defineDemo({
  chapter: "latent-models",
  title: { en: "Filling in the blanks", zh: "填补空缺" },
  options,
  presets,
  compute,
  narrate,
  nextMove: nextEmMove,
  pace: ({ state }) => (state.step < 8 ? 1.25 : 6),
  results({ points, state, climb }) {
    const names = namesOf(points);
    const titled = (prefix: string) => names.map((name) => `${prefix} ${name}`);
    const filled = [
      ...columnsOf(state.filled, names),
      ...columnsOf(state.variances, titled("variance of")),
    ];
    return [
      { name: "filled", samples: true, columns: filled },
      {
        name: "gaussian",
        columns: [
          ["column", names],
          ["mean", state.mean],
          ...columnsOf(state.covariance, titled("covariance with")),
        ],
      },
      climbSheet(climb),
    ];
  },
  layout: {
    wide: `"plane estimates" auto "plane climb" 1fr / 1fr 232px`,
    narrow: `"plane" 330px "estimates" auto "climb" 160px / 1fr`,
  },
  panels: {
    plane: { label: strings.plane, draw: drawBlanks },
    estimates: {
      content({ scene: { fits } }) {
        const row = (name: Phrase, fit: Scene["fits"]["dropped"]) => [
          [name],
          significant(fit?.ellipse.center[1]),
          significant(fit?.deviations[1]),
          fixed(fit?.correlation),
        ];
        const table = [
          row(strings.truth, fits.truth),
          row(strings.means, fits.means),
          row(strings.dropped, fits.dropped),
          row("EM", fits.em),
        ];
        return [
          { table, header: ["", "$\\mu_y$", "$\\sigma_y$", strings.correlation], current: 3 },
          { text: strings.hint, quiet: true },
        ];
      },
    },
    climb: climbPanel<Options, Scene>(),
  },
});
