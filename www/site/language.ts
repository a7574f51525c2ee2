// The language switch carries the reader's place and each demo's state in the address.
import type { UnlabeledDemo } from "../shell/element.ts";
import { setKeys } from "./links.ts";

const demos = () => [...document.querySelectorAll<UnlabeledDemo>("unlabeled-demo")];
/** The same, one for one, in both languages: the build checks it. */
const landmarks = () => [...document.querySelectorAll("main :is(h1, h2, h3, .box, .formula)")];
const topOf = (element: Element) => element.getBoundingClientRect().top;
const isShown = (element: Element) => !element.closest("details:not([open])");

export function wireLanguageSwitch(): void {
  const link = document.querySelector<HTMLAnchorElement>("a.language");
  link?.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const kept = new URLSearchParams();
    const distances = landmarks().map((mark) =>
      isShown(mark) ? Math.abs(topOf(mark) - 100) : Infinity,
    );
    const nearest = distances.indexOf(Math.min(...distances));
    kept.set("place", `${nearest},${Math.round(topOf(landmarks()[nearest]))}`);
    let target = "_self";
    for (const [i, demo] of demos().entries()) {
      if (!demo.state) continue;
      const address = await demo.link().catch(() => undefined);
      if (address) kept.set(`demo${i}`, new URL(address).hash.slice(1));
      // The reader's data is too large for an address, so this page must stay open to keep it.
      else target = "_blank";
    }
    open(`${link.href}#${kept}`, target);
  });
}

export function restoreDemos(): void {
  const kept = new URLSearchParams(location.hash.slice(1));
  const [index, top] = kept.get("place")?.split(",").map(Number) ?? [];
  if (index === undefined) return;
  for (const [i, demo] of demos().entries()) {
    const keys = kept.get(`demo${i}`);
    if (keys) setKeys(demo, new URLSearchParams(keys), ["lang", "theme", "hide"]);
  }
  history.replaceState(null, "", location.pathname + location.search);
  const mark = landmarks()[index];
  const scroll = () =>
    mark && index > 0 && scrollBy({ top: topOf(mark) - top, behavior: "instant" });
  scroll();
  // Lines wrap anew when the fonts arrive.
  document.fonts.ready.then(scroll);
}
