import type { Exercises } from "../kit/index.ts";
import { gradientStep } from "./gradient-step.ts";
import { neighbors, trees } from "./tables.ts";
import { update } from "./update.ts";

export default {
  "factorization-update": update,
  "factorization-gradient-step": gradientStep,
  "factorization-neighbors": neighbors,
  "factorization-trees": trees,
} satisfies Exercises;
