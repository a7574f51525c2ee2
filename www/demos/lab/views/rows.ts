import { short } from "../../../plot/format.ts";
import { fill, type Phrase, type Value } from "../../../shell/kit.ts";
import { selectedGroup } from "../focus.ts";
import type { Run } from "../run.ts";
import type { LabView } from "./view.ts";

const strings = {
  row: { en: "row", zh: "行" },
  group: { en: "result", zh: "结果" },
  ofRun: { en: "{{name}} ({{side}})", zh: "{{name}}（{{side}}）" },
  span: {
    en: "{{first}} to {{last}} of {{n}} rows",
    zh: "第 {{first}} 至 {{last}} 行，共 {{n}} 行",
  },
  inGroup: { en: "{{span}}: **{{group}}** only", zh: "{{span}}：仅 **{{group}}**" },
  sorted: { en: "{{span}}, least likely first", zh: "{{span}}，最不可能的在前" },
  someColumns: {
    en: "The first {{most}} of {{d}} numeric columns.",
    zh: "{{d}} 个数值列中的前 {{most}} 列。",
  },
  first: { en: "First", zh: "首页" },
  previous: { en: "Previous", zh: "上一页" },
  next: { en: "Next", zh: "下一页" },
  last: { en: "Last", zh: "末页" },
  all: { en: "All rows", zh: "所有行" },
};

const [PAGE, MOST_COLUMNS] = [12, 40];

interface Column {
  name: Phrase;
  at(row: number): Value;
}

export const rows: LabView = {
  title: { en: "Rows", zh: "数据表" },
  shared: true,
  async compute({ engine, subject, runs, options }) {
    const { data, n } = subject;
    const group = selectedGroup(runs);
    const groups = group?.run.fit.groups;
    const order = runs.find(({ fit }) => fit.score)?.fit.score?.order ?? null;
    const listed = engine.memo(listRows, n, order, groups?.labels ?? null, group?.cluster ?? null);

    const pages = Math.max(1, Math.ceil(listed.length / PAGE));
    const selected = Math.max(0, listed.indexOf((options.row ?? 0) - 1));
    const page = Math.min(pages, options.page ?? Math.floor(selected / PAGE) + 1);
    const shown = [...listed.subarray((page - 1) * PAGE, page * PAGE)];
    const columns: Column[] = [
      { name: strings.row, at: (row) => row + 1 },
      ...runs.flatMap((run) => resultColumns(run, runs.length > 1)),
      ...subject.texts,
      ...subject.columns.slice(0, MOST_COLUMNS).map((name, j) => ({
        name,
        at: (row: number) => short(data.values[row * data.cols + j], 6),
      })),
    ];
    const table = shown.map((row) => columns.map(({ at }) => at(row)));

    const before = (page - 1) * PAGE;
    const ends = {
      first: short(before + Math.min(1, shown.length)),
      last: short(before + shown.length),
    };
    let title: Phrase = fill(strings.span, { ...ends, n: short(listed.length) });
    if (order) title = fill(strings.sorted, { span: title });
    if (groups)
      title = fill(strings.inGroup, { span: title, group: groups.names[group.cluster ?? 0] });
    return {
      title,
      content({ focus, set }) {
        const turn = (label: Phrase, to: number) => {
          return {
            label,
            press: () => set({ page: to }),
            disabled: to === page || to < 1 || to > pages,
          };
        };
        const all = { label: strings.all, press: () => set({ cluster: null, clusterB: null }) };
        const turns = [
          turn(strings.first, 1),
          turn(strings.previous, page - 1),
          turn(strings.next, page + 1),
          turn(strings.last, pages),
        ];
        const someColumns = fill(strings.someColumns, { most: MOST_COLUMNS, d: data.cols });
        return [
          { buttons: group ? [...turns, all] : turns },
          {
            table,
            header: columns.map(({ name }) => name),
            current: shown.indexOf(focus.row ?? -1),
            rows: {
              hover: (i) => focus.pointAtRow(i === null ? null : shown[i]),
              click: (i) => set({ row: options.row === shown[i] + 1 ? null : shown[i] + 1, page }),
            },
          },
          data.cols > MOST_COLUMNS && { text: someColumns, quiet: true },
        ];
      },
    };
  },
};

function listRows(
  n: number,
  order: Int32Array | null,
  labels: Int32Array | null,
  only: number | null,
) {
  const listed = new Int32Array(n);
  let count = 0;
  for (let i = 0; i < n; i++) {
    const row = order ? order[i] : i;
    if (!labels || labels[row] === only) listed[count++] = row;
  }
  return listed.subarray(0, count);
}

function resultColumns({ side, fit: { groups, score } }: Run, both: boolean): Column[] {
  const named = (name: Exclude<Phrase, string>) =>
    both ? fill(strings.ofRun, { name, side }) : name;
  const result = {
    name: named(strings.group),
    at: (row: number) => groups?.names[groups.labels[row]] ?? "–",
  };
  return score
    ? [
        result,
        {
          name: named(score.name),
          at: (row) => short(score.values[row]),
        },
      ]
    : [result];
}
