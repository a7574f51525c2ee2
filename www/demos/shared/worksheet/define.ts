// A worksheet is a demo whose `work` turns the typed points into a page.
import {
  type Column,
  type Demo,
  type Engine,
  type Input,
  type OptionValues,
  type Phrase,
  plainText,
  type Recipe,
  type SceneBasics,
  type Sheet,
  type Table,
} from "../../../shell/kit.ts";
import { numbered } from "../sheets.ts";
import { type commonOptions, readRows } from "./given.ts";
import { showPage } from "./html.ts";
import type { Grid, GridColumn, Page } from "./page.ts";
import { Mistake } from "./parse.ts";
import { drawDendrogram, drawPicture, type PictureView } from "./picture.ts";
import { strings } from "./strings.ts";
import { Writer } from "./writer.ts";

type Common = ReturnType<typeof commonOptions>;

export interface Task<Options> extends Input<Options> {
  points: number[][];
  /** The chosen point, counted from 0. */
  point: number;
  w: Writer;
}

export interface Solution extends SceneBasics {
  page: Page;
  recipe?(inputs: { data: Table; columns: string[] }, engine: Engine): Recipe | Promise<Recipe>;
}

export interface WorksheetScene extends Solution {
  points: number[][];
  writer: Writer;
  mistake: Phrase | null;
}

interface Worksheet<Declared extends Common>
  extends Pick<Demo<OptionValues<Declared>>, "title" | "presets"> {
  options: Declared;
  mostCols?: number;
  /** Its solutions carry a `recipe`. */
  hasScript?: boolean;
  work(task: Task<OptionValues<Declared>>): Promise<Solution>;
}

async function recipes({ points, recipe }: WorksheetScene, _: unknown, engine: Engine) {
  if (!recipe) return [];
  const data = { values: Float64Array.from(points.flat()), cols: points[0].length };
  return [await recipe({ data, columns: numbered("x", data.cols) }, engine)];
}

export function defineWorksheet<Declared extends Common & Demo["options"]>({
  work,
  mostCols,
  hasScript,
  ...declared
}: Worksheet<Declared>): Demo<OptionValues<Declared>, WorksheetScene> {
  const boxes = Object.entries(declared.options).filter(
    ([, { control }]) => control.kind === "lines",
  );
  return {
    ...declared,
    chapter: "by-hand",
    pace: 0.4,
    async compute(input) {
      const { options } = input;
      let points: number[][] = [];
      try {
        points = readRows(strings.points, options.points, { mostCols });
        const point = Math.min(options.point, points.length) - 1;
        const writer = new Writer(options.digits, points);
        const solution = await work({ ...input, points, point, w: writer });
        return { ...solution, points, writer, mistake: null };
      } catch (thrown) {
        // Throwing would put the last good text back, and two boxes can only be changed one at a time.
        if (thrown instanceof Mistake) return waiting(thrown.phrase, points);
        throw thrown;
      }
    },
    narrate: ({ page }) => page.narration,
    nextMove: ({ page }) => page.next,
    results: ({ page }) => page.grids.map(sheetOf),
    ...(hasScript && { recipes }),
    layout: layoutOf,
    panels: {
      given: { controls: boxes.map(([key]) => key) },
      picture: {
        label: strings.picture,
        draw: (pen, view) => drawPicture(pen, view as PictureView),
      },
      tree: {
        label: { en: "Dendrogram", zh: "树状图" },
        draw: (pen, view) => drawDendrogram(pen, view as PictureView),
      },
      work: {
        content: ({ scene, options, set }) => [
          {
            render: (holder, language) =>
              showPage(holder, language, { ...scene, show: options.show }, (option, value) =>
                set({ [option]: value } as never),
              ),
          },
        ],
      },
    },
  };
}

function layoutOf({ points, page: { picture } }: WorksheetScene) {
  const columns = "/ minmax(190px, 1fr) minmax(0, 2.9fr)";
  if (points.length === 0)
    return { wide: `"given work" 1fr ${columns}`, narrow: `"given" "work" / 1fr` };
  const isFlat = points[0].length === 1 && !picture.curves;
  const rest = picture.tree ? `"tree work" minmax(0, 260px) ". work" 1fr` : `". work" 1fr`;
  // A number line wants width, and a plane wants height.
  const wide = isFlat
    ? `"given picture" minmax(130px, auto) ${picture.tree ? rest : `"work work" minmax(0, 1fr)`}`
    : `"given work" auto "picture work" minmax(0, 270px) ${rest}`;
  return {
    wide: `${wide} ${columns}`,
    narrow: `"given" "picture" ${isFlat ? 110 : 180}px "work" ${picture.tree ? `"tree" 130px` : ""} / minmax(0, 1fr)`,
  };
}

/** The points stay in the picture if the mistake is in another box. */
function waiting(mistake: Phrase, points: number[][]): WorksheetScene {
  const notices = [{ code: "bad-input", message: plainText([mistake], "en") }];
  return {
    state: { step: 0, phase: "start", stop: null, notices },
    last: 0,
    page: { narration: strings.waiting, next: strings.next, workings: [], grids: [], picture: {} },
    points,
    writer: new Writer(4, []),
    mistake,
  };
}

function sheetOf({ name, columns }: Grid): Sheet {
  return { name, columns: columns.flatMap(exported) };
}

/** A column of points becomes one for each coordinate. */
function exported({ name, cells }: GridColumn): Column[] {
  const [first] = cells;
  if (!Array.isArray(first))
    return [[name, cells.map((cell) => (cell ?? Number.NaN) as number | string)]];
  return numbered(name, first.length).map((part, j) => [
    part,
    cells.map((cell) => (cell as number[])[j]),
  ]);
}
