import type { OptionValues } from "../../shell/kit.ts";
import { linkageOption } from "../shared/linkage.ts";
import { defineWorksheet } from "../shared/worksheet/define.ts";
import { commonOptions } from "../shared/worksheet/given.ts";
import { work } from "./work.ts";

const options = {
  ...commonOptions("0, 1, 3, 7"),
  linkage: linkageOption(),
};

export type Options = OptionValues<typeof options>;

export default defineWorksheet({
  title: { en: "Hierarchical clustering by hand", zh: "手算层次聚类" },
  options,
  presets: {
    plane: {
      title: { en: "Five points in the plane", zh: "平面上的五个点" },
      about: {
        en: "Switch the linkage: the first merge stays, and the new row changes.",
        zh: "切换连接准则：第一次合并不变，新的一行却会改变。",
      },
      options: { points: "(0, 0), (1, 0), (0, 2), (4, 3), (6, 0)", linkage: "average" },
      step: 1,
    },
    tie: {
      title: { en: "Tied distances", zh: "距离相等" },
      about: {
        en: "Three pairs are equally near, and a textbook may merge any of them first.",
        zh: "有三对点一样近，教材先合并其中哪一对都有可能。",
      },
      options: { points: "0, 1, 2, 3", linkage: "complete" },
      step: 1,
    },
  },
  work,
  hasScript: true,
});
