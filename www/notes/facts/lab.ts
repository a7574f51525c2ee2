import { wine } from "../../data/classics.ts";
import lab from "../../demos/lab/index.ts";
import { options } from "../../demos/lab/options.ts";
import { reducers } from "../../demos/lab/reducers/index.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import { MOST_CELLS, MOST_FILE_BYTES } from "../../table/limits.ts";
import type { Facts } from "../types.ts";

const facts: Facts = async ({ scene, engine }) => {
  const indices = async (preset: string) =>
    (await scene(lab, `preset=${preset}`)).state.runs.map((run) => fixed(run.adjustedRand));
  const [unscaled, standardized] = await indices("scaling");
  const [irisKMeans, irisMixture] = await indices("shapes");
  const [ringsPca, ringsKernel] = await indices("kernel");
  const [winePca, wineLda] = await indices("supervised");
  const [unscaledPca, unscaledFactors] = await indices("factors");
  const { shares } = await (
    await engine.open("ColumnSummary", (await wine.load(engine)).data)
  ).end();
  const { control } = options.sample;
  return {
    unscaled,
    standardized,
    irisKMeans,
    irisMixture,
    ringsPca,
    ringsKernel,
    winePca,
    wineLda,
    unscaledPca,
    unscaledFactors,
    pairRows: short(reducers.mds.mostRows),
    proline: percent(Math.max(...shares)),
    starts: options.starts.default,
    sample: short(options.sample.default),
    mostSample: control.kind === "slider" ? short(control.max) : "",
    megabytes: MOST_FILE_BYTES / 1e6,
    cells: short(MOST_CELLS),
  };
};

export default facts;
