// A table too large to draw, for trying the lab at scale without a file.
import type { GenerateOptions } from "../engine/generated/bindings.js";
import type { DataSet } from "./data-set.ts";

const SIZES = [32_000, 26_000, 20_000, 14_000, 8000];
const COLUMNS = Array.from({ length: 20 }, (_, j) => j);

const recipe: GenerateOptions = {
  seed: 21,
  groups: SIZES.map((size, k) => {
    const center = COLUMNS.map((j) => (((k + 1) * (j + 2) * (j + k + 5)) % 11) / 3);
    const spread = COLUMNS.map((i) => COLUMNS.map((j) => (i === j ? 1 + ((j + k) % 3) / 4 : 0)));
    return [size, { blob: { center, spread } }];
  }),
};

export const crowd: DataSet = {
  title: { en: "100,000 rows (synthetic)", zh: "十万行（合成数据）" },
  measured: true,
  async load(engine) {
    const { data, labels } = await engine.heavy.call("generate", recipe);
    return { data, labels, columns: COLUMNS.map((j) => ({ en: `x${j + 1}`, zh: `x${j + 1}` })) };
  },
};
