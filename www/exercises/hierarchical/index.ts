import type { Exercises } from "../kit/index.ts";
import { heights } from "./heights.ts";
import { partedNeighbors, twoClusters } from "./trees.ts";
import { ward } from "./ward.ts";

export default {
  "hierarchical-heights": heights,
  "hierarchical-ward": ward,
  "hierarchical-two-clusters": twoClusters,
  "hierarchical-parted-neighbors": partedNeighbors,
} satisfies Exercises;
