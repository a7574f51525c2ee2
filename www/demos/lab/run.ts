// One run: scale, reduce, then cluster or score.
import type { Agreement } from "../../engine/index.ts";
import { type Engine, fill, type Phrase, type Table } from "../../shell/kit.ts";
import { methods } from "./methods/index.ts";
import type { Fit } from "./methods/method.ts";
import type { RunOptions } from "./options.ts";
import { reducerOf } from "./reducers/index.ts";
import { reduce } from "./reducers/reduce.ts";
import type { Reduction } from "./reducers/reducer.ts";
import type { Side } from "./sides.ts";
import { fitSample } from "./spread.ts";
import { type Grouping, hasDistinct, type Subject, sampleLabels } from "./subject.ts";

const strings = {
  paintFirst: {
    en: "Click or drag on the page to paint at least {{k}} points.",
    zh: "在图上点击或拖动，至少画出 {{k}} 个点。",
  },
  waiting: { en: "Paint first", zh: "请先绘制" },
};

export interface Run {
  side: Side;
  options: RunOptions;
  scaling: { mean: Float64Array; scale: Float64Array } | null;
  reduction: Reduction | null;
  /** Why there is none, although one was asked for. */
  declined: Phrase | null;
  /** What the method was given. */
  data: Table;
  fit: Fit;
  /** How many rows have each label. */
  counts: number[];
  /** With the label column. */
  agreement: Agreement | null;
  /** Too few points have been painted to compute anything. */
  waiting?: true;
}

export async function computeRun(
  engine: Engine,
  subject: Subject,
  side: Side,
  chosen: RunOptions,
  step: number,
): Promise<Run> {
  const usesK = methods[chosen.method].parameters.includes("k");
  const least = Math.max(2, usesK ? chosen.k : 1);
  if (subject.page && !hasDistinct(subject.data, least))
    return waitingRun(subject, side, chosen, least);

  const options = { ...chosen, k: Math.min(chosen.k, subject.n) };
  const scaling =
    options.standardize && subject.measured ? await engine.call("standardize", subject.data) : null;
  const input = { engine, subject, data: scaling?.data ?? subject.data, parameters: options };
  const [reducer, method] = [reducerOf(options), methods[options.method]];
  const needed = usesK ? options.k : 1;
  const { reduction = null, declined = null } = reducer ? await reduce(reducer, input, needed) : {};
  const data = reduction?.scores ?? input.data;
  const task = { ...input, data, step };
  const fit = await (reduction?.onSample ? fitSample(method, task) : method.fit(task));
  const { groups } = fit;
  return {
    side,
    options,
    scaling,
    reduction,
    declined,
    data,
    fit,
    counts: groups ? engine.memo(countLabels, groups.labels, groups.names.length) : [],
    agreement: await compare(engine, subject, [subject.known, groups], fit.onSample),
  };
}

/** Null unless both groupings exist. */
export async function compare(
  engine: Engine,
  subject: Subject,
  [first, second]: (Grouping | null)[],
  onSample = false,
): Promise<Agreement | null> {
  if (!first || !second) return null;
  const labelsOf = ({ labels }: Grouping) =>
    onSample ? sampleLabels(engine, subject, labels) : labels;
  return engine.call("agreement", labelsOf(first), labelsOf(second));
}

function countLabels(labels: Int32Array, k: number): number[] {
  const counts = new Array(k).fill(0);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) counts[labels[i]]++;
  return counts;
}

function waitingRun({ data }: Subject, side: Side, options: RunOptions, k: number): Run {
  const sentence = fill(strings.paintFirst, { k });
  const fit: Fit = {
    state: { step: 0, phase: "start", stop: null, notices: [] },
    last: 0,
    figures: {},
    groups: null,
    sentence,
    next: strings.waiting,
    chart: { heading: { text: sentence }, draw() {} },
  };
  const nothing = { scaling: null, reduction: null, declined: null, agreement: null };
  return { side, options, data, fit, counts: [], ...nothing, waiting: true };
}
