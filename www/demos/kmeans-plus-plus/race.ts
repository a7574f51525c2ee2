import { short } from "../../plot/format.ts";
import { drawFrame, Frame } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { binned, binsFor, drawOutcomes, finalDistortion } from "../shared/outcomes.ts";
import { type Options, racers } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** One histogram for each method, all on the same scales. */
export function drawRace(pen: Pen, view: View<Options, Scene>): void {
  const { state, shown } = view.scene;
  if (!state.race) return;
  const worst = Math.max(...state.race.flatMap(({ distortions }) => [...distortions]));
  const bins = binsFor(state.race[0], worst, 18);
  const lanes = state.race.map((lane) => ({ ...lane, bars: binned(lane.distortions, bins) }));
  const tallest = Math.max(...lanes.flatMap(({ bars }) => bars.map(({ runs }) => runs.length)));

  const x = { range: bins.range, label: view.say(finalDistortion) };
  const { box } = drawFrame(pen, { x, y: { range: [0, 1], ticks: [] } });
  const height = box.height / lanes.length;
  lanes.forEach(({ init, bars, good, mean }, i) => {
    const top = box.y + i * height + (i ? 14 : 0);
    pen.text(view.say(racers[init]), [box.x, top + 4], { bold: true, color: pen.theme.ink });
    const score = view.say(strings.score, { good, mean: short(mean, 3) });
    pen.text(score, [box.x + box.width, top + 4], { align: "right" });
    const lane = { ...box, y: top + 28, height: box.y + (i + 1) * height - top - 28 };
    drawOutcomes(new Frame(pen, lane, x, { range: [0, tallest] }), view, {
      id: init,
      bars,
      shown: init === shown.init ? shown.run : null,
      pick: (run) => view.set({ racer: init, run: run + 1 }),
    });
  });
}
