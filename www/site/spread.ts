// Makes text and figure one thing: phrases drive the demo, and the demo lights up formulas.
import type { UnlabeledDemo } from "../shell/element.ts";
import { languageOf } from "../text/phrase.ts";
import { setKeys } from "./links.ts";
import { siteStrings } from "./strings.ts";

const MOVES = { next: "step", back: "back", play: "play", reset: "reset" } as const;

export function wireSpread(spread: HTMLElement): void {
  const demo = spread.querySelector<UnlabeledDemo>("unlabeled-demo");
  if (!demo) return;
  const name = demo.getAttribute("name") ?? "";
  demo.addEventListener("unlabeled-step", () => {
    for (const formula of spread.querySelectorAll<HTMLElement>("[data-formula]")) {
      const names = formula.dataset.formula?.split(" ") ?? [];
      formula.classList.toggle(
        "running",
        names.some((name) => demo.formulas.includes(name)),
      );
    }
  });

  const earlier = new Set(["start-step"]);
  const follow = (keys: URLSearchParams) => {
    // A demo that is still loading will read all its attributes at once, stale ones too.
    if (keys.has("preset")) for (const key of earlier) demo.removeAttribute(key);
    for (const key of keys.keys()) if (key !== "preset") earlier.add(key);
    setKeys(demo, keys);
  };

  for (const phrase of spread.querySelectorAll<HTMLElement>(".phrase")) {
    phrase.addEventListener("click", (event) => {
      event.preventDefault();
      const command = phrase.dataset.phrase ?? "";
      // A saved file may have turned it into another demo.
      if (demo.getAttribute("name") !== name) demo.setAttribute("name", name);
      // The demo shows its own failures.
      if (command in MOVES) demo[MOVES[command as keyof typeof MOVES]]().catch(() => {});
      else follow(new URLSearchParams(command));
      bringIntoView(demo, phrase);
    });
    phrase.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      phrase.click();
    });
  }
}

/** On a phone the demo may be screens away, so the reader is taken there and offered a way back. */
function bringIntoView(demo: HTMLElement, phrase: HTMLElement): void {
  const { top, bottom, height } = demo.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  if (seen > 0.6 * Math.min(height, innerHeight)) return;
  demo.scrollIntoView({ block: "nearest" });

  document.querySelector(".way-back")?.remove();
  const back = document.createElement("button");
  back.className = "way-back";
  back.textContent = siteStrings.backToText[languageOf(document.documentElement.lang)];
  back.addEventListener("click", () => {
    phrase.scrollIntoView({ block: "center" });
    phrase.focus({ preventScroll: true });
    back.remove();
  });
  demo.after(back);
}
