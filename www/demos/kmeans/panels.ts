import { drawBars } from "../../plot/bars.ts";
import { short, significant } from "../../plot/format.ts";
import { clusterColor } from "../../plot/theme.ts";
import { fill, type Panel } from "../../shell/kit.ts";
import { moveKeys } from "../shared/clusters.ts";
import { drawProgress } from "../shared/progress.ts";
import type { Options } from "./options.ts";
import { drawKMeans } from "./plane.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export const panels: Record<string, Panel<Options, Scene>> = {
  plane: { label: strings.plane, draw: drawKMeans },

  staircase: {
    label: strings.staircase,
    content({ scene: { state, before, ahead } }) {
      if (!before) return [{ stat: strings.coming, value: short(ahead[1]?.distortion, 5) }];
      const drop = (before.distortion ?? Number.NaN) - (state.distortion ?? Number.NaN);
      const change = drop > 0 ? `↓ ${short(drop, 3)}` : undefined;
      return [{ stat: strings.distortion, value: short(state.distortion, 5), change }];
    },
    draw(pen, { scene, say }) {
      const values = scene.trace.map(({ distortion }) => distortion);
      const phases = [say(moveKeys.assign), say(moveKeys.update)] as const;
      drawProgress(pen, {
        values,
        ahead: scene.ahead.map(({ distortion }) => distortion),
        last: scene.last,
        phases,
        fromZero: true,
        empty: say(strings.noLabels),
      });
    },
  },

  bars: {
    title({ scene: { probe, state } }) {
      if (probe) return fill(strings.distances, { i: probe.row + 1 });
      return state.counts ? strings.counts : strings.inCells;
    },
    draw(pen, { scene, options, say, mix }) {
      const { state, probe } = scene;
      const bar = (value: number, k: number) => ({
        value,
        label: k,
        color: clusterColor(pen.theme, k),
      });
      if (probe) {
        const least = Math.min(...probe.distances);
        const bars = Array.from(probe.distances, (value, k) => {
          const text = significant(value);
          const faint = value > least;
          return {
            ...bar(value, k),
            faint,
            text: faint ? text : say(strings.nearest, { value: text }),
          };
        });
        drawBars(pen, bars);
        return;
      }
      // Before the first assignment, the points that it will find in each cell.
      const countsOf = ({ state, ahead }: Scene) => state.counts ?? ahead[1]?.counts;
      const lengths = mix((scene) => countsOf(scene) ?? new Int32Array(options.k));
      const bars = Array.from(lengths, (length, k) => ({
        ...bar(length, k),
        text: short(countsOf(scene)?.[k]),
        faint: !state.counts,
      }));
      drawBars(pen, bars);
    },
  },

  tools: {
    content: ({ options }) => [
      { text: options.tool === "move" ? strings.moveHint : strings.paintHint, quiet: true },
    ],
    controls: ["tool"],
  },
};
