import { withScenes } from "../../tools/scenes.ts";

export const PINNED = "tests/formats/v1/demos.json";

function sizeOf(value) {
  if (typeof value === "number") return Number.isFinite(value) ? Math.abs(value) : 0;
  if (typeof value !== "object" || !value) return 0;
  return Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0);
}

/** For each query, one number for each numeric field of the state that it leads to. */
export function figuresOf(demo, link, queries) {
  return withScenes(async ({ scene }) => {
    const figures = {};
    for (const query of queries) {
      const keys = new Map([...new URLSearchParams(link), ...new URLSearchParams(query)]);
      const { state } = await scene(demo, String(new URLSearchParams([...keys])));
      const sizes = Object.entries(state).map(([field, value]) => [field, sizeOf(value)]);
      figures[query] = Object.fromEntries(sizes.filter(([, size]) => size > 1e-6));
    }
    return figures;
  });
}
