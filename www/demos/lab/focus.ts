// What the reader is pointing at or has selected, which every view shows.
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import { MOST_CLUSTERS } from "./parameters.ts";
import type { Run } from "./run.ts";
import type { Scene } from "./scene.ts";
import { changeOf, SIDES } from "./sides.ts";

/** The rows of a cluster, of a known class, or of both at once. */
export interface Group {
  run: Run;
  cluster: number | null;
  known: number | null;
}

export interface Focus {
  row: number | null;
  /** The cluster of this run to bring forward: the group's, or the row's. */
  clusterIn(run: Run): number | null;
  /** Whether a row lies outside the group, if there is one. */
  faint(row: number): boolean;
  pointAtRow(row: number | null): void;
  pointAtGroup(group: Group | null): void;
  selectRow(row: number): void;
  selectCluster(run: Run, cluster: number): void;
}

// The shell's highlight is one number. Rows count up from 0, and groups down from −1.
const BASE = MOST_CLUSTERS + 1;

function encode({ run, cluster, known }: Group): number {
  const [c, k] = [cluster, known].map((index) => (index ?? -1) + 1);
  return -1 - (SIDES.indexOf(run.side) + 2 * (c + BASE * k));
}

function decode(highlight: number, runs: readonly Run[]): Group {
  const code = -1 - highlight;
  const digits = [(code >> 1) % BASE, Math.floor((code >> 1) / BASE)];
  const [cluster, known] = digits.map((digit) => (digit === 0 ? null : digit - 1));
  return { run: runs[code % 2] ?? runs[0], cluster, known };
}

export function selectedGroup(runs: readonly Run[]): Group | null {
  const run = runs.find(({ options, counts }) => (options.cluster ?? Infinity) <= counts.length);
  return run ? { run, cluster: (run.options.cluster ?? 1) - 1, known: null } : null;
}

export function focusOf(view: View<Options, Scene>): Focus {
  const { highlight, scene, options } = view;
  const { subject, runs } = scene;
  const pointed = highlight !== null && highlight >= 0 ? highlight : null;
  const wanted = pointed ?? (options.row ?? Infinity) - 1;
  const row = wanted < subject.n ? wanted : null;
  const group = highlight !== null && highlight < 0 ? decode(highlight, runs) : selectedGroup(runs);
  const differs = (labels: Int32Array | undefined, wanted: number | null, i: number) =>
    wanted !== null && labels?.[i] !== wanted;
  return {
    row,
    clusterIn(run) {
      if (group?.run === run) return group.cluster;
      const label = row === null ? -1 : (run.fit.groups?.labels[row] ?? -1);
      return label < 0 ? null : label;
    },
    faint: (i) =>
      !!group &&
      (differs(group.run.fit.groups?.labels, group.cluster, i) ||
        differs(subject.known?.labels, group.known, i)),
    pointAtRow: view.setHighlight,
    pointAtGroup: (group) => view.setHighlight(group && encode(group)),
    selectRow: (i) => view.set({ row: options.row === i + 1 ? null : i + 1 }),
    selectCluster(run, k) {
      const cluster = run.options.cluster === k + 1 ? null : k + 1;
      view.set({ cluster: null, clusterB: null, ...changeOf(run.side, { cluster }) });
    },
  };
}
