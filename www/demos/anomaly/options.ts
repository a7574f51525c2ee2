import { faithful } from "../../data/classics.ts";
import { typed } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { gentoo, gentooInMeters, gentooWeighedTwice } from "../../data/penguin-samples.ts";
import { choice, number, type OptionValues, optional, type Preset, rows } from "../../shell/kit.ts";
import { EDITS, editOptions } from "../shared/points.ts";

/** Each with the place where its probe starts. */
export const sources = {
  gentoo: { ...gentoo, probe: [22.7, 4.3] },
  "gentoo-meters": { ...gentooInMeters, probe: [0.22, 5.2] },
  "gentoo-pounds": { ...gentooWeighedTwice, probe: [5.4, 5.4 / 0.45359237] },
  faithful: { ...faithful, probe: [3.2, 68] },
  "four-points": {
    ...typed({ en: "Four points", zh: "四个点" }, [
      [12, 21],
      [11, 22],
      [8, 19],
      [9, 18],
    ]),
    probe: [11.5, 21.5],
  },
  "two-points": {
    ...typed({ en: "Two points", zh: "两个点" }, [
      [8, 19],
      [12, 21],
    ]),
    probe: [10, 20.8],
  },
  own: { ...ownPoints({ columns: [2, 2], rows: [1, 5000] }), probe: null },
};

/** Nearly all that a number can hold: a density is as large or small as the data's units make it. */
export const EPSILONS = [1e-300, 1e300] as const;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "gentoo",
    place: "toolbar",
    onChange: "keep",
    resets: ["probe", "epsilon", ...EDITS],
  }),
  /** Null leaves the choice to the data set. */
  epsilon: optional(
    number({
      label: "$\\varepsilon$",
      default: 0.01,
      min: EPSILONS[0],
      max: EPSILONS[1],
      onChange: "keep",
    }),
  ),
  ddof: choice({
    label: { en: "Divide by", zh: "方差的分母" },
    choices: { "0": "$n$", "1": "$n - 1$" },
    default: "0",
    buttons: true,
    onChange: "keep",
  }),
  probe: rows({ label: { en: "Probe", zh: "探针" }, cols: 2, most: 1, onChange: "keep" }),
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

const atTheEnd = (
  title: Preset<Options>["title"],
  about: Preset<Options>["about"],
  options: Partial<Options>,
) => ({ title, about, options, step: "end" }) as const;

export const presets: Record<string, Preset<Options>> = {
  "only-full": atTheEnd(
    { en: "Only the full model sees it", zh: "只有全协方差模型能发现" },
    {
      en: "Long flippers are ordinary, and so is a light body. The two together are not.",
      zh: "鳍长一点很平常，体重轻一点也很平常，两者同时出现却不平常。",
    },
    {},
  ),
  "false-alarm": atTheEnd(
    { en: "A false alarm", zh: "一次误报" },
    {
      en: "A big bird, in proportion. The per-feature model counts its size against it twice.",
      zh: "一只个头大但比例正常的企鹅。逐特征模型把“个头大”重复计算了两次。",
    },
    { probe: [[23.2, 6.2]] },
  ),
  "by-hand": atTheEnd(
    { en: "By hand: along", zh: "手算：顺着点云" },
    {
      en: "The probe is at the offset (1.5, 1.5) from the mean.",
      zh: "探针相对均值的偏移是 (1.5, 1.5)。",
    },
    { source: "four-points" },
  ),
  "by-hand-across": atTheEnd(
    { en: "By hand: across", zh: "手算：横穿点云" },
    {
      en: "The probe is at the offset (1.5, −1.5) from the mean.",
      zh: "探针相对均值的偏移是 (1.5, −1.5)。",
    },
    { source: "four-points", probe: [[11.5, 18.5]] },
  ),
  meters: atTheEnd(
    { en: "A density above 1", zh: "大于 1 的密度" },
    {
      en: "The same birds in metres. Every density is 100 times larger, so the same ε lets far more through.",
      zh: "同样的企鹅，改用米作单位。所有密度都放大了 100 倍，同一个 ε 就宽松得多了。",
    },
    { source: "gentoo-meters" },
  ),
  singular: atTheEnd(
    { en: "Singular covariance", zh: "奇异的协方差" },
    {
      en: "Pounds say nothing that kilograms did not, so the data is a line.",
      zh: "“磅”并没有比“千克”多提供任何信息，数据成了一条直线。",
    },
    { source: "gentoo-pounds" },
  ),
  "two-points": atTheEnd(
    { en: "Too few points", zh: "样本太少" },
    {
      en: "Two features need at least three points. Choose Paint under “More options”, and add one.",
      zh: "两个特征至少需要三个点。在“更多选项”中选择“绘制”，再添一个点试试。",
    },
    { source: "two-points" },
  ),
  "two-groups": atTheEnd(
    { en: "Two groups", zh: "两个群体" },
    {
      en: "Hardly any eruption is like the probe, yet both models find it very ordinary.",
      zh: "几乎没有哪次喷发与探针相似，两个模型却都觉得它再平常不过。",
    },
    { source: "faithful", epsilon: 0.0005 },
  ),
};
