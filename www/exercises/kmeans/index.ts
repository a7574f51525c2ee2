import type { Exercises } from "../kit/index.ts";
import { nextPick } from "./next-pick.ts";
import { oneRound } from "./one-round.ts";
import { badStart, whereItEnds } from "./starts.ts";

export default {
  "kmeans-one-round": oneRound,
  "kmeans-where-it-ends": whereItEnds,
  "kmeans-bad-start": badStart,
  "kmeans-next-pick": nextPick,
} satisfies Exercises;
