// The panels, where they go, and which controls they show.
import type { Layout, Panel, Phrase, View } from "../../shell/kit.ts";
import { focusOf } from "./focus.ts";
import { methods } from "./methods/index.ts";
import { type Options, RUN_OPTIONS, SETUP } from "./options.ts";
import { MOST_CLUSTERS, parameters } from "./parameters.ts";
import { axesOf } from "./plane.ts";
import { reducerOf } from "./reducers/index.ts";
import { drawRunScatter, ofRun, scatterTitle } from "./scatter.ts";
import type { Scene } from "./scene.ts";
import { changeOf, keyOf, SIDES, type Side } from "./sides.ts";
import { views } from "./views/index.ts";
import type { Hands } from "./views/view.ts";

type LabPanel = Panel<Options, Scene>;

const scatterLabel = { en: "Scatter plot of the rows", zh: "各行的散点图" };

function handsOf(view: View<Options, Scene>, side: Side): Hands {
  const { say, set } = view;
  return { say, set, focus: focusOf(view), tune: (change) => set(changeOf(side, change)) };
}

function panelsOf(side: Side, index: number): [string, LabPanel][] {
  const setup: LabPanel = { controls: SETUP.map((key) => keyOf(side, key)), compact: true };
  const scatter: LabPanel = {
    label: scatterLabel,
    title: ({ scene }) => scatterTitle(scene, index),
    draw: (pen, view) => drawRunScatter(pen, view, index),
  };
  const shown: LabPanel = {
    title: ({ scene, options }) => {
      const { title = scene.runs.length > 1 && views[options.view].title } = scene.shown[index];
      return title ? ofRun(scene, scene.runs[index], title) : "";
    },
    content: (view) => view.scene.shown[index].content?.(handsOf(view, side)) ?? [],
    draw: (pen, view) => view.scene.shown[index].draw?.(pen, handsOf(view, side)),
  };
  return Object.entries({ setup, scatter, shown }).map(([name, panel]) => [name + side, panel]);
}

export const panels: Record<string, LabPanel> = {
  ...Object.fromEntries(SIDES.flatMap(panelsOf)),
  tabs: { controls: ["view"], compact: true },
  axes: { controls: ["x", "y", "color"], compact: true },
  table: {
    title: ({ scene }) => scene.shown[0].title ?? "",
    content: (view) => view.scene.shown[0].content?.(handsOf(view, "A")) ?? [],
  },
};

export function layout(_: Scene, { view, compare }: Options): Layout {
  const [a, b] = views[view].shared ? ["table", "table"] : ["shownA", "shownB"];
  const stack = (...rows: string[]) => `${rows.join(" ")} / minmax(0, 1fr)`;
  const shown = (name: string) =>
    `"${name}" ${name === "table" ? "auto" : `${views[view].stackedHeight ?? 400}px`}`;
  const across = (count: number) => `/ ${"minmax(0, 1fr) ".repeat(count)}`;
  const rest = "minmax(0, 1fr)";

  if (!compare) {
    const top = ['"setupA" auto', '"scatterA" 320px', '"axes" auto', '"tabs" auto'];
    if (view === "scatter") {
      const wide = stack('"setupA" auto', '"tabs" auto', `"scatterA" ${rest}`, '"axes" auto');
      return { wide, narrow: stack(...top) };
    }
    return {
      wide: `"setupA setupA" auto "tabs tabs" auto "scatterA ${a}" ${rest} "axes axes" auto ${across(2)}`,
      roomy: `"setupA setupA" auto "axes tabs" auto "scatterA ${a}" ${rest} ${across(2)}`,
      narrow: stack(...top, shown(a)),
    };
  }

  const top = [
    '"setupA" auto "scatterA" 280px',
    '"setupB" auto "scatterB" 280px',
    '"axes" auto "tabs" auto',
  ];
  const setups = '"setupA setupB" auto';
  if (view === "scatter") {
    return {
      wide: `${setups} "tabs tabs" auto "scatterA scatterB" ${rest} "axes axes" auto ${across(2)}`,
      roomy: `${setups} "axes tabs" auto "scatterA scatterB" ${rest} ${across(2)}`,
      narrow: stack(...top),
    };
  }
  const four = a === b ? "scatterA scatterB table table" : "scatterA shownA scatterB shownB";
  return {
    wide: `${setups} "tabs tabs" auto "${a} ${b}" ${rest} ${across(2)}`,
    roomy: `"setupA setupA setupB setupB" auto "axes axes tabs tabs" auto "${four}" ${rest} ${across(4)}`,
    narrow: stack(...top, ...[...new Set([a, b])].map(shown)),
  };
}

export function controls({ subject, runs, planes }: Scene, options: Options) {
  const forRuns = SIDES.flatMap((side, index) => {
    const run = runs.at(index);
    const reducer = run && reducerOf(run.options);
    const users = run ? [reducer, methods[run.options.method], views[options.view]] : [];
    const used: string[] = users.flatMap((user) => user?.parameters ?? []);
    if (reducer) used.push("components");
    const most: Record<string, number | undefined> = {
      components: run?.reduction?.most,
      k: subject.page ? undefined : Math.min(MOST_CLUSTERS, subject.n),
    };
    return RUN_OPTIONS.map((key) => {
      const idle =
        key in parameters ? !used.includes(key) : key === "standardize" && !subject.measured;
      return [keyOf(side, key), { hidden: !run || idle, max: most[key] }];
    });
  });

  const axes = runs.toReversed().flatMap((run) => axesOf(subject, run));
  const choices: Record<string, Phrase> = Object.fromEntries(
    axes.map(({ key, name }) => [key, name]),
  );
  const axis = (j: number, key: string) => ({
    hidden: !!subject.page,
    choices,
    overridden: key in choices ? undefined : planes[0].axes[j].name,
  });
  return {
    ...Object.fromEntries(forRuns),
    x: axis(0, options.x),
    y: axis(1, options.y),
    color: { hidden: !subject.known },
    tool: { hidden: !subject.page },
    sampleSeed: { hidden: !subject.sampled },
  };
}
