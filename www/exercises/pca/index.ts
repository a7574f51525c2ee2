import type { Exercises } from "../kit/index.ts";
import { fourPoints } from "./four-points.ts";
import { notRegression, standardize } from "./lines.ts";
import { singularValues } from "./singular-values.ts";

export default {
  "pca-four-points": fourPoints,
  "pca-singular-values": singularValues,
  "pca-standardize": standardize,
  "pca-not-regression": notRegression,
} satisfies Exercises;
