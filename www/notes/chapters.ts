import type { Text } from "../text/phrase.ts";

/** The columns of the course map. */
export const STRANDS = {
  clustering: { en: "Clustering", zh: "聚类" },
  density: { en: "Density estimation", zh: "密度估计" },
  reduction: { en: "Dimension reduction", zh: "降维" },
} satisfies Record<string, Text>;

export interface Chapter {
  /** Part of an address, so it stays. */
  slug: string;
  number: number;
  /** Its place and its line on the map. */
  map?: { strand: keyof typeof STRANDS; blurb: Text };
}

/** Pages written like chapters, but outside their sequence. */
export const GUIDES = ["lab", "by-hand", "teach"];

export const CHAPTERS: Chapter[] = [
  { slug: "index", number: 1 },
  {
    slug: "kmeans",
    number: 2,
    map: {
      strand: "clustering",
      blurb: {
        en: "Two moves, taken in turn, find the groups. Usually.",
        zh: "两个动作轮流进行，通常就能找出各组。",
      },
    },
  },
  {
    slug: "hierarchical",
    number: 3,
    map: {
      strand: "clustering",
      blurb: {
        en: "Merge the nearest pair, and get every number of clusters at once.",
        zh: "不断合并最近的一对，一次得到所有的簇数。",
      },
    },
  },
  {
    slug: "mixtures",
    number: 4,
    map: {
      strand: "density",
      blurb: {
        en: "Clusters with shapes and doubts, and why EM can only climb.",
        zh: "有形状、会犹豫的簇，以及 EM 为何只升不降。",
      },
    },
  },
  {
    slug: "pca",
    number: 5,
    map: {
      strand: "reduction",
      blurb: {
        en: "The direction that keeps the most is the one that loses the least.",
        zh: "保留最多的方向，正是损失最少的方向。",
      },
    },
  },
  {
    slug: "eigenimages",
    number: 6,
    map: {
      strand: "reduction",
      blurb: {
        en: "Rebuild digits and faces, or your own handwriting, from a few numbers.",
        zh: "用几个数重构数字、人脸，或你自己的笔迹。",
      },
    },
  },
  {
    slug: "beyond-pca",
    number: 7,
    map: {
      strand: "reduction",
      blurb: {
        en: "When variance is the wrong thing to keep: classes, curves, distances, voices.",
        zh: "当方差不是该保留的东西：类别、曲线、距离与声音。",
      },
    },
  },
  {
    slug: "factorization",
    number: 8,
    map: {
      strand: "reduction",
      blurb: {
        en: "One table as the product of two: parts, tastes and topics.",
        zh: "把一张表写成两张表的乘积：部件、口味与主题。",
      },
    },
  },
  {
    slug: "latent-models",
    number: 9,
    map: {
      strand: "density",
      blurb: {
        en: "Whatever is hidden, EM fills it in: blanks, factors, states and topics.",
        zh: "无论隐藏的是什么，EM 都能补上：空缺、因子、状态与主题。",
      },
    },
  },
  {
    slug: "anomaly",
    number: 10,
    map: {
      strand: "density",
      blurb: {
        en: "Learn what is normal, then flag what is not.",
        zh: "先学会什么是正常，再标出不正常的。",
      },
    },
  },
];
