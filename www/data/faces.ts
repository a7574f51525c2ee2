// Photographs of faces.
import type { DataSet } from "./data-set.ts";
import { fromIdx, type Pictures } from "./pictures.ts";

export const faces: DataSet<Pictures> = {
  title: { en: "Faces", zh: "人脸" },
  credit: {
    name: { en: "The ORL database of faces", zh: "ORL 人脸数据库" },
    source: {
      en: "AT&T Laboratories Cambridge; Samaria and Harter (1994). We use 398 of the 400 photographs, halved to 46 × 56 pixels.",
      zh: "AT&T 剑桥实验室；Samaria 与 Harter（1994）。我们使用 400 张照片中的 398 张，边长缩小一半，为 46 × 56 像素。",
    },
    terms: { en: "No formal licence; credit is asked.", zh: "没有正式许可，要求注明出处。" },
  },
  load: fromIdx("faces/orl-images-idx3-ubyte.gz", "faces/orl-labels-idx1-ubyte.gz", "grey"),
};
