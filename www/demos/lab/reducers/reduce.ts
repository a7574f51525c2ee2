// What all reducers share: limits, the sample, the worker, the names of axes, notices and exports.
import { describeError } from "../../../engine/error.ts";
import { percent, short } from "../../../plot/format.ts";
import { fill, type Phrase, type Sheet, type Text } from "../../../shell/kit.ts";
import { componentsSheet, loadingsSheet } from "../../shared/pca-results.ts";
import { MOST_COMPONENTS } from "../parameters.ts";
import { spreadRows } from "../spread.ts";
import { hasDistinct, sampleOf } from "../subject.ts";
import type { Found, Reducer, ReducerInput, Reduction } from "./reducer.ts";

const strings = {
  declined: {
    en: "**Not reduced:** {{why}} The method gets all the columns.",
    zh: "**未降维：**{{why}}后面的方法使用全部的列。",
  },
  wide: {
    en: "{{name}} takes at most {{most}} columns here, and this table has {{d}}.",
    zh: "这里的 {{name}} 最多处理 {{most}} 列，而这张表有 {{d}} 列。",
  },
  narrow: {
    en: "{{name}} needs a second column to tell signal from noise.",
    zh: "{{name}} 至少需要两列，才能区分信号和噪声。",
  },
  collapsed: {
    en: "with these settings, {{name}} leaves fewer than {{clusters}} different points to cluster.",
    zh: "按当前设置，{{name}} 剩下的不同的点不足 {{clusters}} 个，无法聚类。",
  },
  "the sample to fit": {
    en: "{{name}} was fitted to a seeded sample of {{m}} rows, and applied to all.",
    zh: "{{name}} 用按种子抽取的 {{m}} 行拟合，再用于所有的行。",
  },
  "only the sample": {
    en: "{{name}} places only a seeded sample of {{m}} rows; the others get no result.",
    zh: "{{name}} 只为按种子抽取的 {{m}} 行定位，其余各行没有结果。",
  },
  withShare: { en: "{{axis}} ({{share}})", zh: "{{axis}}（{{share}}）" },
  unfinished: { en: "It stopped before it converged.", zh: "它在收敛之前就停止了。" },
};

/** The engine's refusals that a table can cause. Any other is a fault of ours. */
const REFUSALS: Record<string, Text> = {
  "too-large": {
    en: "{{name}} has no room for a table of this size with so many components.",
    zh: "表格这么大、分量这么多，{{name}} 的内存不够用。",
  },
  "bad-value": {
    en: "these numbers are too large or too small for {{name}}; rescale them.",
    zh: "这些数值对 {{name}} 来说太大或太小，请先换算量纲。",
  },
};

const zeros = {
  en: "Some components are all zeros: keep fewer.",
  zh: "有的分量全为零，请少保留几个。",
};

const NOTICES: Record<string, Text> = {
  "rank-exhausted": zeros,
  "flat-direction": zeros,
  "empty-component": { en: "A component has no loadings left.", zh: "有分量的载荷已全部为零。" },
  "singular-scatter": {
    en: "Some direction has no spread within the classes, so the separation may be an accident.",
    zh: "某个方向上类内没有任何差异，因此这种分离可能只是巧合。",
  },
  "gaussian-sources": {
    en: "Two or more components look Gaussian, so any rotation of them is as good.",
    zh: "至少两个分量看起来是高斯的，把它们任意旋转，效果都一样。",
  },
  "noise-floor": {
    en: "A noise variance has fallen to its floor.",
    zh: "有噪声方差降到了下限。",
  },
  "not-identified": {
    en: "So few columns cannot determine so many factors: other fits are as good.",
    zh: "列数太少，无法确定这么多因子；别的解同样好。",
  },
};

/** Without a reduction, `declined` says why the one that was asked for does not apply. */
export async function reduce(
  reducer: Reducer,
  input: ReducerInput,
  clusters: number,
): Promise<{ reduction: Reduction | null; declined: Phrase | null }> {
  const { engine, subject, data, parameters } = input;
  const { title: name, uses, mostColumns = Infinity } = reducer;
  const decline = (why: Phrase) => ({
    reduction: null,
    declined: fill(strings.declined, { why: [why] }),
  });
  if (data.cols > mostColumns)
    return decline(fill(strings.wide, { name, most: mostColumns, d: data.cols }));
  const objection = reducer.objection?.(input);
  if (objection) return decline(objection);

  const rows = uses ? sampleOf(engine, subject, data) : data;
  const m = rows.values.length / rows.cols;
  const most = Math.min(MOST_COMPONENTS, m, reducer.most?.(subject) ?? data.cols);
  if (most < 1) return decline(fill(strings.narrow, { name }));
  const k = Math.min(parameters.components, most);
  try {
    const host = reducer.quick ? engine : engine.heavy;
    const found = await reducer.fit({ ...input, engine: host, rows, k, most });
    if (!engine.memo(hasDistinct, found.scores, clusters))
      return decline(fill(strings.collapsed, { name, clusters }));
    return { reduction: describe(reducer, input, found, most), declined: null };
  } catch (thrown) {
    const refusal = REFUSALS[describeError(thrown).code];
    if (!refusal) throw thrown;
    return decline(fill(refusal, { name }));
  }
}

function describe(reducer: Reducer, input: ReducerInput, found: Found, most: number): Reduction {
  const { engine, subject, data } = input;
  const { title: name, uses, stem, about, caution } = reducer;
  const { state, scores, shares, loadings, noise, errors, summary, recipes } = found;
  const onSample = uses === "only the sample" && subject.sampled;
  const notices = new Set(state.notices.flatMap(({ code }) => NOTICES[code] ?? []));
  const m = short(subject.sample.length);
  return {
    scores: onSample ? engine.memo(spreadRows, scores, subject.sample, subject.n) : scores,
    axes: Array.from({ length: scores.cols }, (_, j) => {
      const axis = fill(reducer.axis, { j: j + 1 });
      const name = shares ? fill(strings.withShare, { axis, share: percent(shares[j]) }) : axis;
      return { name, short: `${stem}${j + 1}` };
    }),
    ...{ most, summary, shares, noise, errors, onSample, recipes },
    loadings: loadings ? { values: loadings, cols: data.cols } : null,
    remarks: [uses && subject.sampled ? fill(strings[uses], { name, m }) : [], caution ?? []],
    notes: [about ?? [], ...notices, state.stop === "max-iter" ? strings.unfinished : []].flat(),
    sheets: (features) => sheetsOf(found, features),
  };
}

function sheetsOf({ lists = {}, figures, loadings, noise }: Found, features: string[]): Sheet[] {
  const sheets: Sheet[] = [];
  const filled = Object.entries(lists).flatMap(([name, list]) => (list ? [[name, list]] : []));
  if (filled.length > 0) sheets.push(componentsSheet(Object.fromEntries(filled)));
  if (loadings) {
    const { name, columns } = loadingsSheet(features, loadings);
    sheets.push({ name, columns: noise ? [...columns, ["noise", noise]] : columns });
  }
  if (figures) {
    const columns = Object.entries(figures).map(([name, value]) => [name, [value]] as const);
    sheets.push({ name: "reduction", columns });
  }
  return sheets;
}
