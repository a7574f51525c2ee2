// The mean and the first components as pictures, each over the slider of its score.
import { short, subscript } from "../../../plot/format.ts";
import { drawImage, drawSignedLegend, fitImage, largestMagnitude } from "../../../plot/image.ts";
import { inset, type Pen } from "../../../plot/pen.ts";
import type { View } from "../../../shell/kit.ts";
import { drawScoreSliders, restoreScores, type ScoreSlider } from "../scores.ts";
import { drawLink } from "../tiles.ts";
import type { EigenOptions } from "./options.ts";
import type { EigenScene } from "./scene.ts";
import { strings } from "./strings.ts";

const FOOT = 20;

export function drawBasis(pen: Pen, view: View<EigenOptions, EigenScene>): void {
  const { scene, options, say, set } = view;
  const { pictures, fit, state } = scene;
  const { theme, box } = pen;
  const across = box.width < 380 ? 4 : 6;
  const down = box.height < 160 ? 1 : 2;
  const cells = across * down;
  const [width, height] = [box.width / across, (box.height - FOOT) / down];
  const d = pictures.data.cols;
  const sliders: ScoreSlider[] = [];

  for (let i = 0; i < Math.min(cells, scene.last + 1); i++) {
    const cell = { x: (i % across) * width, y: Math.floor(i / across) * height, width, height };
    const place = fitImage(pictures, inset(cell, 17, 4, 19));
    // The last cell follows the newest component, once that is past the others.
    const j = (i === cells - 1 ? Math.max(i, state.step) : i) - 1;
    const values = i === 0 ? fit.mean : fit.components.subarray(j * d, (j + 1) * d);
    const tone = i === 0 ? pictures.tone : { signed: 0.85 * largestMagnitude(values) };
    drawImage(pen, { ...pictures, values }, place, { tone, border: theme.border });
    if (j === state.step - 1) pen.rect(place, { stroke: theme.accent, width: 2 });

    const inUse = j < state.step;
    const name = `w${subscript(j + 1)}`;
    const title =
      i === 0 ? say(strings.mean) : inUse ? `${short(scene.scores[j], 2)} ${name}` : name;
    const type = {
      align: "center",
      color: inUse ? theme.ink : theme.muted,
      maxWidth: width - 4,
    } as const;
    pen.text(title, [cell.x + width / 2, place.y - 9], type);
    const track = { x: cell.x + 7, y: place.y + place.height + 2, width: width - 14, height: 14 };
    if (i > 0) sliders.push({ component: j, track });
  }
  drawScoreSliders(pen, view, sliders);

  const foot = { x: 4, y: box.height - FOOT, width: Math.min(210, 0.6 * box.width), height: FOOT };
  const ends =
    pictures.tone === "ink"
      ? [strings.lessInk, strings.moreInk]
      : [strings.darker, strings.lighter];
  drawSignedLegend(pen, foot, [say(ends[0]), say(ends[1])]);
  const corner = [box.width - 54, foot.y + FOOT / 2] as const;
  if (options.scores.length === 0) pen.text(say(strings.slideHint), corner, { align: "center" });
  else drawLink(pen, "restore", say(restoreScores), corner, () => set({ scores: [] }));
}
