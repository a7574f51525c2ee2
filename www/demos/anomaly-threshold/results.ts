import type { Confusion, ScoredRows } from "../../engine/generated/bindings.js";
import type { Column, Sheet } from "../../shell/kit.ts";
import type { Scene } from "./scene.ts";

const FIELDS = {
  "log epsilon": "logEpsilon",
  TP: "truePositives",
  FP: "falsePositives",
  FN: "falseNegatives",
  TN: "trueNegatives",
  precision: "precision",
  recall: "recall",
  F1: "f1",
  accuracy: "accuracy",
} as const;

function scoreColumns(outcomes: readonly Confusion[]): Column[] {
  return Object.entries(FIELDS).map(([name, key]) => [
    name,
    outcomes.map((outcome) => outcome[key] ?? Number.NaN),
  ]);
}

/** The test set stays sealed here too, until its step. */
export function results({ state, screening, thresholds }: Scene): Sheet[] {
  const { validation, test } = state;
  const cases = (name: string, { rows, labels, logDensities }: ScoredRows): Sheet => ({
    name,
    columns: [
      ["row", rows.map((row) => row + 1)],
      ["anomaly", labels],
      ["log density", logDensities],
      ["flagged", logDensities.map((logP) => Number(logP < validation.logEpsilon))],
    ],
  });
  return [
    {
      name: "scores",
      columns: [
        ["set", test ? ["validation", "test"] : ["validation"]],
        ...scoreColumns(test ? [validation, test] : [validation]),
      ],
    },
    { name: "sweep", columns: scoreColumns(thresholds) },
    cases("validation", screening.validation),
    ...(test ? [cases("test", screening.test)] : []),
  ];
}
