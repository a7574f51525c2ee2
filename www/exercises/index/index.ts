import type { Exercises } from "../kit/index.ts";
import { disagreement, longerBill } from "./birds.ts";
import { coordinates } from "./coordinates.ts";
import { shares } from "./shares.ts";

export default {
  "index-longer-bill": longerBill,
  "index-shares": shares,
  "index-coordinates": coordinates,
  "index-disagreement": disagreement,
} satisfies Exercises;
