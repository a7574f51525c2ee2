/** Strokes on a 20×20 grid. */
export const ICONS = {
  reset: "M4.3 8.2A6 6 0 1 1 4.6 12.6M4 3.8v4.5h4.5",
  back: "M12 5l-5 5 5 5",
  next: "M8 5l5 5-5 5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11M13 4.5v11",
  more: "M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4M8 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  share: "M8.5 11.5l3-3M9 6l1.3-1.3a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.3 1.3a3.5 3.5 0 0 1-5-5L6 9",
  export: "M10 3.5v9M6 9l4 4 4-4M4 16.5h12",
  present: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  close: "M5.5 5.5l9 9m0-9l-9 9",
  dice: "M6 3.5h8A2.5 2.5 0 0 1 16.5 6v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5M7 7h.1M10 10h.1M13 13h.1",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M13 13l4 4",
  theme: "M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13v13M10 6.5h5M10 10h6.5M10 13.5h5",
  down: "M6 8l4 4 4-4",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  const svg = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [image, path] = [svg("svg"), svg("path")];
  image.setAttribute("viewBox", "0 0 20 20");
  image.setAttribute("class", `icon ${name}`);
  image.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  image.append(path);
  return image;
}
