import { homedir } from "node:os";
import { join } from "node:path";

/** Outside the checkout, so that every clone shares the tools. */
export const cache =
  process.env.UNLABELED_CACHE ??
  join(
    process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
    "unlabeled",
  );
