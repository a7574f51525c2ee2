// Many columns with blanks: the table as it is being filled, and how good the guesses are.
import { drawFrame, extent } from "../../plot/frame.ts";
import { signedColor } from "../../plot/heatmap.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";

type PpcaView = View<Options, Scene>;

/** The filled table less its column means. */
function centered({ mix, scene: { d } }: PpcaView): ArrayLike<number> {
  return mix(({ model, state }) => model.filled.values.map((x, at) => x - state.mean[at % d]));
}

export function drawTable(pen: Pen, view: PpcaView): void {
  const { d, data, unit } = view.scene;
  const values = centered(view);
  const side = Math.min(24, pen.box.height / d);
  const shown = Math.min(values.length, d * Math.floor(pen.box.width / side));
  for (let at = 0; at < shown; at++) {
    const [x, y] = [Math.floor(at / d) * side, (at % d) * side];
    const fill = signedColor(pen.theme, values[at] / (2 * Math.sqrt(unit)));
    if (Number.isNaN(data.values[at])) {
      pen.circle([x + side / 2, y + side / 2], side / 2 - 2, { fill, stroke: pen.theme.ink });
    } else pen.rect({ x, y, width: side - 1, height: side - 1 }, { fill }, 2);
  }
}

export function drawGuesses(pen: Pen, view: PpcaView): void {
  const { d, data, points, state } = view.scene;
  const guesses = centered(view);
  const truths = points.data.values.map((x, at) => x - state.mean[at % d]);
  const blanks = [...data.values.keys()].filter((at) => Number.isNaN(data.values[at]));
  const range = extent(truths, 0.05);
  const frame = drawFrame(pen, { x: { range }, y: { range }, grid: "none" });
  const diagonal = range.map((x) => frame.at(x, x));
  const values = blanks.flatMap((at) => [truths[at], guesses[at]]);
  frame.clipped(() => {
    pen.line(diagonal, { stroke: pen.theme.muted, dash: [4, 3] });
    drawScatter(frame, { values, cols: 2 }, { color: pen.theme.negative, radius: 2, alpha: 0.55 });
  });
}
