// Points in the plane that the reader can drag and paint: their options, loading and input.
import type { DataSet, Points } from "../../data/data-set.ts";
import { drawFrame, type Frame, type FrameOptions, type Range } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import {
  choice,
  type Engine,
  fill,
  integer,
  type OptionValues,
  optional,
  problem,
  rows,
  type Table,
  toggle,
  type View,
} from "../../shell/kit.ts";
import { withoutUnit } from "./columns.ts";
import { rangesOf } from "./flat.ts";

const strings = {
  point: { en: "Point {{i}}", zh: "第 {{i}} 个点" },
  paintArea: { en: "Paint points", zh: "绘制数据点" },
  standardized: { en: "{{name}} (standardised)", zh: "{{name}}（已标准化）" },
  noSuchRow: {
    en: "“moved” names row {{row}}, but the data has {{n}} rows, counted from 0.",
    zh: "“moved”指定了第 {{row}} 行，但数据只有 {{n}} 行（从 0 数起）。",
  },
};

const MOST_EDITS = 20_000;

export const editOptions = {
  tool: choice({
    label: { en: "Tool", zh: "工具" },
    choices: { move: { en: "Move", zh: "移动" }, paint: { en: "Paint", zh: "绘制" } },
    default: "move",
    buttons: true,
    onChange: "keep",
  }),
  /** Row number, x and y, in the units shown. */
  moved: rows({ label: { en: "Moved points", zh: "移动过的点" }, cols: 3, most: MOST_EDITS }),
  painted: rows({ label: { en: "Painted points", zh: "绘制的点" }, cols: 2, most: MOST_EDITS }),
};

/** What a change of data should reset. */
export const EDITS = ["moved", "painted"];

/** Has an effect only on `measured` data sets. */
export function standardizeOption(resets: readonly string[], byDefault = true) {
  return toggle({ label: { en: "Standardise", zh: "标准化" }, default: byDefault, resets });
}

type Edits = OptionValues<typeof editOptions>;

/** The row that the reader has clicked. */
export const probeOption = optional(
  integer({
    label: { en: "Selected point", zh: "选中的点" },
    default: 0,
    min: 0,
    max: 1e6,
    onChange: "keep",
  }),
);

export interface PlanePoints extends Points {
  /** Of the data as loaded, so that the axes hold still under an edit. */
  ranges: readonly [Range, Range];
  standardized: boolean;
}

/** Only measurements are standardised: made-up data means what it says. */
export async function loadScaled(engine: Engine, set: DataSet, standardize: boolean) {
  const points = await set.load(engine);
  const standardized = standardize && set.measured === true;
  const { data } = standardized ? await engine.call("standardize", points.data) : points;
  return { ...points, data, standardized };
}

/** A two-column data set, standardised if asked, then edited. */
export async function loadPoints(
  engine: Engine,
  set: DataSet,
  { standardize = false, moved = [], painted = [] }: Partial<Edits & { standardize: boolean }>,
): Promise<PlanePoints> {
  const { data, ...points } = await loadScaled(engine, set, standardize);
  const ranges = engine.memo(windowOf, data);
  return { ...points, data: engine.memo(edited, data, moved, painted), ranges };
}

function windowOf({ values }: Table): [Range, Range] {
  if (values.length === 0)
    return [
      [-4, 4],
      [-3, 3],
    ];
  return rangesOf(values, values.length <= 24 ? 0.16 : 0.08);
}

function edited(data: Table, moved: number[][], painted: number[][]): Table {
  if (moved.length + painted.length === 0) return data;
  const values = new Float64Array(data.values.length + 2 * painted.length);
  values.set(data.values);
  values.set(painted.flat(), data.values.length);
  const n = values.length / 2;
  for (const [row, x, y] of moved) {
    if (!Number.isInteger(row) || row < 0 || row >= n) {
      throw problem("bad-option", fill(strings.noSuchRow, { row, n }));
    }
    values.set([x, y], 2 * row);
  }
  return { values, cols: 2 };
}

/** Labelled axes for these points, with equal scales unless `more` says otherwise. */
export function drawPlane(
  pen: Pen,
  { say }: Pick<View<never, never>, "say">,
  { ranges, columns, standardized }: PlanePoints,
  more: Partial<FrameOptions> = {},
): Frame {
  const [x, y] = ranges.map((range, j) => {
    return {
      range,
      label: standardized
        ? say(strings.standardized, { name: withoutUnit(say(columns[j])) })
        : say(columns[j]),
    };
  });
  return drawFrame(pen, { x, y, equal: true, grid: "both", ...more });
}

export interface Editing<Options> {
  /** Set with every edit: the parameters on screen, from which the new run starts. */
  also?: Partial<Options>;
  step?: number | "keep" | "end";
  click?(row: number): void;
}

/** Pixels of stroke for each painted point, and how far from the stroke one may land. */
const [SPACING, SPRAY] = [7, 13];

/** Lets the reader drag or paint points, by the current tool. Declare other handles after this. */
export function editPoints<Options extends Edits>(
  frame: Frame,
  view: Pick<View<Options, never>, "options" | "say" | "set">,
  data: Table,
  { also, step, click }: Editing<Options> = {},
): void {
  const edit = (change: (latest: Options) => Partial<Edits>) =>
    view.set((latest) => ({ ...also, ...change(latest) }) as Partial<Options>, step);

  if (view.options.tool === "move") {
    frame.pen.handles({
      id: "points",
      count: data.values.length / 2,
      at: (i) => frame.row(data.values, i),
      label: (i) => view.say(strings.point, { i: i + 1 }),
      radius: data.values.length <= 60 ? 13 : 7,
      drag: ({ index, at }) =>
        edit(({ moved }) => ({
          moved: [...moved.filter(([row]) => row !== index), [index, ...frame.invert(at)]],
        })),
      click: click && (({ index }) => click(index)),
    });
    return;
  }

  const paint = (points: number[][]) =>
    edit(({ painted }) => ({ painted: [...painted, ...points].slice(0, MOST_EDITS) }));
  frame.pen.area({
    id: "paint",
    box: frame.box,
    label: view.say(strings.paintArea),
    cursor: "crosshair",
    click: ({ at }) => paint([frame.invert(at)]),
    drag({ at, from }) {
      const count = Math.floor(
        Math.hypot(at[0] - from[0], at[1] - from[1]) / SPACING + Math.random(),
      );
      const jitter = () => SPRAY * (Math.random() + Math.random() - 1);
      const sprayed = Array.from({ length: count }, (_, i) => {
        const along = (j: 0 | 1) => from[j] + ((i + 1) / count) * (at[j] - from[j]) + jitter();
        return frame.invert([along(0), along(1)]);
      });
      if (count > 0) paint(sprayed);
    },
  });
}
