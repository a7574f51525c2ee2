// Present mode: the card alone on the screen, enlarged, and driven by a clicker's keys.
import { h } from "../../dom.ts";
import type { UnlabeledDemo } from "../../element.ts";
import { isControlKey } from "../../input.ts";
import type { Player } from "../../player.ts";
import { adoptStyles } from "../../sheets.ts";
import css from "./present.css";

/** The least room, before enlarging, in which every demo's wide layout is comfortable. */
const [WIDTH, HEIGHT] = [720, 540];

/** Starts presenting or, if the card is on stage already, ends it. */
export function present(
  element: UnlabeledDemo,
  card: HTMLElement,
  player: Player,
  redraw: () => void,
): void {
  const open = card.closest("dialog");
  if (open) return void open.close();

  // A modal dialog covers the window even where full screen is refused, and escapes a slide's scaling.
  const screen = h("div", { class: "screen", tabindex: -1, autofocus: "" });
  const stage = h("dialog", { class: "stage" }, screen);
  const place = h("div");
  place.style.height = `${card.offsetHeight}px`;
  adoptStyles(card, css);
  card.replaceWith(place, stage);
  screen.append(card);
  stage.showModal();
  screen.requestFullscreen?.().catch(() => {});

  const sizing = new ResizeObserver(() => {
    const zoom = Math.max(1, Math.min(screen.clientWidth / WIDTH, screen.clientHeight / HEIGHT));
    screen.style.setProperty("--zoom", String(zoom));
    requestAnimationFrame(redraw);
  });
  sizing.observe(screen);
  screen.addEventListener("fullscreenchange", () => screen.matches(":fullscreen") || stage.close());
  stage.addEventListener("close", () => {
    sizing.disconnect();
    place.replaceWith(card);
    // Removal also ends full screen.
    stage.remove();
    card.querySelector<HTMLElement>("button.present")?.focus();
    requestAnimationFrame(redraw);
  });

  const moves: [RegExp, () => unknown][] = [
    [/^(PageDown|ArrowRight|ArrowDown| |Enter)$/, () => element.step()],
    [/^(PageUp|ArrowLeft|ArrowUp|Backspace)$/, () => element.back()],
    [/^Home$/, () => element.reset()],
    [/^End$/, () => element.seek(Infinity)],
    [/^(F5|p)$/i, () => (player.interval ? player.pause() : player.play())],
    [/^[b.]$/i, () => screen.classList.toggle("blank") && screen.focus()],
  ];
  stage.addEventListener("keydown", (event) => {
    // A clicker must go on working after a slider or a menu has been touched.
    const isClicker = /^(Page|F5)/.test(event.key);
    if (event.ctrlKey || event.metaKey || (!isClicker && isControlKey(event))) return;
    const [, move] = moves.find(([keys]) => keys.test(event.key)) ?? [];
    if (!move) return;
    event.preventDefault();
    // A failure is already on show in the card.
    Promise.resolve(move()).catch(() => {});
  });
}
