import type { Exercises } from "../kit/index.ts";
import { budget } from "./budget.ts";
import { denoisingHarms, onlyOnes } from "./digits.ts";
import { fourPixels } from "./four-pixels.ts";

export default {
  "eigenimages-four-pixels": fourPixels,
  "eigenimages-budget": budget,
  "eigenimages-only-ones": onlyOnes,
  "eigenimages-denoising-harms": denoisingHarms,
} satisfies Exercises;
