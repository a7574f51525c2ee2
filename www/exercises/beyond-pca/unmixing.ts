import type ica from "../../demos/ica/index.ts";
import { fixed } from "../../plot/format.ts";
import { challenge, fill, known } from "../kit/index.ts";

const strings = {
  tooQuiet: {
    en: "A microphone hardly hears one of the sounds. Keep both arrows well away from the axes.",
    zh: "有一支话筒几乎听不到其中一个声音。请让两个箭头都离坐标轴远一些。",
  },
  pcaMatch: { en: "PCA’s worse match is {{match}}.", zh: "PCA 较差的那个吻合度是 {{match}}。" },
  orthogonal: {
    en: "The covariance is $AA^\\top$. Its eigenvectors are the columns of $A$ when those are at right angles, and unequal lengths let PCA tell them apart.",
    zh: "协方差是 $AA^\\top$。当 $A$ 的两列互相垂直时，它们就是特征向量；两列长度不等，PCA 才能把它们区分开。",
  },
};

export const unmixing = challenge<typeof ica>({
  title: { en: "A mixture that PCA can unmix", zh: "PCA 也能分开的混合" },
  demo: "ica",
  question: {
    en: "Drag the two arrows until **PCA alone** matches both sources to better than 0.99. Each microphone must still hear both: keep each arrow at least 15° from both axes.",
    zh: "拖动两个箭头，使得**只用 PCA** 就能让两个声源的吻合度都高于 0.99。每支话筒仍须听到两个声音：每个箭头与两条坐标轴的夹角都至少为 15°。",
  },
  start: "source=tune-drum&step=1",
  free: ["mixing", "closeUp", "angle"],
  judge({ state }, { mixing: [top, bottom] }) {
    const isMixed = top.every((x, j) => Math.abs(Math.sin(2 * Math.atan2(bottom[j], x))) >= 0.5);
    if (!isMixed) return { met: false, says: strings.tooQuiet };
    const met = known(state.pcaMatch) > 0.99;
    const measured = fill(strings.pcaMatch, { match: fixed(state.pcaMatch, 3) });
    return { met, says: [measured, met ? strings.orthogonal : ""] };
  },
  hints: [
    {
      en: "What is the angle between PCA’s two directions?",
      zh: "PCA 的两个方向之间的夹角是多少？",
    },
    {
      en: "Put the arrows at right angles, and make one much longer than the other.",
      zh: "让两个箭头互相垂直，并且一个比另一个长得多。",
    },
  ],
  solution: "mixing=1,-0.4;0.8,0.5&step=1",
});
