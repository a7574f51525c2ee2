import type { Exercises } from "../kit/index.ts";
import { fisher } from "./fisher.ts";
import { floor } from "./floor.ts";
import { fourRows } from "./four-rows.ts";
import { threeTowns } from "./three-towns.ts";
import { unmixing } from "./unmixing.ts";
import { width } from "./width.ts";

export default {
  "beyond-pca-fisher": fisher,
  "beyond-pca-floor": floor,
  "beyond-pca-width": width,
  "beyond-pca-three-towns": threeTowns,
  "beyond-pca-four-rows": fourRows,
  "beyond-pca-unmixing": unmixing,
} satisfies Exercises;
