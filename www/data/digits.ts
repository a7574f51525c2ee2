// Handwritten digits.
import type { DataSet } from "./data-set.ts";
import { fromIdx, type Pictures } from "./pictures.ts";

export const digits: DataSet<Pictures> = {
  title: { en: "Digits", zh: "手写数字" },
  credit: {
    name: { en: "MNIST handwritten digits", zh: "MNIST 手写数字" },
    source: {
      en: "LeCun, Cortes and Burges. The 10,000 digits of the test set, 28 × 28 pixels each.",
      zh: "LeCun、Cortes 与 Burges。测试集中的 10,000 个数字，每个 28 × 28 像素。",
    },
    terms: { en: "CC BY-SA 3.0", zh: "CC BY-SA 3.0" },
  },
  load: fromIdx("mnist/t10k-images-idx3-ubyte.gz", "mnist/t10k-labels-idx1-ubyte.gz", "ink"),
};
