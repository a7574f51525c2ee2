import { h } from "../shell/dom.ts";
import { fill, languageOf, plainText } from "../text/phrase.ts";
import { excerpt, type Passage, rank, termsOf } from "./ranking.ts";
import { siteStrings as strings } from "./strings.ts";

const MOST_SHOWN = 20;

export function wireSearch(index: string): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog.search");
  const [input, status, list] = ["input", "p", "ol"].map((part) => dialog?.querySelector(part));
  if (!dialog || !(input instanceof HTMLInputElement) || !status || !list) return;
  const language = languageOf(document.documentElement.lang);
  const root = new URL("..", new URL(index, location.href));
  let script: HTMLScriptElement | undefined;

  const search = () => {
    const passages: Passage[] | undefined = Reflect.get(globalThis, "unlabeledPassages");
    if (!passages) return;
    const terms = termsOf(input.value);
    const found = rank(passages, terms, language);
    const count = found.length ? fill(strings.found, { n: found.length }) : strings.nothingFound;
    status.textContent = terms.length ? plainText(count, language) : "";
    list.replaceChildren(
      ...found.slice(0, MOST_SHOWN).map((passage) => result(passage, terms, root)),
    );
  };

  const open = () => {
    dialog.showModal();
    input.select();
    if (script?.isConnected) return;
    script = h("script", { src: index });
    script.onload = search;
    script.onerror = () => {
      status.textContent = strings.searchFailed[language];
      script?.remove();
    };
    document.head.append(script);
  };

  document.querySelector(".open-search")?.addEventListener("click", open);
  input.addEventListener("input", search);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a, button")) dialog.close();
  });
}

function result(passage: Passage, terms: string[], root: URL): HTMLElement {
  const { address, language, page, heading } = passage;
  const [before, match, after] = excerpt(passage, terms);
  const title = h("b", {}, heading, heading !== page && h("small", {}, page));
  const text = h("span", {}, before, h("mark", {}, match), after);
  return h("li", { lang: language }, h("a", { href: new URL(address, root).href }, title, text));
}
