// The script of every page. It runs in the head, so that a chosen theme is there at first paint.
import { restoreDemos, wireLanguageSwitch } from "./language.ts";
import { wireSearch } from "./search.ts";
import { wireSpread } from "./spread.ts";
import { restoreTheme, wireThemeSwitch } from "./theme.ts";

const searchIndex = (document.currentScript as HTMLScriptElement).dataset.search ?? "";
document.documentElement.classList.add("has-scripts");
restoreTheme();

document.addEventListener("DOMContentLoaded", () => {
  restoreDemos();
  wireLanguageSwitch();
  wireThemeSwitch();
  wireSearch(searchIndex);
  wireMenus();
  document.querySelectorAll<HTMLElement>(".spread").forEach(wireSpread);
});

function wireMenus(): void {
  const closeAll = (except?: Element | null) => {
    for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu")) {
      if (menu !== except) menu.open = false;
    }
  };
  addEventListener("click", ({ target }) =>
    closeAll((target as Element).closest("summary")?.parentElement),
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
}

// Paper cannot unfold an answer.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll<HTMLDetailsElement>("details.solution:not([open])");
  for (const answer of folded) answer.open = true;
  addEventListener(
    "afterprint",
    () => {
      for (const answer of folded) answer.open = false;
    },
    { once: true },
  );
});
