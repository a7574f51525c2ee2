// The one source of colours, for canvases, the element's styles and the site's.
import { remembering } from "../common/remember.ts";

/** Six of Okabe and Ito's colours, which stay apart for colour-blind readers. */
const CLUSTERS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

export const light = {
  scheme: "light",
  sans: '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Liberation Sans", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  page: "#fcfbf8",
  card: "#ffffff",
  /** A quiet fill behind a plot or a control. */
  wash: "#f4f3ef",
  ink: "#1c2030",
  muted: "#5a6174",
  /** Points that belong to nothing yet. */
  neutral: "#8d94a5",
  grid: "#e9e7e1",
  border: "#d6d4ce",
  link: "#0b5cad",
  linkWash: "#e5eff9",
  /** What is happening now. */
  accent: "#d98a00",
  accentWash: "#fff3d6",
  danger: "#b3261e",
  dangerWash: "#fdecea",
  positive: "#d55e00",
  negative: "#0072b2",
  clusters: [...CLUSTERS, "#7a5bc7", "#8c6d31", "#4d5566", "#a6a100"],
};

export type Theme = typeof light;

export const dark: Theme = {
  scheme: "dark",
  sans: light.sans,
  page: "#12141b",
  card: "#1a1d27",
  wash: "#232733",
  ink: "#e9eaf0",
  muted: "#a3a9ba",
  neutral: "#7f879b",
  grid: "#2b2f3d",
  border: "#3b4051",
  link: "#84bdf5",
  linkWash: "#1d2f45",
  accent: "#f2b134",
  accentWash: "#372e19",
  danger: "#ff9d94",
  dangerWash: "#402120",
  positive: "#f5843a",
  negative: "#3d9fe0",
  clusters: [
    ...["#3d9fe0", "#f5843a", "#21bd90", "#dd8fba", "#f2b134", "#9ad7fa"],
    ...["#a58cf0", "#c2a263", "#c5cad8", "#f0e442"],
  ],
};

export function clusterColor(theme: Theme, k: number): string {
  return theme.clusters[k % theme.clusters.length];
}

function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The theme as CSS declarations: `accentWash` becomes `--accent-wash`. */
export function cssVariables({ scheme, clusters, ...named }: Theme): string {
  const entries = [
    ...Object.entries(named),
    ...clusters.map((color, k) => [`cluster-${k}`, color]),
  ];
  const variables = entries.map(([name, value]) => `--${kebab(name)}:${value};`);
  return `${variables.join("")}color-scheme:${scheme};`;
}

/** The theme with a host's changes. `ask` gives the host's value for a name, or "". */
export function restyled(theme: Theme, ask: (name: string) => string): Theme {
  const { scheme, sans, clusters, ...named } = theme;
  const colors = Object.entries(named).map(([name, hex]) => [name, toHex(ask(kebab(name))) ?? hex]);
  return {
    ...Object.fromEntries(colors),
    scheme,
    sans: ask("font") || sans,
    clusters: clusters.map((hex, k) => toHex(ask(`cluster-${k + 1}`)) ?? hex),
  };
}

let swatch: CanvasRenderingContext2D | null;

/** Any CSS colour as `#rrggbb`, which blending needs. */
export function toHex(color: string): string | undefined {
  if (!CSS.supports("color", color)) return;
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) return;
  swatch.fillStyle = color;
  // The canvas spells most colours that way itself, and browsers may disturb pixels that are read.
  if (swatch.fillStyle.startsWith("#")) return swatch.fillStyle;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
  return hexOf(red, green, blue);
}

function hexOf(red: number, green: number, blue: number): string {
  const byte = (channel: number) => Math.min(255, Math.round(channel));
  return `#${((1 << 24) | (byte(red) << 16) | (byte(green) << 8) | byte(blue)).toString(16).slice(1)}`;
}

export const channels = remembering((hex: string): readonly [number, number, number] => {
  const bits = Number.parseInt(hex.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
});

/** The weighted mean of `#rrggbb` colours, as one. The weights should sum to 1. */
export function blend(colors: readonly string[], weights: ArrayLike<number>): string {
  const sum = [0, 0, 0];
  for (let k = 0; k < weights.length; k++) {
    if (weights[k] === 1) return colors[k % colors.length];
    if (weights[k] === 0) continue;
    const color = channels(colors[k % colors.length]);
    for (let c = 0; c < 3; c++) sum[c] += weights[k] * color[c];
  }
  return hexOf(sum[0], sum[1], sum[2]);
}
