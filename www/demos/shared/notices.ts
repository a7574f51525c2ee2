import type { SceneBasics } from "../../shell/kit.ts";

export function hasNotice(
  { notices }: Pick<SceneBasics["state"], "notices">,
  code: string,
): boolean {
  return notices.some((notice) => notice.code === code);
}
