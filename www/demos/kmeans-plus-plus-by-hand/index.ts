import { integer, type OptionValues, seed } from "../../shell/kit.ts";
import { defineWorksheet } from "../shared/worksheet/define.ts";
import { commonOptions, MOST_CLUSTERS, typed } from "../shared/worksheet/given.ts";
import { strings } from "./strings.ts";
import { work } from "./work.ts";

const options = {
  ...commonOptions("(0, 0), (0, 1), (4, 0), (4, 1)", 4),
  /** Point numbers, or points in brackets. Later centres are drawn from the seed. */
  picks: typed(strings.picks, "1"),
  k: integer({
    label: "$K$",
    default: 2,
    min: 1,
    max: MOST_CLUSTERS,
    place: "toolbar",
    onChange: "keep",
  }),
  seed: seed({ place: "toolbar", onChange: "keep" }),
};

export type Options = OptionValues<typeof options>;

export default defineWorksheet({
  title: { en: "k-means++ by hand", zh: "手算 k-means++" },
  options,
  presets: {
    "three-centers": {
      title: { en: "Three centres", zh: "三个中心" },
      about: {
        en: "With two centres down, only the nearer one counts towards a point's chance.",
        zh: "已有两个中心时，一个点的概率只取决于离它较近的那个。",
      },
      options: { points: "0, 2, 4, 10, 12", picks: "1, 5", k: 3, point: 3 },
      step: 2,
    },
  },
  work,
});
