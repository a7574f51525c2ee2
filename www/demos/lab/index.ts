import { defineDemo } from "../../shell/kit.ts";
import { narrate } from "./narrate.ts";
import { options } from "./options.ts";
import { controls, layout, panels } from "./panels.ts";
import { presets } from "./presets.ts";
import { recipes, results } from "./results.ts";
import { compute, leadingFit } from "./scene.ts";

export default defineDemo({
  chapter: "lab",
  title: { en: "The lab: your data, start to finish", zh: "实验室：从头到尾分析你的数据" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ runs }) => leadingFit(runs).next,
  formula: () => null,
  controls,
  results,
  recipes,
  layout,
  panels,
  scalesOwnData: true,
  invitesOwnData: true,
  pace: 2,
});
