// What the demos of latent models share: two moves, a climbing objective, and blanks.
import type { FieldOf, Run } from "../../engine/client.ts";
import { drawRule } from "../../plot/curve.ts";
import { short, significant } from "../../plot/format.ts";
import { extent } from "../../plot/frame.ts";
import {
  fill,
  type Input,
  type Panel,
  type Phrase,
  type SceneBasics,
  type Sheet,
  type Table,
  type Text,
} from "../../shell/kit.ts";
import { drawProgress, traceAhead } from "./progress.ts";

const strings = {
  e: { en: "E step", zh: "E 步" },
  m: { en: "M step", zh: "M 步" },
  logLikelihood: { en: "Log-likelihood $\\ell$", zh: "对数似然 $\\ell$" },
  climb: { en: "The objective at each step", zh: "每一步的目标值" },
  converged: {
    en: "**Converged** after {{rounds}} {{rounds|round|rounds}}.",
    zh: "经过 {{rounds}} 轮后**收敛**。",
  },
  stopped: {
    en: "**Stopped** after {{rounds}} rounds, still creeping.",
    zh: "{{rounds}} 轮后**停止**，仍在缓慢爬升。",
  },
};

type State = SceneBasics["state"];

export function nextEmMove<Scene extends SceneBasics>({ state }: Scene): Phrase {
  return state.phase === "e" ? strings.m : strings.e;
}

export function howItEnded({ stop, step }: State): Phrase {
  const rounds = Math.floor(step / 2);
  return fill(stop === "converged" ? strings.converged : strings.stopped, { rounds });
}

export interface Climb {
  /** The objective from step 0 to this step, and to some way ahead. */
  values: number[];
  ahead: number[];
  name?: Phrase;
  /** A height to compare with. */
  mark?: { value: number; label: Text };
}

/** Goes to a step, with the climb of the field that holds the run's objective. */
export async function climbTo<Instance>(
  { engine, step }: Pick<Input<never>, "engine" | "step">,
  run: Run<Instance>,
  field: FieldOf<Instance>,
) {
  const ahead = await traceAhead(engine, run, [field]);
  const { state, trace, last } = await run.at(step, [field]);
  const heights = (steps: typeof trace) => steps.map((fields) => Number(fields[field]));
  return { state, last, climb: { values: heights(trace), ahead: heights(ahead) } };
}

/** The objective as a number and a staircase. */
export function climbPanel<Options, Scene extends SceneBasics & { climb: Climb }>(): Panel<
  Options,
  Scene
> {
  return {
    label: strings.climb,
    content({ scene: { climb } }) {
      const [now, before = now] = climb.values.slice(-2).reverse();
      const change = now - before >= 1e-3 ? `↑ ${short(now - before, 2)}` : undefined;
      return [{ stat: climb.name ?? strings.logLikelihood, value: significant(now, 5), change }];
    },
    draw(pen, { scene: { climb, last }, say }) {
      const { values, ahead, mark } = climb;
      // The label stands on the side of its mark where the staircase does not end.
      const [low, high] = extent([...values, ...ahead, mark?.value ?? null]);
      const isHigh = !!mark && mark.value > (low + high) / 2;
      const room = (14 * (high - low)) / Math.max(30, pen.box.height - 57);
      const including = [mark ? mark.value + (isHigh ? room : 0) : null, mark?.value ?? null];
      const frame = drawProgress(pen, { values, ahead, last, including, phases: ["E", "M"] });
      if (!mark) return;
      const { x, width } = frame.box;
      const isPassed = high > mark.value + room / 4;
      drawRule(frame, { y: mark.value }, { stroke: pen.theme.positive });
      pen.text(say(mark.label), [x + width, frame.y(mark.value) + (isHigh && isPassed ? 11 : -9)], {
        align: "right",
        size: 11,
        halo: true,
        color: pen.theme.positive,
      });
    },
  };
}

export function climbSheet({ values }: Climb): Sheet {
  const steps = values.map((_, step) => step);
  return {
    name: "steps",
    columns: [
      ["step", steps],
      ["objective", values],
    ],
  };
}

/** A copy with blanks at these places, taken in order. The last value of a column is spared. */
export function withBlanks(data: Table, places: ArrayLike<number>): Table {
  const [values, { cols }] = [data.values.slice(), data];
  const left = new Int32Array(cols);
  values.forEach((value, at) => {
    left[at % cols] += Number(!Number.isNaN(value));
  });
  for (const at of Array.from(places)) {
    if (Number.isNaN(values[at] ?? Number.NaN) || left[at % cols] === 1) continue;
    values[at] = Number.NaN;
    left[at % cols]--;
  }
  return { values, cols };
}
