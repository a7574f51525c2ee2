// Single clouds of points, whose shape is the lesson.
import { iris } from "./classics.ts";
import { AXES, type DataSet, type Points, synthetic, typed, withColumns } from "./data-set.ts";
import { blob } from "./shapes.ts";

const irisSepals = withColumns(iris, [0, 1]);

/** The first 50 irises, which are all the setosas. */
function setosas({ data, columns }: Points): Points {
  return { data: { values: data.values.slice(0, 100), cols: 2 }, columns };
}

export const sepals: DataSet = {
  ...irisSepals,
  title: { en: "Setosa sepals", zh: "山鸢尾花萼" },
  load: async (engine) => engine.memo(setosas, await irisSepals.load(engine)),
};

export const fourPoints = typed({ en: "Four points", zh: "四个点" }, [
  [12, 21],
  [11, 22],
  [8, 19],
  [9, 18],
]);

export const onALine = typed(
  { en: "Points on a line", zh: "共线的点" },
  [-4, -3, -1.5, -1, 0, 0.5, 2, 3, 4].map((x) => [x, x / 2]),
);

export const parabola = typed(
  { en: "Tilted parabola", zh: "倾斜的抛物线" },
  Array.from({ length: 41 }, (_, i) => {
    const along = (i - 20) / 5;
    const across = (along * along) / 5;
    return [0.8 * along - 0.6 * across, 0.6 * along + 0.8 * across];
  }),
);

export const round = synthetic(
  { en: "Nearly round", zh: "近似圆形" },
  { seed: 3, groups: [[60, blob(0, 0, 1)]] },
);

export const offCenter = synthetic(
  { en: "Far from the origin", zh: "远离原点" },
  { seed: 2, groups: [[40, blob(5, 3.5, 1.1, 0.3, 130)]] },
);

export const outlier = synthetic(
  { en: "One outlier", zh: "一个离群点" },
  {
    seed: 2,
    groups: [
      [24, blob(0, 0, 1.1, 0.3, 15)],
      [1, blob(-2, 8, 0)],
    ],
  },
);

/** A Gaussian cloud in 3D, with these deviations along three tilted axes. */
function ellipsoid(title: DataSet["title"], deviations: readonly number[]): DataSet {
  const ninths = [
    [7, -4, -4],
    [4, 8, -1],
    [4, -1, 8],
  ];
  const spread = ninths.map((row) => row.map((entry, j) => (entry / 9) * deviations[j]));
  return synthetic(title, { seed: 1, groups: [[300, { blob: { center: [0, 0, 0], spread } }]] });
}

export const loaf = ellipsoid({ en: "Three widths", zh: "长宽高各异" }, [2, 1.3, 0.7]);
export const pancake = ellipsoid({ en: "Pancake", zh: "薄饼形" }, [2, 1.4, 0.12]);
export const ball = ellipsoid({ en: "Nearly a ball", zh: "近似球形" }, [1.5, 1.4, 1.25]);

export const rolledSheet: DataSet<Points & { along: Float64Array }> = {
  title: { en: "Rolled-up sheet", zh: "卷起的纸" },
  async load(engine) {
    return { ...(await engine.call("rolledSheet", 900, 1)), columns: AXES };
  },
};
