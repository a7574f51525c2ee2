import { factorAnalysis } from "./factor-analysis.ts";
import { ica } from "./ica.ts";
import { kernelPca } from "./kernel-pca.ts";
import { lda } from "./lda.ts";
import { mds } from "./mds.ts";
import { nmf } from "./nmf.ts";
import { pca } from "./pca.ts";
import { ppca } from "./ppca.ts";
import type { Reducer } from "./reducer.ts";
import { sparsePca } from "./sparse-pca.ts";

export const reducers = {
  none: { title: { en: "All columns", zh: "不降维" } },
  pca,
  lda,
  "kernel-pca": kernelPca,
  "sparse-pca": sparsePca,
  mds,
  ica,
  nmf,
  ppca,
  "factor-analysis": factorAnalysis,
};

export function reducerOf({ reduce }: { reduce: keyof typeof reducers }): Reducer | null {
  return reduce === "none" ? null : reducers[reduce];
}
