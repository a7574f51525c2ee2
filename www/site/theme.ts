const KEY = "unlabeled-theme";
const root = document.documentElement;

/** Storage throws in a sandbox; the choice then lasts for this page only. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function restoreTheme(): void {
  withStorage((storage) => {
    root.dataset.theme = storage.getItem(KEY) ?? "";
  });
}

export function wireThemeSwitch(): void {
  document.querySelector("button.theme")?.addEventListener("click", () => {
    const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    withStorage((storage) => storage.setItem(KEY, theme));
  });
}
