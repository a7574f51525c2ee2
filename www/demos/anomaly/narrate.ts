import { fixed, significant } from "../../plot/format.ts";
import { fill, type Phrase } from "../../shell/kit.ts";
import { densityText, isFlagged, type Model, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** A model's name, with its density at the probe and its verdict, once it has them. */
export function describe(scene: Scene, model: Model): Phrase {
  const name = strings.models[model];
  if (!scene.shown[model]) return scene.shown.marginals ? strings.bells : strings.histograms;
  const { probeLogDensity } = scene.fits[model];
  const p = densityText(probeLogDensity);
  const values = { name, p: p.startsWith("<") ? p : `= ${p}` };
  if (!scene.shown.rule) return fill(strings.scored, values);
  return fill(isFlagged(scene, probeLogDensity) ? strings.flagged : strings.passed, values);
}

export function narrate(scene: Scene): Phrase {
  const { diagonal, full } = scene.fits;
  const [first, second] = diagonal.marginals;
  const n = diagonal.logDensities.length;
  const notice = scene.state.notices[0]?.code;
  if (scene.isOnePoint && scene.shown.marginals) return strings.onePoint;
  if (notice && scene.shown.marginals) return [strings.singular[notice], strings.floored];

  switch (scene.state.phase) {
    case "start":
      return fill(strings.started, { n });
    case "fit": {
      const [mean1, mean2] = [first, second].map(({ mean }) => significant(mean));
      const [deviation1, deviation2] = [first, second].map(({ deviation }) =>
        significant(deviation, 2),
      );
      return fill(strings.fitted, { mean1, mean2, deviation1, deviation2 });
    }
    case "product": {
      const [p1, p2, p] = [first, second, diagonal].map((part) =>
        densityText(part.probeLogDensity),
      );
      return fill(strings.multiplied, { p1, p2, p, peak: densityText(diagonal.logPeak) });
    }
    case "rule": {
      const count = diagonal.logDensities.filter((logDensity) =>
        isFlagged(scene, logDensity),
      ).length;
      const verdict = isFlagged(scene, diagonal.probeLogDensity) ? strings.outside : strings.inside;
      return [fill(strings.ruled, { count, n }), verdict];
    }
    case "full": {
      const [byDiagonal, byFull] = [diagonal, full].map((fit) =>
        Number(isFlagged(scene, fit.probeLogDensity)),
      );
      const values = { correlation: fixed(full.correlation), peak: densityText(full.logPeak) };
      return [fill(strings.leaned, values), strings.verdicts[byDiagonal][byFull]];
    }
  }
}
