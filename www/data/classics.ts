import type { DataSet } from "./data-set.ts";
import { CC_BY, IN_GPL_PACKAGE } from "./data-set.ts";
import { fromCsv } from "./formats.ts";

export const faithful: DataSet = {
  title: { en: "Old Faithful", zh: "老忠实泉" },
  measured: true,
  credit: {
    name: { en: "Old Faithful eruptions", zh: "老忠实泉喷发记录" },
    source: {
      en: "Azzalini and Bowman (1990), as distributed in R’s datasets package. 272 eruptions.",
      zh: "Azzalini 与 Bowman（1990），取自 R 的 datasets 包，共 272 次喷发。",
    },
    terms: IN_GPL_PACKAGE,
  },
  load: fromCsv("faithful.csv", {
    columns: {
      eruptions: { en: "eruption length (min)", zh: "喷发时长（分钟）" },
      waiting: { en: "waiting time (min)", zh: "等待时间（分钟）" },
    },
  }),
};

export const iris: DataSet = {
  title: { en: "Iris", zh: "鸢尾花" },
  measured: true,
  credit: {
    name: { en: "Iris", zh: "鸢尾花" },
    source: {
      en: "Fisher (1936), from the UCI Machine Learning Repository by way of scikit-learn. 150 flowers.",
      zh: "Fisher（1936），来自 UCI 机器学习库，经 scikit-learn 获得，共 150 朵花。",
    },
    terms: CC_BY,
  },
  load: fromCsv("iris.csv", {
    columns: {
      "sepal length (cm)": { en: "sepal length (cm)", zh: "花萼长（厘米）" },
      "sepal width (cm)": { en: "sepal width (cm)", zh: "花萼宽（厘米）" },
      "petal length (cm)": { en: "petal length (cm)", zh: "花瓣长（厘米）" },
      "petal width (cm)": { en: "petal width (cm)", zh: "花瓣宽（厘米）" },
    },
    label: {
      column: "species",
      classes: {
        setosa: { en: "setosa", zh: "山鸢尾" },
        versicolor: { en: "versicolor", zh: "变色鸢尾" },
        virginica: { en: "virginica", zh: "维吉尼亚鸢尾" },
      },
    },
  }),
};

export const penguins: DataSet = {
  title: { en: "Penguins", zh: "企鹅" },
  measured: true,
  credit: {
    name: { en: "Palmer penguins", zh: "帕默群岛企鹅" },
    source: {
      en: "Gorman, Williams and Fraser (2014); packaged by Horst, Hill and Gorman. We use the 342 birds that were measured.",
      zh: "Gorman、Williams 与 Fraser（2014），由 Horst、Hill 与 Gorman 整理。我们使用其中有测量值的 342 只。",
    },
    terms: { en: "CC0", zh: "CC0" },
  },
  load: fromCsv("penguins.csv", {
    columns: {
      bill_length_mm: { en: "bill length (mm)", zh: "喙长（毫米）" },
      bill_depth_mm: { en: "bill depth (mm)", zh: "喙厚（毫米）" },
      flipper_length_mm: { en: "flipper length (mm)", zh: "鳍长（毫米）" },
      body_mass_g: { en: "body mass (g)", zh: "体重（克）" },
    },
    label: {
      column: "species",
      classes: {
        Adelie: { en: "Adélie", zh: "阿德利企鹅" },
        Chinstrap: { en: "Chinstrap", zh: "帽带企鹅" },
        Gentoo: { en: "Gentoo", zh: "巴布亚企鹅" },
      },
    },
  }),
};

export const wine: DataSet = {
  title: { en: "Wine", zh: "葡萄酒" },
  measured: true,
  credit: {
    name: { en: "Wine", zh: "葡萄酒" },
    source: {
      en: "Aeberhard and Forina, from the UCI Machine Learning Repository by way of scikit-learn. 178 wines.",
      zh: "Aeberhard 与 Forina，来自 UCI 机器学习库，经 scikit-learn 获得，共 178 种酒。",
    },
    terms: CC_BY,
  },
  load: fromCsv("wine.csv", {
    columns: {
      alcohol: { en: "alcohol", zh: "酒精" },
      malic_acid: { en: "malic acid", zh: "苹果酸" },
      ash: { en: "ash", zh: "灰分" },
      alcalinity_of_ash: { en: "ash alkalinity", zh: "灰分碱度" },
      magnesium: { en: "magnesium", zh: "镁" },
      total_phenols: { en: "phenols", zh: "总酚" },
      flavanoids: { en: "flavonoids", zh: "类黄酮" },
      nonflavanoid_phenols: { en: "other phenols", zh: "非黄酮酚" },
      proanthocyanins: { en: "proanthocyanins", zh: "原花青素" },
      color_intensity: { en: "colour intensity", zh: "色度" },
      hue: { en: "hue", zh: "色调" },
      "od280/od315_of_diluted_wines": { en: "OD280/OD315", zh: "OD280/OD315" },
      proline: { en: "proline", zh: "脯氨酸" },
    },
    label: {
      column: "cultivar",
      classes: {
        1: { en: "cultivar 1", zh: "品种 1" },
        2: { en: "cultivar 2", zh: "品种 2" },
        3: { en: "cultivar 3", zh: "品种 3" },
      },
    },
  }),
};
