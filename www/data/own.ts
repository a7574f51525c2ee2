// The reader's own data as a data set. A demo offers it by listing one of these as its source `own`.
import { onceForEach } from "../common/remember.ts";
import { type Engine, verbatim } from "../shell/kit.ts";
import type { OwnPictures, OwnTable, PictureNeeds, TableNeeds } from "../table/own.ts";
import type { DataSet, Points } from "./data-set.ts";

const title = { en: "Your data", zh: "你的数据" };
/** The engine remembers arrays by identity, so one import must always give the same ones. */
const pointsOf = onceForEach(toPoints);

/** The shell has checked the data against `needs` before a demo sees it. */
export function ownPoints(needs: Omit<TableNeeds, "kind">): DataSet {
  return {
    title,
    measured: true,
    needs: { kind: "table", ...needs },
    load: async (engine: Engine) => pointsOf(engine.own as OwnTable),
  };
}

export function ownPictures<Loaded>(
  needs: Omit<PictureNeeds, "kind">,
  convert: (pictures: OwnPictures) => Loaded,
): DataSet<Loaded> {
  const converted = onceForEach(convert);
  return {
    title,
    needs: { kind: "pictures", ...needs },
    load: async (engine: Engine) => converted(engine.own as OwnPictures),
  };
}

function toPoints({ columns, values, labels, classColumn }: OwnTable): Points {
  const points = { data: { values, cols: columns.length }, columns: columns.map(verbatim) };
  if (classColumn === null) return points;
  const known = labels[classColumn].values;
  const numbers = new Map([...new Set(known)].map((name, k) => [name, k]));
  return {
    ...points,
    labels: new Int32Array(known.length).map((_, i) => numbers.get(known[i]) ?? 0),
    classes: [...numbers.keys()].map(verbatim),
  };
}
