// Every training point and the probe on one scale of density, where ε is a line to drag.
import { short } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { drawGrip } from "../../plot/grip.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { EPSILONS, type Options } from "./options.ts";
import { drawProbe } from "./plane.ts";
import { isFlagged, MODELS, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export function drawRuler(pen: Pen, view: View<Options, Scene>): void {
  const { scene, say, narrow } = view;
  const { theme } = pen;
  const models = MODELS.filter((model) => scene.shown[model]);
  const names = models.map((model) => say(strings.shortNames[model]));
  const power = (above: number) => Number(`1e${scene.decade + above}`);
  const range = [power(-4) / 2, power(5) * 2] as const;
  const frame = drawFrame(pen, {
    x: {
      range,
      log: true,
      label: say(strings.density),
      ticks: (narrow ? [-4, -1, 2, 5] : [-4, -2, 0, 2, 4]).map(power),
      format: (value) => short(value, 1).replace(/^1×/, ""),
    },
    y: {
      range: [models.length - 0.5, -0.5],
      ticks: [...models.keys()],
      format: (lane) => names[lane],
    },
    box: inset(pen.box, 15, 0, 0, 0),
  });
  const { box } = frame;
  // Whatever lies beyond the scale stands just inside its end.
  const x = (logDensity: number) =>
    clamp(frame.x(clamp(Math.exp(logDensity), ...range)), box.x + 6, box.x + box.width - 6);
  const edge = x(view.mix(({ logEpsilon }) => [logEpsilon])[0]);
  if (scene.shown.rule)
    pen.rect({ ...box, width: edge - box.x }, { fill: theme.danger, alpha: 0.09 });

  models.forEach((model, lane) => {
    const { logDensities, probeLogDensity } = scene.fits[model];
    const y = frame.y(lane);
    for (const logDensity of logDensities) {
      const stroke = isFlagged(scene, logDensity) ? theme.danger : theme.muted;
      pen.line(
        [
          [x(logDensity), y - 6],
          [x(logDensity), y + 6],
        ],
        { stroke, alpha: 0.6 },
      );
    }
    drawProbe(pen, [x(probeLogDensity), y], isFlagged(scene, probeLogDensity), 5.5);
  });
  if (!scene.shown.rule) return;

  const at: Point = [edge, box.y - 11];
  drawGrip(pen, {
    id: "epsilon",
    at,
    to: [edge, box.y + box.height],
    text: `ε = ${short(scene.state.epsilon, 2)}`,
    label: say(strings.threshold),
    drag: (to) =>
      view.set({ epsilon: clamp(Number(frame.invert(to)[0].toPrecision(2)), ...EPSILONS) }),
  });
}
