import type kernelPca from "../../demos/kernel-pca/index.ts";
import { challenge, fill, known } from "../kit/index.ts";

const strings = {
  notFirst: {
    en: "This is not the first component. Step back to it, then check.",
    zh: "这不是第一个成分。请退回第一个再检查。",
  },
  missed: {
    en: "The first component still misplaces {{count}} {{count|point|points}}.",
    zh: "第一个成分仍使 {{count}} 个点错位。",
  },
  met: {
    en: "At this width, similarity passes along each moon from neighbour to neighbour, but not across the gap.",
    zh: "在这个宽度下，相似性能沿着每个月牙在近邻之间传递，却跨不过间隙。",
  },
};

export const width = challenge<typeof kernelPca>({
  title: { en: "Pull the moons apart", zh: "把双月分开" },
  demo: "kernel-pca",
  question: {
    en: "Find a width at which the **first** component misplaces **fewer than 10** points.",
    zh: "请找一个宽度，使**第一个**成分错位的点**少于 10 个**。",
  },
  start: "source=moons&sigma=3",
  free: ["sigma", "probe"],
  judge({ state }) {
    if (state.step > 0) return { met: false, says: strings.notFirst };
    const count = known(state.mistaken);
    return { met: count < 10, says: count < 10 ? strings.met : fill(strings.missed, { count }) };
  },
  hints: [
    {
      en: "Drag the star onto a moon. Does its dashed circle reach the other one?",
      zh: "把星形点拖到一个月牙上。它的虚线圆够得着另一个月牙吗？",
    },
    {
      en: "The width must be well below the gap, but above the spacing of the points.",
      zh: "宽度要远小于两个月牙的间隙，但要大于点与点的间距。",
    },
  ],
  solution: "sigma=0.4&step=0",
});
