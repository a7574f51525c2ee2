import type autoencoder from "../../demos/autoencoder/index.ts";
import type { Scene } from "../../demos/autoencoder/scene.ts";
import { fill, num, prediction } from "../kit/index.ts";

const ratio = ({ state }: Scene) => state.error / state.pcaError;

const because = {
  en: "The error ends at {{error}}, against PCA’s {{pca}}. With one tanh unit, every reconstruction is $b + w \\tanh(\\dots)$: a point on one straight line. No line beats PCA’s, and it takes two units to bend.",
  zh: "误差最终为 {{error}}，而 PCA 的是 {{pca}}。只有一个 tanh 单元时，每个重构都形如 $b + w \\tanh(\\dots)$，都落在同一条直线上。没有哪条直线胜得过 PCA 的直线，要弯曲至少需要两个单元。",
};

export const floor = prediction<typeof autoencoder>({
  title: { en: "One tanh unit", zh: "一个 tanh 单元" },
  demo: "autoencoder",
  question: {
    en: "With six tanh units on each side of the code, this network bends along the arch. We now train it with **one** tanh unit on each side. Where will its error end?",
    zh: "编码两侧各有六个 tanh 单元时，这个网络能顺着拱形弯曲。现在两侧各只留**一个** tanh 单元，重新训练。误差最终会是多少？",
  },
  start: "preset=bent&step=end",
  change: "units=1&step=0",
  until: "end",
  choices: {
    same: {
      label: { en: "About as low as now.", zh: "和现在差不多低。" },
      holds: (after, before) => ratio(after) < 2 * ratio(before),
    },
    between: {
      label: {
        en: "Higher, but below PCA’s: it still bends a little.",
        zh: "更高，但仍低于 PCA：它还能弯一点。",
      },
      holds: (after, before) => ratio(after) >= 2 * ratio(before) && ratio(after) < 1,
    },
    floor: {
      label: { en: "No lower than PCA’s.", zh: "不会低于 PCA 的误差。" },
      holds: (after) => ratio(after) >= 1,
    },
  },
  explain: ({ state }) => fill(because, { error: num(state.error), pca: num(state.pcaError) }),
});
