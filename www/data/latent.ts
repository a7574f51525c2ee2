// Test scores and sequences, for the latent models.
import type { DataSet } from "./data-set.ts";
import { IN_GPL_PACKAGE } from "./data-set.ts";
import { fromCsv } from "./formats.ts";

export const holzinger: DataSet = {
  title: { en: "Holzinger’s tests", zh: "Holzinger 测验" },
  measured: true,
  credit: {
    name: { en: "Holzinger and Swineford’s mental tests", zh: "Holzinger 与 Swineford 的智力测验" },
    source: {
      en: "Holzinger and Swineford (1939), as distributed in R’s lavaan package. Nine tests of 301 pupils.",
      zh: "Holzinger 与 Swineford（1939），取自 R 的 lavaan 包，301 名学生的九项测验。",
    },
    terms: IN_GPL_PACKAGE,
  },
  load: fromCsv("holzinger_swineford.csv", {
    columns: {
      x1: { en: "visual perception", zh: "视知觉" },
      x2: { en: "cubes", zh: "立方体" },
      x3: { en: "lozenges", zh: "菱形" },
      x4: { en: "paragraphs", zh: "段落理解" },
      x5: { en: "sentences", zh: "句子补全" },
      x6: { en: "word meaning", zh: "词义" },
      x7: { en: "fast addition", zh: "快速加法" },
      x8: { en: "fast counting", zh: "快速数点" },
      x9: { en: "fast letters", zh: "快速辨字母" },
    },
  }),
};

const geyser = {
  name: { en: "Old Faithful, in time order", zh: "老忠实泉（按时间顺序）" },
  source: {
    en: "Azzalini and Bowman (1990), as distributed in R’s MASS package. 299 consecutive eruptions.",
    zh: "Azzalini 与 Bowman（1990），取自 R 的 MASS 包，连续 299 次喷发。",
  },
  terms: IN_GPL_PACKAGE,
};

export const geyserWaits: DataSet = {
  title: { en: "Geyser: waits", zh: "间歇泉：等待" },
  credit: geyser,
  load: fromCsv("geyser.csv", {
    columns: { waiting: { en: "waiting time (min)", zh: "等待时间（分钟）" } },
  }),
};

export const geyserDurations: DataSet = {
  title: { en: "Geyser: eruptions", zh: "间歇泉：喷发" },
  credit: geyser,
  load: fromCsv("geyser.csv", {
    columns: { duration: { en: "eruption length (min)", zh: "喷发时长（分钟）" } },
  }),
};

export const nile: DataSet = {
  title: { en: "The Nile", zh: "尼罗河" },
  credit: {
    name: { en: "The flow of the Nile", zh: "尼罗河流量" },
    source: {
      en: "Cobb (1978), as distributed in R’s datasets package. The yearly flow at Aswan, 1871 to 1970.",
      zh: "Cobb（1978），取自 R 的 datasets 包，1871 至 1970 年阿斯旺的年流量。",
    },
    terms: { en: "Public domain", zh: "公有领域" },
  },
  load: fromCsv("nile.csv", {
    columns: { volume: { en: "flow (10⁸ m³)", zh: "流量（亿立方米）" } },
  }),
};

const THREE_FACTORS = [
  [2.4, 2.2, 2, 1.8, 0, 0, 0, -1, -1, 0],
  [0, 0, 1, -1, 2, 1.8, 1.6, 0, 0, 0],
  [0, 0.6, 0, 0, 0, -0.6, 0.6, 1.3, 0, -1.7],
];

export const threeFactors: DataSet = {
  title: { en: "Three factors (synthetic)", zh: "三个因子（合成）" },
  async load(engine) {
    const names = THREE_FACTORS[0].map((_, j) => `x${j + 1}`);
    const data = await engine.call("factorSample", THREE_FACTORS, 80, 1);
    return { data, columns: names.map((name) => ({ en: name, zh: name })) };
  },
};
