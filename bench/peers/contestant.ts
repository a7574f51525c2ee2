// Times one job with the package or, given their folder, with a browser peer. Each is handed its
// input in the form that it takes, before the clock starts.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Package from "../../www/engine/index.ts";
import { type Job, type Method, type Outcome, rowsOf, valuesOf } from "./job.ts";

type Solvers = Record<Method, () => ArrayLike<number> | Promise<ArrayLike<number>>>;

const job: Job = JSON.parse(readFileSync(0, "utf8"));
const { k, cols, rounds, start } = job;
const values = valuesOf(job);
const mixture = {
  weights: start.map(() => 1 / k),
  means: start,
  covariances: start.map(() => rowsOf([1, 0, 0, 1], 2)),
};
const importFile = (path: string) => import(pathToFileURL(resolve(path)).href);

async function ours(): Promise<Solvers> {
  const { init, KMeans, Gmm, Pca, Hac }: typeof Package = await importFile("dist/package/index.js");
  await init();
  const data = { values, cols };
  const end = <State>(run: { run(): State; free(): void }) => {
    const state = run.run();
    run.free();
    return state;
  };
  return {
    kmeans: () => end(new KMeans(data, { k, init: start, maxIter: rounds })).centers,
    gmm: () => end(new Gmm(data, { k, init: mixture, tol: 0, maxIter: rounds })).means,
    pca: () => end(new Pca(data, { components: k })).components ?? [],
    ward: () => end(new Hac(data, { linkage: "ward" })).merges.filter((_, at) => at % 4 === 2),
  };
}

async function peers(folder: string): Promise<Solvers> {
  const load = (name: string) => importFile(createRequire(join(folder, "/")).resolve(name));
  // kmeans-wasm is published for bundlers, so its module is joined to its glue here.
  const glue = await load("kmeans-wasm/kmeans_wasm_bg.js");
  const wasm = readFileSync(join(folder, "node_modules/kmeans-wasm/kmeans_wasm_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(wasm, { "./kmeans_wasm_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  const names = ["gaussian-mixture-model", "@saehrimnir/druidjs", "ml-hclust"];
  const [gmm, druid, { agnes }] = await Promise.all(names.map(load));
  const rows = rowsOf(values, cols);
  return {
    kmeans: () =>
      values instanceof Uint8Array && cols === 3
        ? glue.kmeans_rgb(values, k, rounds)
        : glue.kmeans(rows, k, rounds).centroids.flat(),
    gmm() {
      const model = new (gmm.default.default ?? gmm.default)({
        ...mixture,
        bufferSize: rows.length,
      });
      for (const row of rows) model.addPoint(row);
      model.runEM(rounds);
      return model.means.flat();
    },
    pca: () => druid.default.PCA.principal_components(rows, { d: k }).transpose().values,
    ward() {
      const heights: number[] = [];
      agnes(rows, { method: "ward2" }).traverse((node: { isLeaf: boolean; height: number }) => {
        if (!node.isLeaf) heights.push(node.height);
      });
      return heights.sort((a, b) => a - b);
    },
  };
}

const solve = (await (process.argv[2] ? peers(process.argv[2]) : ours()))[job.method];
const peak = () => process.resourceUsage().maxRSS * 1024;
const [before, times] = [peak(), [] as number[]];
let result: ArrayLike<number> = [];
while (times.length < job.runs && times.reduce((sum, time) => sum + time, 0) < job.patience) {
  const began = performance.now();
  result = await solve();
  times.push(performance.now() - began);
}
console.log(
  JSON.stringify({ times, memory: peak() - before, result: Array.from(result) } satisfies Outcome),
);
