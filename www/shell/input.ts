// What the card as a whole listens for.

/** Files dropped on the card, and files or spreadsheet cells pasted into it. */
export function listenForFiles(card: HTMLElement, bring: (files: File[]) => void): void {
  const isOurs = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") && !event.defaultPrevented;
  card.addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    card.classList.add("dropping");
  });
  card.addEventListener("dragleave", () => card.classList.remove("dropping"));
  card.addEventListener("drop", (event) => {
    card.classList.remove("dropping");
    if (!isOurs(event)) return;
    event.preventDefault();
    event.stopPropagation();
    bring([...(event.dataTransfer?.files ?? [])]);
  });
  card.addEventListener("paste", (event) => {
    if (isField(event.target) || event.defaultPrevented) return;
    // Spreadsheets also put a picture of the cells on the clipboard.
    const cells = event.clipboardData?.getData("text/plain") ?? "";
    const files = cells.trim().includes("\n")
      ? [new File([cells], "")]
      : event.clipboardData?.files;
    if (files?.length) bring([...files]);
  });
}

export function isField(target: EventTarget | null): boolean {
  return (target as Element).matches("textarea, select, input:not([type=range], [type=checkbox])");
}

/** Whether the focused control itself acts on this key. */
export function isControlKey({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  const control = target as Element;
  if (defaultPrevented || isField(target)) return true;
  if (control.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return control.matches("button, input, summary, a") && (key === " " || key === "Enter");
}

/** Slides turn on arrows and notebooks act on letters, so keys used here must stop here. */
export function keepKeys(root: ShadowRoot): void {
  const kept = new Set<string>();
  // On the way down, since a control that stops a press still leaves its release to be stopped.
  root.addEventListener("keydown", (event) => kept.add((event as KeyboardEvent).code), true);
  root.addEventListener("keydown", (event) => {
    const key = event as KeyboardEvent;
    if (!isControlKey(key) && !(key.target as Element).closest("dialog")) kept.delete(key.code);
  });
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (kept.has((event as KeyboardEvent).code)) event.stopPropagation();
    });
  }
}
