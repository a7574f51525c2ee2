import type { Exercises } from "../kit/index.ts";
import { eStep } from "./e-step.ts";
import { collapse, stripes } from "./fits.ts";
import { mStep } from "./m-step.ts";

export default {
  "mixtures-e-step": eStep,
  "mixtures-m-step": mStep,
  "mixtures-stripes": stripes,
  "mixtures-collapse": collapse,
} satisfies Exercises;
