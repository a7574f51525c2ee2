import { percent } from "../../../plot/format.ts";
import { fill } from "../../../shell/kit.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "In {{k}} {{k|dimension|dimensions}}, the distances between rows are off by **{{error}}**",
  zh: "在 {{k}} 维中，各行之间的距离偏差为 **{{error}}**",
};

export const mds: Reducer = {
  title: { en: "MDS", zh: "MDS" },
  stem: "mds",
  axis: { en: "MDS axis {{j}}", zh: "MDS 轴 {{j}}" },
  about: {
    en: "MDS has neither loadings nor shares. It moves the rows themselves, starting from PCA’s map, so only distances mean anything: the map turned or mirrored is as good.",
    zh: "MDS 既没有载荷，也没有方差占比。它从 PCA 的地图出发，直接移动各行，所以只有距离有意义：把地图旋转或镜像，效果都一样。",
  },
  uses: "only the sample",
  mostRows: 1000,
  async fit({ engine, rows, k }) {
    const run = await engine.open("Mds", rows, { input: "points", components: k });
    const { state, trace } = await run.at(Infinity, ["relativeError"]);
    return {
      state,
      scores: { values: state.embedding, cols: k },
      summary: fill(summary, { k, error: percent(state.relativeError) }),
      errors: trace.map(({ relativeError }) => relativeError),
      figures: { stress: state.stress, "relative error": state.relativeError },
    };
  },
};
