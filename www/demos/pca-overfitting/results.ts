import type { Column, Sheet } from "../../shell/kit.ts";
import { counting } from "../shared/sheets.ts";
import { MODELS, type Scene } from "./scene.ts";

export function results({ experiment: { trials, ratios }, trial }: Scene): Sheet[] {
  const errors = MODELS.flatMap((model) =>
    (["train", "test"] as const).map(
      (set): Column => [`${model} ${set}`, trials.map((each) => each[model][set])],
    ),
  );
  const predictions = MODELS.map((model): Column => [model, trial[model].predictions]);
  return [
    {
      name: "errors",
      columns: [
        counting("signal", trials.length),
        ["share", ratios],
        ...errors,
        ["ridge penalty", trials.map(({ penalty }) => penalty)],
      ],
    },
    { name: "predictions", columns: [["label", trial.labels], ...predictions] },
  ];
}
