// Raw red, green and blue, because image decoders differ in how they treat colour.
import type { Credit, DataSet } from "./data-set.ts";
import { readIdx } from "./formats.ts";

export interface Photo {
  width: number;
  height: number;
  /** One pixel a row, line by line. */
  pixels: { values: Uint8Array; cols: 3 };
}

const credit: Credit = {
  name: { en: "Photographs", zh: "照片" },
  source: {
    en: "The astronaut Eileen Collins, by NASA; coffee, by Rachel Michetti; a cat, by Stefan van der Walt. Taken from scikit-image, cropped and reduced to 300 × 200 pixels.",
    zh: "宇航员 Eileen Collins（NASA 摄）；咖啡（Rachel Michetti 摄）；猫（Stefan van der Walt 摄）。取自 scikit-image，经裁剪并缩小为 300 × 200 像素。",
  },
  terms: {
    en: "Public domain (astronaut); CC0 (coffee and cat).",
    zh: "公有领域（宇航员）；CC0（咖啡和猫）。",
  },
};

function readPhoto(bytes: Uint8Array): Photo {
  const { values, shape } = readIdx(bytes);
  return { height: shape[0], width: shape[1], pixels: { values, cols: 3 } };
}

function photo(title: DataSet["title"], file: string): DataSet<Photo> {
  return { title, credit, load: async (engine) => engine.memo(readPhoto, await engine.file(file)) };
}

export const astronaut = photo({ en: "Astronaut", zh: "宇航员" }, "photos/astronaut-idx3-ubyte.gz");
export const coffee = photo({ en: "Coffee", zh: "咖啡" }, "photos/coffee-idx3-ubyte.gz");
export const cat = photo({ en: "Cat", zh: "猫" }, "photos/cat-idx3-ubyte.gz");
