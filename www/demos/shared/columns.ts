// Naming a data set's columns and classes on a canvas.
import type { Points } from "../../data/data-set.ts";
import type { LegendEntry } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";

/** A column's name less the unit in brackets, which standardising takes away. */
export function withoutUnit(name: string): string {
  return name.replace(/\s*[(（].*[)）]$/, "");
}

export function classKeys(
  { theme }: Pen,
  { say }: Pick<View<never, never>, "say">,
  { classes = [] }: Points,
): LegendEntry[] {
  return classes.map((name, k) => ({ label: say(name), color: clusterColor(theme, k), shape: k }));
}
