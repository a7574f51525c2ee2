import { percent } from "../../../plot/format.ts";
import { choice, number, type OptionValues, rows, toggle } from "../../../shell/kit.ts";
import { scoreOptions } from "../scores.ts";

export const eigenOptions = {
  view: choice({
    label: { en: "View", zh: "视图" },
    choices: {
      rebuild: { en: "Rebuild", zh: "重构" },
      variance: { en: "Variance", zh: "方差" },
      map: { en: "Map", zh: "地图" },
    },
    default: "rebuild",
    buttons: true,
    place: "toolbar",
    onChange: "keep",
  }),
  share: number({
    label: { en: "Target variance", zh: "目标方差" },
    default: 0.95,
    min: 0.1,
    max: 0.99,
    step: 0.01,
    show: (share) => percent(share, 0),
    place: "none",
    onChange: "keep",
  }),
  /** Without one, the ring stands on the picture's own first two scores. */
  spot: rows({
    label: { en: "Spot on the map", zh: "地图上的位置" },
    cols: 2,
    most: 1,
    onChange: "keep",
  }),
  atlas: toggle({
    label: { en: "Decode a grid of spots", zh: "解码整个网格" },
    default: false,
    place: "none",
    onChange: "keep",
  }),
  ...scoreOptions,
};

export type EigenOptions = OptionValues<typeof eigenOptions>;

/** For an option that changes the picture: edits belong to the old one, but k stays. */
export const newPicture = { onChange: "keep", resets: ["scores", "spot"] } as const;
