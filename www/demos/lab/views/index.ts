import { agreement } from "./agreement.ts";
import { chooseK } from "./choose-k.ts";
import { components } from "./components.ts";
import { profiles } from "./profiles.ts";
import { rows } from "./rows.ts";
import { silhouette } from "./silhouette.ts";
import { tree } from "./tree.ts";
import type { LabView } from "./view.ts";

/** The scatter plot has panels of its own, which this view leaves all the room. */
const scatter: LabView = { title: { en: "Scatter", zh: "散点图" }, compute: async () => ({}) };

const fit: LabView = {
  title: { en: "Fit", zh: "拟合" },
  stackedHeight: 260,
  async compute({ run }) {
    const { heading, draw } = run.fit.chart;
    return { content: () => [heading], draw: (pen, { say }) => draw(pen, say) };
  },
};

export const views: Readonly<Record<string, LabView>> = {
  scatter,
  components,
  "choose-k": chooseK,
  fit,
  silhouette,
  tree,
  profiles,
  agreement,
  rows,
};
