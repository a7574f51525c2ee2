import type { Exercises } from "../kit/index.ts";
import { f1 } from "./f1.ts";
import { fit } from "./fit.ts";
import { mahalanobis } from "./mahalanobis.ts";
import { fullModel, masking } from "./penguins.ts";

export default {
  "anomaly-fit": fit,
  "anomaly-mahalanobis": mahalanobis,
  "anomaly-full-model": fullModel,
  "anomaly-f1": f1,
  "anomaly-masking": masking,
} satisfies Exercises;
