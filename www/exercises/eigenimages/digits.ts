import type eigenDigits from "../../demos/eigen-digits/index.ts";
import type denoise from "../../demos/pca-denoise/index.ts";
import type { EigenScene } from "../../demos/shared/eigen/scene.ts";
import { challenge, fill, num, prediction } from "../kit/index.ts";

function needsBetween(low: number, high: number) {
  return (after: EigenScene, before: EigenScene) => {
    const ratio = after.state.needed / before.state.needed;
    return ratio >= low && ratio < high;
  };
}

const strings = {
  needed: {
    en: "The 1s need {{ones}} components, against {{all}}. The count follows the ways in which pictures vary, not how many there are. A 1 can lean, thicken and bend, and since pixels follow none of these in a straight line, each costs several components.",
    zh: "只看 1 需要 {{ones}} 个主成分，全部数字则需要 {{all}} 个。个数取决于图片有多少种变化方式，而不是图片有多少张。1 可以倾斜、变粗、弯曲，而像素随这些变化都不是线性的，所以每种变化都要花掉好几个主成分。",
  },
  rules: {
    en: "Keep $k$ at 100 or more, and $\\tau$ at 5 or more.",
    zh: "请保持 $k$ 不小于 100，$\\tau$ 不小于 5。",
  },
  errors: {
    en: "A pixel’s mean squared error is {{noisy}} in the noisy picture, and {{cleaned}} after PCA.",
    zh: "带噪图片中每个像素的均方误差是 {{noisy}}，经过 PCA 后是 {{cleaned}}。",
  },
  why: {
    en: "Dropping a component removes $\\tau^2$ of noise and $z_j^2$ of picture. With faint noise, that is a bad trade.",
    zh: "丢掉一个主成分，会去掉 $\\tau^2$ 的噪声和 $z_j^2$ 的图像。噪声很弱时，这笔交易得不偿失。",
  },
};

export const onlyOnes = prediction<typeof eigenDigits>({
  title: { en: "Only the 1s", zh: "只看数字 1" },
  demo: "eigen-digits",
  question: {
    en: "The figure shows how many components keep 95% of the variance of all ten digits. We now fit PCA to the 1s alone, about a tenth of the pictures. How many will keep 95% of theirs?",
    zh: "图中显示了保留全部十种数字 95% 的方差需要多少个主成分。现在只对数字 1（约占图片的十分之一）做 PCA，保留它们 95% 的方差需要多少个？",
  },
  start: "preset=ninety-five",
  change: "digit=1&step=0",
  until: ({ state }) => state.needed,
  choices: {
    tenth: {
      label: { en: "About a tenth as many.", zh: "大约是原来的十分之一。" },
      holds: needsBetween(0, 0.2),
    },
    third: {
      label: { en: "Between a quarter and a half as many.", zh: "原来的四分之一到一半。" },
      holds: needsBetween(0.25, 0.5),
    },
    same: {
      label: { en: "About as many: the pixels are the same.", zh: "差不多一样多：像素数没有变。" },
      holds: needsBetween(0.75, 1.25),
    },
  },
  explain: (after, before) =>
    fill(strings.needed, { ones: after.state.needed, all: before.state.needed }),
});

export const denoisingHarms = challenge<typeof denoise>({
  title: { en: "When denoising does harm", zh: "去噪何时适得其反" },
  demo: "pca-denoise",
  question: {
    en: "Here PCA brings a noisy digit much closer to the clean one. Keeping **at least 100 components** and some noise ($\\tau$ of 5 or more), make the denoised picture **worse than the noisy one**.",
    zh: "图中 PCA 让带噪的数字大大接近了原图。请在保留**至少 100 个主成分**、且仍有噪声（$\\tau$ 不小于 5）的前提下，让去噪后的图片**比带噪图片还差**。",
  },
  start: "noise=60&k=120&step=end",
  free: ["noise", "k", "sample", "seed"],
  judge({ state: { k, error, noisyError } }, { noise }) {
    if (k < 100 || noise < 5) return { met: false, says: strings.rules };
    const met = error > noisyError;
    const errors = fill(strings.errors, { noisy: num(noisyError), cleaned: num(error) });
    return { met, says: [errors, met ? strings.why : ""] };
  },
  hints: [
    {
      en: "The error has two parts: picture lost and noise kept. Which of them does not depend on $\\tau$?",
      zh: "误差有两部分：丢掉的图像和留下的噪声。哪一部分与 $\\tau$ 无关？",
    },
    {
      en: "The noisy picture’s error is about $\\tau^2$. Bring that below the part that is lost.",
      zh: "带噪图片的误差约为 $\\tau^2$。把它降到丢掉的那部分以下。",
    },
  ],
  solution: "noise=8",
});
