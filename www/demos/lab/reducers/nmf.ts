import { percent } from "../../../plot/format.ts";
import { fill, type Table } from "../../../shell/kit.ts";
import { finish } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const strings = {
  summary: {
    en: "{{k}} {{k|part rebuilds|parts rebuild}} the table with an error of **{{error}}**",
    zh: "{{k}} 个部件重建表格的误差为 **{{error}}**",
  },
  negative: {
    en: "NMF takes no negative values, and “{{column}}” has one in row {{row}}.",
    zh: "NMF 不接受负值，而“{{column}}”的第 {{row}} 行是负的。",
  },
  standardized: {
    en: "NMF takes no negative values, so turn off “Standardise”, which makes them.",
    zh: "NMF 不接受负值，而标准化会产生负值，请关掉“标准化”。",
  },
};

const firstNegative = ({ values }: Table) => values.findIndex((value) => value < 0);

export const nmf: Reducer = {
  title: { en: "NMF", zh: "NMF" },
  parameters: ["seed"],
  stem: "part",
  axis: { en: "part {{j}}", zh: "部件 {{j}}" },
  about: {
    en: "Each row is a sum of these parts. They overlap, so they have no separate shares.",
    zh: "每一行都是这些部件的加权和。部件互有重叠，所以没有各自的方差占比。",
  },
  uses: "the sample to fit",
  objection({ engine, subject: { data: raw, columns }, data }) {
    const at = engine.memo(firstNegative, raw);
    if (at < 0) return data === raw ? null : strings.standardized;
    const row = Math.floor(at / raw.cols) + 1;
    return fill(strings.negative, { column: columns[at % raw.cols], row });
  },
  async fit({ engine, data, rows, parameters: { seed }, k }) {
    // Columns of unlike size make long plateaus, so a small table gets many more rounds.
    const maxIter = rows.values.length * k > 100_000 ? 300 : 5000;
    const run = await engine.open("Nmf", rows, { components: k, seed, tol: 1e-9, maxIter });
    const state = await finish(run);
    const error = Math.sqrt(state.error / state.sumOfSquares || 0);
    return {
      state,
      scores: await run.call("transform", data),
      summary: fill(strings.summary, { k, error: percent(error) }),
      loadings: state.components,
      figures: { "relative error": error },
    };
  },
};
