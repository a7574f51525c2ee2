import { plainText, type Sheet } from "../../shell/kit.ts";
import { columnsOf, numbered } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

export function results(scene: Scene): Sheet[] {
  if (scene.kind === "missing") return [];
  const { trace, k } = scene;
  const errors: Sheet = {
    name: "errors",
    columns: [
      ["epoch", Int32Array.from(trace.keys())],
      ["training rmse", trace.map(({ rmse }) => rmse)],
      ...(scene.kind === "table"
        ? []
        : columnsOf(
            trace.map((at) => at.heldOutRmse ?? Number.NaN),
            ["held-out rmse"],
          )),
    ],
  };
  const model = scene.kind === "table" ? scene.state.model : scene.model;
  const names =
    scene.kind === "table" ? scene.films.map((film) => plainText(film, "en")) : scene.titles;
  const films: Sheet["columns"] = [
    ["film", names],
    ["bias", model.itemBiases],
    ...columnsOf(model.itemFactors, numbered("q", k)),
  ];
  if (scene.kind === "movielens")
    return [{ name: "films", columns: [...films, ["predicted", scene.predicted]] }, errors];
  return [
    { name: "predictions", samples: true, columns: columnsOf(scene.factors.table.values, names) },
    {
      name: "zero-filled-svd",
      samples: true,
      columns: columnsOf(scene.zeroFilled.table.values, names),
    },
    {
      name: "people",
      samples: true,
      columns: [["bias", model.userBiases], ...columnsOf(model.userFactors, numbered("p", k))],
    },
    { name: "films", columns: films },
    errors,
  ];
}
