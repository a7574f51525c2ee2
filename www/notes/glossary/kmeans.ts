import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "k-means", zh: "k 均值" },
      meaning: {
        en: "Clustering by repeating two moves: assign each point to its nearest centre, then move each centre to the mean of its points.",
        zh: "反复执行两个动作的聚类方法：把每个点分配给最近的中心，再把每个中心移到其所属各点的均值处。",
      },
      section: "two-moves",
    },
    {
      term: { en: "cluster", zh: "簇" },
      meaning: { en: "The points that share a label.", zh: "标签相同的那些点。" },
      section: "two-moves",
    },
    {
      term: { en: "centre", zh: "中心" },
      meaning: {
        en: "The point $\\mu_k$ that stands for a cluster; after an update, its mean.",
        zh: "代表一个簇的点 $\\mu_k$；更新之后就是该簇的均值。",
      },
      section: "two-moves",
    },
    {
      term: { en: "distortion", zh: "失真" },
      meaning: {
        en: "The sum of the squared distances from points to their centres. Also called inertia.",
        zh: "各点到其中心的平方距离之和，也称惯性（inertia）。",
      },
      section: "distortion",
    },
    {
      term: { en: "Voronoi cell", zh: "Voronoi 单元" },
      meaning: {
        en: "The convex region that is nearer to one centre than to any other.",
        zh: "离某个中心比离其他中心都近的凸区域。",
      },
      section: "best-labels",
    },
    {
      term: { en: "coordinate descent", zh: "坐标下降" },
      meaning: {
        en: "Minimising over one group of variables at a time, with the others held still.",
        zh: "每次固定其余变量，只对一组变量求最小。",
      },
      section: "best-centres",
    },
    {
      term: { en: "fixed point", zh: "不动点" },
      meaning: {
        en: "A state that the algorithm’s moves do not change.",
        zh: "算法的各个动作都不再改变的状态。",
      },
      section: "local-optima",
    },
    {
      term: { en: "local optimum", zh: "局部最优" },
      meaning: {
        en: "A solution that no small change improves, though a distant one may be better.",
        zh: "任何微小改动都无法改进的解，但远处可能还有更好的。",
      },
      section: "local-optima",
    },
    {
      term: { en: "k-means++", zh: "k-means++" },
      meaning: {
        en: "A start that draws each centre with probability proportional to $D^2$.",
        zh: "按正比于 $D^2$ 的概率逐个抽取中心的初始化方法。",
      },
      section: "plus-plus",
    },
    {
      term: { en: "restart", zh: "重启" },
      meaning: {
        en: "Another run from a new start. The run with the best objective is kept.",
        zh: "换一个起点再运行一次，最后留下目标函数值最好的结果。",
      },
      section: "restarts",
    },
    {
      term: { en: "elbow", zh: "肘部" },
      meaning: {
        en: "The $K$ after which more centres lower the distortion only slowly.",
        zh: "失真曲线的转折处，此后再增加中心，失真只会缓慢下降。",
      },
      section: "elbow",
    },
    {
      term: { en: "silhouette", zh: "轮廓系数" },
      meaning: {
        en: "How much nearer a point is to its own cluster than to the next one, from $-1$ to $1$.",
        zh: "衡量一个点离本簇比离最近的其他簇近多少，取值从 $-1$ 到 $1$。",
      },
      section: "silhouette",
    },
    {
      term: { en: "vector quantisation", zh: "向量量化" },
      meaning: {
        en: "Storing each point as the label of its nearest centre.",
        zh: "只存储每个点最近中心的标签，以此代替该点。",
      },
      section: "quantize",
    },
  ],
  symbols: [
    { tex: "K", meaning: { en: "The number of clusters.", zh: "簇的个数。" } },
    { tex: "c_i", meaning: { en: "The label of point $i$.", zh: "第 $i$ 个点的标签。" } },
    { tex: "\\mu_k", meaning: { en: "The centre of cluster $k$.", zh: "第 $k$ 个簇的中心。" } },
    {
      tex: "n_k",
      meaning: { en: "The number of points in cluster $k$.", zh: "第 $k$ 个簇的点数。" },
    },
    { tex: "J", meaning: { en: "The distortion.", zh: "失真。" } },
    {
      tex: "D(x)",
      meaning: {
        en: "The distance from $x$ to the nearest centre chosen so far.",
        zh: "$x$ 到已选中心的最近距离。",
      },
    },
    { tex: "s_i", meaning: { en: "The silhouette of point $i$.", zh: "第 $i$ 个点的轮廓系数。" } },
  ],
};

export default glossary;
