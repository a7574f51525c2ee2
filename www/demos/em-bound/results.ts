import type { Sheet } from "../../shell/kit.ts";
import { columnsOf, numbered } from "../shared/sheets.ts";
import { POINTS, type Scene } from "./scene.ts";

export function results({ state, curves }: Scene): Sheet[] {
  return [
    {
      name: "points",
      columns: [
        ["x", POINTS],
        ...columnsOf(state.q.flat(), numbered("q", 2)),
        ...columnsOf(state.posterior, numbered("r", 2)),
      ],
    },
    {
      name: "bound",
      columns: columnsOf(
        [state.theta, state.expected, state.entropy, state.bound, state.logLikelihood, state.kl],
        ["theta", "Q", "H", "bound", "log-likelihood", "KL"],
      ),
    },
    {
      name: "curves",
      columns: [
        ["theta", curves.theta],
        ["log-likelihood", curves.logLikelihood],
        ["bound", curves.bound],
      ],
    },
  ];
}
