import { choice, integer, type OptionValues, type Preset, text } from "../../shell/kit.ts";
import { scoreOptions } from "../shared/scores.ts";

const axes = { 1: "z₁", 2: "z₂", 3: "z₃", 4: "z₄", 5: "z₅", 6: "z₆" };
const axis = { choices: axes as Record<string, string>, place: "none", onChange: "keep" } as const;

export const options = {
  /** Part of a name, or a type, in either language. */
  search: text({
    label: { en: "Name or type", zh: "名称或属性" },
    default: "",
    most: 40,
    place: "toolbar",
    onChange: "keep",
    resets: ["scores"],
  }),
  components: integer({
    label: { en: "Components kept", zh: "保留的主成分数" },
    default: 4,
    min: 1,
    max: 6,
    onChange: "end",
  }),
  across: choice({ label: { en: "Across", zh: "横轴" }, default: "1", ...axis }),
  up: choice({ label: { en: "Up", zh: "纵轴" }, default: "2", ...axis }),
  ...scoreOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Work out Pikachu’s speed on paper, then step to check it.",
      zh: "先在纸上算出皮卡丘的速度，再单步运行核对。",
    },
    options: { components: 6 },
  },
  armoured: {
    title: { en: "Slow and armoured", zh: "厚重迟缓" },
    about: {
      en: "Shuckle has the lowest second score of all. Slide it right, and defence turns into speed.",
      zh: "壶壶的第二个得分最低。把它往右拖，防御就换成了速度。",
    },
    options: { search: "Shuckle" },
    step: 2,
  },
  fast: {
    title: { en: "Fast and frail", zh: "敏捷脆弱" },
    about: {
      en: "The attack form of Deoxys has the highest second score: all speed, and no defence.",
      zh: "攻击形态的代欧奇希斯第二个得分最高：只有速度，没有防御。",
    },
    options: { search: "Deoxys-Attack" },
    step: 2,
  },
  "hit-points": {
    title: { en: "All hit points", zh: "体力惊人" },
    about: {
      en: "Blissey stands far out on the fourth component. Step back, and three cannot describe it.",
      zh: "幸福蛋在第四主成分上远离众人。后退一步就会看到，三个主成分描述不了它。",
    },
    options: { search: "Blissey", across: "3", up: "4" },
    step: "end",
  },
};
