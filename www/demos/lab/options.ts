import {
  choice,
  fill,
  integer,
  type Option,
  type OptionValues,
  optional,
  seed,
  toggle,
} from "../../shell/kit.ts";
import { EDITS, editOptions } from "../shared/points.ts";
import { methods } from "./methods/index.ts";
import {
  inSetup,
  MOST_CLUSTERS,
  methodParameters,
  parameters,
  reducerParameters,
} from "./parameters.ts";
import { reducers } from "./reducers/index.ts";
import { sources } from "./subject.ts";
import { views } from "./views/index.ts";

const strings = {
  second: { en: "{{name}} (B)", zh: "{{name}}（B）" },
  auto: { en: "automatic", zh: "自动" },
  axes: {
    en: "auto, row, or a numbered column or component, such as column-3 or component-1",
    zh: "auto、row，或带编号的列或分量，例如 column-3、component-1",
  },
};

/** One run's choices. The second run has each again, with a `B` after its name. */
const runOptions = {
  standardize: toggle({ label: { en: "Standardise", zh: "标准化" }, default: true, ...inSetup }),
  reduce: choice({
    label: { en: "Reduce", zh: "降维" },
    choices: reducers,
    default: "pca",
    ...inSetup,
  }),
  method: choice({
    label: { en: "Method", zh: "方法" },
    choices: methods,
    default: "kmeans",
    ...inSetup,
  }),
  ...parameters,
  cluster: optional(
    integer({
      label: { en: "Selected cluster", zh: "选中的簇" },
      default: 1,
      min: 1,
      max: MOST_CLUSTERS,
      onChange: "keep",
      resets: ["page"],
    }),
  ),
};

type RunTable = typeof runOptions;
export type RunOptions = OptionValues<RunTable>;
export type RunOption = keyof RunTable;

/** The controls above each run, in order. */
export const SETUP = [
  ...["standardize", "reduce", ...Object.keys(reducerParameters)],
  ...["method", ...Object.keys(methodParameters)],
] as RunOption[];

export const RUN_OPTIONS = Object.keys(runOptions) as RunOption[];

const secondOptions = Object.fromEntries(
  Object.entries(runOptions).map(([key, option]) => {
    const label = fill(strings.second, { name: [option.label] });
    const resets = option.resets?.map((name) => (name in runOptions ? `${name}B` : name));
    return [`${key}B`, { ...option, label, resets }];
  }),
) as { [Key in RunOption as `${Key}B`]: RunTable[Key] };

/** Its menu is filled with the data's own columns, scene by scene. */
function axis(label: string): Option<string> {
  const option = choice({ label, choices: { auto: strings.auto }, default: "auto" });
  return {
    ...option,
    type: "text",
    place: "none",
    onChange: "keep",
    expected: strings.axes,
    parse: (text) => /^(auto|row|(column|component)-[1-9]\d*)$/.exec(text.trim())?.[0],
  };
}

const looking = { place: "none", onChange: "keep" } as const;
const counted = { default: 1, min: 1, max: 1e8, ...looking };
const selection = ["row", "cluster", "clusterB", "page"];

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "wine",
    place: "toolbar",
    resets: ["x", "y", ...selection, ...EDITS],
  }),
  compare: toggle({
    label: { en: "Two runs", zh: "对比两次运行" },
    default: false,
    place: "toolbar",
    onChange: "end",
    resets: ["clusterB"],
  }),
  ...runOptions,
  ...secondOptions,
  methodB: { ...secondOptions.methodB, default: "gmm" } as RunTable["method"],
  view: choice({
    label: { en: "View", zh: "视图" },
    choices: views,
    default: "components",
    buttons: true,
    ...looking,
  }),
  x: axis("$x$"),
  y: axis("$y$"),
  color: choice({
    label: { en: "Colour by", zh: "着色依据" },
    choices: {
      result: { en: "By result", zh: "按结果着色" },
      label: { en: "By label", zh: "按标签着色" },
    },
    default: "result",
    buttons: true,
    ...looking,
  }),
  /** Counted from 1, as the table shows them. */
  row: optional(
    integer({ label: { en: "Selected row", zh: "选中的行" }, ...counted, resets: ["page"] }),
  ),
  /** By default, the page with the selected row. */
  page: optional(integer({ label: { en: "Page of the table", zh: "表格的页码" }, ...counted })),
  sample: integer({
    label: { en: "Rows in the sample", zh: "样本行数" },
    default: 3000,
    min: 100,
    max: 10_000,
    log: true,
    onChange: "keep",
  }),
  sampleSeed: seed({ label: { en: "Sample’s seed", zh: "抽样种子" }, onChange: "keep" }),
  ...editOptions,
  tool: { ...editOptions.tool, default: "paint", place: "toolbar" } as typeof editOptions.tool,
};

export type Options = OptionValues<typeof options>;
