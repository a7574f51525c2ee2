import type { OptionValues } from "../../shell/kit.ts";
import { defineWorksheet } from "../shared/worksheet/define.ts";
import { clusterOption, commonOptions, typed } from "../shared/worksheet/given.ts";
import { strings } from "./strings.ts";
import { work } from "./work.ts";

const options = {
  ...commonOptions("0, 2, 4, 10, 12", 3),
  centers: typed(strings.centers, "0, 2"),
  cluster: { ...clusterOption, default: 2 },
};

export type Options = OptionValues<typeof options>;

export default defineWorksheet({
  title: { en: "k-means by hand", zh: "手算 k-means" },
  options,
  presets: {
    rectangle: {
      title: { en: "Stuck on four points", zh: "困在四个点上" },
      about: {
        en: "Neither centre moves. Now start from (0, 0), (4, 0), and compare $J$.",
        zh: "两个中心都不会动。再从 (0, 0), (4, 0) 出发，比较两次的 $J$。",
      },
      options: { points: "(0, 0), (0, 1), (4, 0), (4, 1)", centers: "(2, 0), (2, 1)" },
      step: 1,
    },
    tie: {
      title: { en: "A tie", zh: "距离相等" },
      about: {
        en: "Point 2 is equally far from both centres. Swap the centres, and the run ends elsewhere.",
        zh: "第 2 个点到两个中心一样远。把两个中心对调，最终结果就不同了。",
      },
      options: { points: "0, 2, 4", centers: "1, 3", point: 2 },
      step: 1,
    },
    "empty-cluster": {
      title: { en: "Empty cluster", zh: "空簇" },
      about: {
        en: "Centre 3 wins no point, so it has no mean to move to.",
        zh: "中心 3 分不到任何点，也就没有均值可去。",
      },
      options: { points: "0, 1, 10, 11", centers: "0, 10, 100", cluster: 3 },
      step: 2,
    },
  },
  work,
  hasScript: true,
});
