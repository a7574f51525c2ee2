// A sample rebuilt one component a step, from scores that the reader can slide.
import type { Run } from "../../engine/client.ts";
import type { Notice, Pca, Stop } from "../../engine/generated/bindings.js";
import { type Box, clamp, type Pen } from "../../plot/pen.ts";
import { fill, type OptionValues, type Phrase, rows, type View } from "../../shell/kit.ts";

export const scoreOptions = {
  /** Rows of a component's number, from 1, and the score that replaces the sample's own. */
  scores: rows({
    label: { en: "Edited scores", zh: "修改过的得分" },
    cols: 2,
    most: 800,
    onChange: "keep",
  }),
};

type ScoreOptions = OptionValues<typeof scoreOptions>;

export const restoreScores = { en: "Restore scores", zh: "恢复得分" };

export function withEdits(own: Float64Array, edits: ScoreOptions["scores"]): Float64Array {
  if (edits.length === 0) return own;
  const scores = own.slice();
  for (const [component, score] of edits) scores[component - 1] = score;
  return scores;
}

export async function encode(run: Run<Pca>, sample: Float64Array): Promise<Float64Array> {
  return (await run.call("transform", { values: sample, cols: sample.length })).values;
}

export async function decode(run: Run<Pca>, scores: Float64Array, components: number) {
  const row = { values: scores, cols: scores.length };
  return (await run.call("reconstruct", row, { components })).values;
}

/** Step k uses k components. */
export function componentStep(step: number, last: number) {
  const k = Math.min(step, last);
  const stop: Stop | null = k === last ? "converged" : null;
  return { step: k, phase: k === 0 ? "start" : "component", stop, notices: [] as Notice[] };
}

export function addComponent({ state }: { state: { step: number } }): Phrase {
  return fill({ en: "Add component {{k}}", zh: "加入主成分 {{k}}" }, { k: state.step + 1 });
}

export interface Scored {
  state: { step: number };
  /** The sample's own scores, and those in use. */
  own: Float64Array;
  scores: Float64Array;
  spectrum: { deviations: Float64Array };
}

/** Replaces scores, by component from 0. A component that is not yet in use is brought in. */
export function editScores(view: View<ScoreOptions, Scored>, changes: Map<number, number>): void {
  const edits = [...changes].map(([j, score]) => [j + 1, score]);
  view.set(
    ({ scores }) => ({
      scores: [...scores.filter(([number]) => !changes.has(number - 1)), ...edits],
    }),
    Math.max(view.scene.state.step, ...edits.map(([number]) => number)),
  );
}

export interface ScoreSlider {
  /** Counted from 0. */
  component: number;
  track: Box;
}

/** Standard deviations from the middle of a track to either end, unless the sample lies further. */
const REACH = 3.5;

/** A notch marks the sample's own score. */
export function drawScoreSliders(
  pen: Pen,
  view: View<ScoreOptions, Scored>,
  sliders: readonly ScoreSlider[],
): void {
  const { scene, say, mix } = view;
  const { theme } = pen;
  const reach = (j: number) =>
    Math.max(REACH * scene.spectrum.deviations[j], Math.abs(scene.own[j]));
  const place = ({ component, track }: ScoreSlider, score: number) => {
    const share = clamp(score / reach(component), -1, 1);
    return [track.x + (track.width * (1 + share)) / 2, track.y + track.height / 2] as const;
  };
  const shown = mix(({ scores }) => scores);

  for (const slider of sliders) {
    const j = slider.component;
    const [middle, own, knob] = [0, scene.own[j], shown[j]].map((score) => place(slider, score));
    const inUse = j < scene.state.step;
    const color = !inUse ? theme.neutral : shown[j] < 0 ? theme.negative : theme.positive;
    pen.rect({ ...slider.track, y: middle[1] - 2, height: 4 }, { fill: theme.grid }, 2);
    pen.line([middle, knob], { stroke: color, width: 4, alpha: inUse ? 1 : 0.4 });
    pen.line(
      [
        [own[0], own[1] - 6],
        [own[0], own[1] + 6],
      ],
      { stroke: theme.muted, width: 1.5 },
    );
    pen.circle(knob, 5.5, {
      fill: theme.card,
      stroke: inUse ? theme.ink : theme.neutral,
      width: 1.75,
    });
  }

  pen.handles({
    id: "scores",
    count: sliders.length,
    nudge: 3,
    cursor: "ew-resize",
    at: (i) => place(sliders[i], scene.scores[sliders[i].component]),
    label: (i) => say({ en: "Score {{j}}", zh: "得分 {{j}}" }, { j: sliders[i].component + 1 }),
    drag({ index, at }) {
      const { component: j, track } = sliders[index];
      const share = clamp((2 * (at[0] - track.x)) / track.width - 1, -1, 1);
      editScores(view, new Map([[j, Number((share * reach(j)).toPrecision(3))]]));
    },
  });
}
