import type { Agreement } from "../../engine/index.ts";
import { short } from "../../plot/format.ts";
import { fill, type Input, problem } from "../../shell/kit.ts";
import { MOST_CELLS } from "../../table/limits.ts";
import type { Fit } from "./methods/method.ts";
import type { Options } from "./options.ts";
import { computePlane, type Plane } from "./plane.ts";
import { reducerOf } from "./reducers/index.ts";
import { compare, computeRun, type Run } from "./run.ts";
import { optionsOf, SIDES } from "./sides.ts";
import { loadSubject, type Subject } from "./subject.ts";
import { views } from "./views/index.ts";
import { type Shown, saying } from "./views/view.ts";

/** Each run keeps its own copies of the data, and the worker has 4 GB for them all. */
const MOST_COMPARED = MOST_CELLS / 2;

const tooLargeForTwo = {
  en: "Two runs fit in memory only up to {{most}} cells. Turn off “Two runs”, or use fewer rows or columns.",
  zh: "对比两次运行最多支持 {{most}} 个单元格，否则内存不够。请关闭“对比两次运行”，或减少行数、列数。",
};

export interface Scene {
  state: Fit["state"] & {
    rows: number;
    columns: number;
    runs: ReturnType<typeof summary>[];
    /** The adjusted Rand index between the two runs. */
    agreement: number | null;
  };
  last: number;
  subject: Subject;
  runs: Run[];
  between: Agreement | null;
  /** These two have an entry for each run. */
  planes: Plane[];
  shown: Shown[];
}

export async function compute({ options, step, engine }: Input<Options>): Promise<Scene> {
  const sides = SIDES.slice(0, options.compare ? 2 : 1);
  // One sample serves both runs and every view.
  const limits = sides.map((side) => reducerOf(optionsOf(options, side))?.mostRows ?? Infinity);
  const sample = Math.min(options.sample, ...limits);
  const subject = await loadSubject(engine, { ...options, sample });
  if (options.compare && subject.data.values.length > MOST_COMPARED) {
    throw problem("too-large", fill(tooLargeForTwo, { most: short(MOST_COMPARED) }));
  }
  const runs: Run[] = [];
  for (const side of sides) {
    runs.push(await computeRun(engine, subject, side, optionsOf(options, side), step));
  }
  const fits = runs.map(({ fit }) => fit);
  const onSample = fits.some((fit) => fit.onSample);
  const between = await compare(
    engine,
    subject,
    fits.map(({ groups }) => groups),
    onSample,
  );

  const view = views[options.view];
  const [planes, shown]: [Plane[], Shown[]] = [[], []];
  for (const run of runs) {
    planes.push(await computePlane(engine, subject, run, options));
    if (run.waiting) shown.push(saying(run.fit.sentence));
    else if (view.shared && shown.length > 0) shown.push({});
    else shown.push(await view.compute({ engine, subject, run, runs, between, options }));
  }

  // The runs step together, and one that has ended waits for the other.
  const leading = leadingFit(runs);
  const state = {
    ...leading.state,
    step: Math.max(...fits.map((fit) => fit.state.step)),
    notices: fits.flatMap((fit) => fit.state.notices),
    rows: subject.n,
    columns: subject.data.cols,
    runs: runs.map(summary),
    agreement: between?.adjustedRand ?? null,
  };
  const last = Math.max(...fits.map((fit) => fit.last));
  return { state, last, subject, runs, between, planes, shown };
}

/** The first run that is still going, if any is. */
export function leadingFit(runs: readonly Run[]): Fit {
  return (runs.find(({ fit }) => !fit.state.stop) ?? runs[0]).fit;
}

function summary({ options, reduction, data, fit, counts, agreement }: Run) {
  const { step, phase, stop } = fit.state;
  const outcome = { figures: fit.figures, counts, adjustedRand: agreement?.adjustedRand ?? null };
  const reduced = { reduce: reduction ? options.reduce : "none", dimensions: data.cols };
  return { method: options.method, ...reduced, step, phase, stop, ...outcome };
}
