import { choice } from "../../shell/kit.ts";

export function linkageOption(resets: readonly string[] = []) {
  return choice({
    label: { en: "Linkage", zh: "连接准则" },
    choices: {
      single: { en: "Single", zh: "单连接" },
      complete: { en: "Complete", zh: "全连接" },
      average: { en: "Average", zh: "平均连接" },
      ward: "Ward",
    },
    default: "single",
    buttons: true,
    place: "toolbar",
    onChange: "keep",
    resets,
  });
}
