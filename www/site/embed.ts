// embed.html: the one demo or exercise that the address names.
import { LANGUAGE_TAGS, languageOf } from "../text/phrase.ts";
import { reportHeight } from "./frame.ts";
import { setKeys } from "./links.ts";

function show(): void {
  const keys = new URLSearchParams(location.hash.slice(1));
  const demo = document.createElement(
    keys.has("exercise") ? "unlabeled-exercise" : "unlabeled-demo",
  );
  setKeys(demo, keys);
  const root = document.documentElement;
  root.lang = LANGUAGE_TAGS[languageOf(keys.get("lang") ?? navigator.language)];
  root.dataset.theme = keys.get("theme") ?? "";
  document.querySelector("main")?.replaceChildren(demo);
}

addEventListener("hashchange", show);
show();
reportHeight(document.querySelector("main") as HTMLElement);
