// The teach page: live miniatures, and recipes that name this very site.
import { languageOf, type Text } from "../text/phrase.ts";
import { EXAMPLE_SITE } from "./example-site.ts";

const strings = {
  copy: { en: "Copy", zh: "复制" },
  copied: { en: "Copied", zh: "已复制" },
  copyByHand: { en: "Press Ctrl+C", zh: "请按 Ctrl+C" },
  local: {
    en: "This address works only on your own computer. Publish the site, and this page will show its public address.",
    zh: "这个地址只在你自己的电脑上有效。发布网站之后，本页会显示它的公开地址。",
  },
} satisfies Record<string, Text>;

/** The size at which a miniature is laid out, before it is scaled down. */
const [WIDTH, HEIGHT] = [660, 440];
const language = languageOf(document.documentElement.lang);

function fillInAddress(): void {
  const site = new URL("..", location.href);
  const blocks = [...document.querySelectorAll("pre")].filter(({ textContent }) =>
    textContent?.includes(EXAMPLE_SITE),
  );
  for (const block of blocks) {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      text.textContent = text.textContent?.replaceAll(EXAMPLE_SITE, () => site.href) ?? "";
    }
  }
  if (!["", "localhost", "127.0.0.1"].includes(site.hostname)) return;
  const note = { className: "local", textContent: strings.local[language] };
  blocks[0]?.after(Object.assign(document.createElement("p"), note));
}

function addCopyButton(code: Element): void {
  const button = document.createElement("button");
  const label = (text: Text) => button.replaceChildren(text[language]);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      label(strings.copied);
    } catch {
      // Insecure pages have no clipboard.
      getSelection()?.selectAllChildren(code);
      label(strings.copyByHand);
    }
  });
  button.addEventListener("blur", () => label(strings.copy));
  label(strings.copy);
  code.before(button);
}

/** In a shadow root, so that the page does not count it among its own demos. */
function showMiniature(picture: HTMLElement): void {
  const demo = document.createElement("unlabeled-demo");
  demo.setAttribute("name", picture.dataset.demo ?? "");
  demo.setAttribute("start-step", "end");
  demo.setAttribute("hide", "controls export share narration player");
  demo.inert = true;
  demo.style.cssText = `position:absolute;width:${WIDTH}px;transform-origin:0 0;--unlabeled-height:${HEIGHT}px;--unlabeled-radius:0`;
  new ResizeObserver(() => {
    demo.style.transform = `scale(${picture.clientWidth / WIDTH})`;
  }).observe(picture);
  picture.attachShadow({ mode: "open" }).append(demo);
}

function unfoldTarget(): void {
  const target = document.querySelector("details:target");
  if (target instanceof HTMLDetailsElement) target.open = true;
}

fillInAddress();
document.querySelectorAll("pre > code").forEach(addCopyButton);
for (const picture of document.querySelectorAll<HTMLElement>(".gallery .picture")) {
  const ask = picture.querySelector("button");
  if (ask) ask.addEventListener("click", () => showMiniature(picture));
  else showMiniature(picture);
}
addEventListener("hashchange", unfoldTarget);
addEventListener("load", unfoldTarget);
