export const strings = {
  project: {
    en: "**Project.** Rebuilding the noisy picture from {{k}} {{k|component|components}} takes a pixel’s mean squared error, against the clean picture, from {{noisy}} to {{error}}.",
    zh: "**投影。**用 {{k}} 个主成分重构含噪图像，相对于干净图像，像素的均方误差从 {{noisy}} 变为 {{error}}。",
  },
  lost: {
    en: "**Picture lost.** Of the error of {{error}}, {{lost}} is real detail that lies outside the first {{k}} {{k|direction|directions}}. More components make it smaller.",
    zh: "**丢失的图像。**在 {{error}} 的误差中，有 {{lost}} 来自前 {{k}} 个方向之外的真实细节。主成分越多，这部分越小。",
  },
  kept: {
    en: "**Noise kept.** Of the error of {{error}}, {{kept}} is noise inside the kept directions: about $k/d$ of all the noise, with $k = {{k}}$ and $d = {{d}}$. More components make it larger.",
    zh: "**留下的噪声。**在 {{error}} 的误差中，有 {{kept}} 来自落在保留方向之内的噪声，约占全部噪声的 $k/d$，其中 $k = {{k}}$，$d = {{d}}$。主成分越多，这部分越大。",
  },
  sum: {
    en: "**The sum.** The two parts make {{error}} at $k = {{k}}$. For this picture and this noise, $k = {{best}}$ is the bottom of the U, with an error of {{least}}.",
    zh: "**两者之和。**$k = {{k}}$ 时，两部分合计为 {{error}}。对这幅图像和这份噪声，误差在 $k = {{best}}$ 时最小，为 {{least}}。",
  },
  noNoise: {
    en: "**The sum.** Without noise, all of the {{error}} at $k = {{k}}$ is picture lost. There is no U: another component never makes it worse.",
    zh: "**两者之和。**没有噪声，$k = {{k}}$ 时的误差 {{error}} 全部来自丢失的图像。曲线不再是 U 形：多加一个主成分绝不会更差。",
  },
  pictures: { en: "The clean, noisy and denoised pictures", zh: "干净图像、含噪图像与去噪结果" },
  parts: { en: "The two parts of the error", zh: "误差的两个部分" },
  clean: { en: "Clean", zh: "干净图像" },
  noisy: { en: "Noisy", zh: "含噪图像" },
  denoised: { en: "Denoised", zh: "去噪结果" },
  lostPart: { en: "Picture lost", zh: "丢失的图像" },
  keptPart: { en: "Noise kept", zh: "留下的噪声" },
  error: { en: "error {{error}}", zh: "误差 {{error}}" },
  curve: { en: "Error against the number of components", zh: "误差随主成分个数的变化" },
  components: { en: "components k", zh: "主成分个数 k" },
  meanSquared: { en: "mean squared error", zh: "均方误差" },
  total: { en: "Their sum", zh: "两者之和" },
  untouched: { en: "Noisy picture", zh: "含噪图像" },
  best: { en: "best: k = {{k}}", zh: "最优：k = {{k}}" },
};

export const moves = {
  project: { en: "What was lost?", zh: "丢了什么？" },
  lost: { en: "What noise is left?", zh: "还剩多少噪声？" },
  kept: { en: "Add them up", zh: "把两者相加" },
  sum: "",
};
