export const strings = {
  sounds: {
    tune: { en: "tune", zh: "旋律" },
    drum: { en: "drum", zh: "鼓点" },
    siren: { en: "siren", zh: "警笛" },
    buzz: { en: "buzz", zh: "蜂鸣" },
    hiss: { en: "hiss", zh: "嘶声" },
    rumble: { en: "rumble", zh: "隆隆声" },
  },
  microphones: [
    { en: "microphone 1", zh: "话筒 1" },
    { en: "microphone 2", zh: "话筒 2" },
  ],
  groups: {
    sources: { en: "Sources s (synthetic)", zh: "声源 s（合成的声音）" },
    heard: { en: "Microphones x = As", zh: "话筒 x = As" },
    own: { en: "Your columns, standardised", zh: "你的两列数据（已标准化）" },
    pca: { en: "PCA", zh: "PCA" },
    ica: { en: "ICA’s outputs y, so far", zh: "ICA 目前的输出 y" },
  },
  waves: { en: "The waveforms", zh: "波形" },
  closeUp: { en: "close-up", zh: "局部放大" },
  closeUpHandle: { en: "Place of the close-up", zh: "放大的位置" },
  match: { en: "match", zh: "吻合度" },
  listen: { en: "Listen: {{group}}, {{number}}", zh: "试听：{{group}}，{{number}}" },
  stop: { en: "Stop the sound", zh: "停止播放" },
  mixed: { en: "Mixed", zh: "混合后" },
  arrow: { en: "Where the {{sound}} is heard", zh: "{{sound}}在两支话筒中的强度" },
  whitened: { en: "Whitened", zh: "白化后" },
  toBeWhitened: { en: "Not yet whitened", zh: "尚未白化" },
  direction: { en: "Direction w{{j}}", zh: "方向 w{{j}}" },
  landscape: { en: "Non-Gaussianity $N$ along each direction", zh: "各方向上的非高斯性 $N$" },
  angle: { en: "Angle of w{{j}}", zh: "w{{j}} 的角度" },
  chance: { en: "chance", zh: "随机水平" },
  badMixing: {
    en: "“mixing” must be two rows of two numbers from −10 to 10, such as 1,0.5;0.5,1.",
    zh: "“mixing”必须是两行、每行两个 −10 到 10 之间的数，例如 1,0.5;0.5,1。",
  },
  whiten: { en: "Whiten", zh: "白化" },
  rotate: { en: "Rotate", zh: "旋转" },
  started: {
    en: "Each microphone hears both sounds. Press ▶ to listen, or drag an arrow to change the mixture.",
    zh: "每支话筒都同时听到两个声音。按 ▶ 试听，或拖动箭头改变混合方式。",
  },
  ownStarted: {
    en: "ICA takes your two columns for mixtures of two independent sources.",
    zh: "ICA 把你的两列数据看作两个独立源的混合。",
  },
  flat: {
    en: "The two recordings are multiples of one signal, so there is no second direction to unmix with.",
    zh: "两路录音只是同一个信号的倍数，没有第二个方向可用来解混。",
  },
  white: {
    en: "Whitened, the outputs are uncorrelated. PCA stops here.",
    zh: "白化之后，两路输出互不相关。PCA 到此为止。",
  },
  turned: {
    en: "With $w_1$ at {{angle}}°, the outputs are still uncorrelated.",
    zh: "把 $w_1$ 转到 {{angle}}°，两路输出仍然不相关。",
  },
  rotated: {
    en: "FastICA turned $w_1$ to {{angle}}°.",
    zh: "FastICA 把 $w_1$ 转到了 {{angle}}°。",
  },
  settled: { en: "FastICA has settled at {{angle}}°.", zh: "FastICA 稳定在 {{angle}}°。" },
  unsettled: {
    en: "FastICA has not settled, and gives up.",
    zh: "FastICA 未能稳定下来，就此停止。",
  },
  gaussian: {
    en: "Both outputs look Gaussian, so this angle is an accident of the sample.",
    zh: "两路输出看上去都是高斯的，所以这个角度只是样本的偶然结果。",
  },
  matched: {
    en: "The worse of the two sources is matched with |correlation| **{{match}}**.",
    zh: "两个声源中恢复得较差的那个，相关系数的绝对值为 **{{match}}**。",
  },
  againstPca: { en: "PCA reaches {{match}}.", zh: "PCA 为 {{match}}。" },
};
