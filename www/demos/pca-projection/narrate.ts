import { angleOf, halfTurn } from "../../plot/angles.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import { fill, type Phrase } from "../../shell/kit.ts";
import { withoutUnit } from "../shared/columns.ts";
import type { Options } from "./options.ts";
import {
  hasOneComponent,
  type LineScene,
  leadingFeature,
  type MapScene,
  type Scene,
} from "./scene.ts";
import { strings } from "./strings.ts";
import { partOf } from "./variance.ts";

export function narrate(scene: Scene, options: Options): Phrase {
  return scene.kind === "line" ? onLine(scene, options) : onMap(scene);
}

function onLine({ state, search, searches, line }: LineScene, { center }: Options): Phrase {
  if (line.total === 0) return strings.noVariance;
  const tidy = (value: number) => (Math.abs(value) < 1e-12 * line.total ? 0 : value);
  const [x, y] = Array.from(search.direction, (entry) => fixed(entry, 3));
  const [kept, lost] = [line.kept, line.lost].map((value) => partOf(line.total, value));
  const lean = halfTurn(angleOf(search.product) - angleOf(search.direction));
  const gap = fixed(search.settled ? 0 : Math.min(lean, 180 - lean), 1);

  if (state.phase === "start") {
    const [a, b] = Array.from(search.product, (entry) => short(tidy(entry), 3));
    const angle = fixed(halfTurn(angleOf(search.direction)), 0);
    return fill(strings.measured, { angle, kept, lost, a, b, gap });
  }
  if (state.phase === "multiply") {
    const before = partOf(line.total, searches[searches.length - 2].variance);
    return fill(before === kept ? strings.refined : strings.multiplied, {
      x,
      y,
      before,
      kept,
      gap,
    });
  }
  if (state.stop === "max-iter") return fill(strings.unsettled, { steps: search.iterations });
  const [long, narrow] = line.ellipse.radii;
  if (long - narrow < 1e-9 * long) return fill(strings.tied, { kept, lost });
  if (line.kept < line.lost * (1 - 1e-3)) return fill(strings.stuck, { kept, lost });
  return fill(center ? strings.converged : strings.convergedAtOrigin, { x, y, kept, lost });
}

export function keptShare({ ratios }: Pick<MapScene["state"], "ratios">): string {
  const share = ratios[0] + ratios[1];
  return percent(share, share > 0.999 ? 2 : 1);
}

function onMap({ state, points, views }: MapScene): Phrase {
  const [selected, extracted] = [views.selected, views.extracted].map(keptShare);
  const d = points.data.cols;
  if (views.extracted.ratios[0] === 0) return strings.noVariance;
  if (state.phase === "select")
    return fill(points.standardized ? strings.selectedAny : strings.selected, { d, selected });
  if (hasOneComponent(views)) return strings.onOneLine;
  if (state.phase === "extract") return fill(strings.extracted, { d, selected, extracted });
  const j = leadingFeature(state, 0);
  const column = points.columns[j];
  const feature = { ...column, en: withoutUnit(column.en), zh: withoutUnit(column.zh) };
  const loading = state.directions.values[j];
  const dominates = !points.standardized && loading > 0.99;
  return [
    fill(strings.loaded, { feature, loading: fixed(loading) }),
    dominates ? strings.dominates : [],
  ];
}
