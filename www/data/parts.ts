// Data whose parts are known, for NMF.
import { type DataSet, typed } from "./data-set.ts";
import type { Pictures } from "./pictures.ts";

/** The seven bars of a display, each pixel marked with its bar's letter. */
const DISPLAY = [
  ".........",
  "..aaaaa..",
  ".f.....b.",
  ".f.....b.",
  ".f.....b.",
  "..ggggg..",
  ".e.....c.",
  ".e.....c.",
  ".e.....c.",
  "..ddddd..",
  ".........",
];
const LIT = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg".split(" ");

function display(): Pictures {
  const pixels = [...DISPLAY.join("")];
  const values = LIT.flatMap((bars) => pixels.map((bar) => (bars.includes(bar) ? 255 : 0)));
  return {
    data: { values: Uint8Array.from(values), cols: pixels.length },
    labels: Uint8Array.from(LIT.keys()),
    width: DISPLAY[0].length,
    height: DISPLAY.length,
    tone: "ink",
  };
}

export const segments: DataSet<Pictures> = {
  title: { en: "Clock digits", zh: "数码管数字" },
  load: async (engine) => engine.memo(display),
};

export const threePoints = typed({ en: "Three points", zh: "三个点" }, [
  [9, 0],
  [0, 9],
  [6, 6],
]);

export const wedge = typed({ en: "A wedge", zh: "楔形" }, [
  [8, 4],
  [4, 8],
  [7, 7],
  [4, 3],
  [3, 5],
]);
