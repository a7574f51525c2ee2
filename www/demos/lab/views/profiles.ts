import { significant } from "../../../plot/format.ts";
import { sampleLabels, sampleOf } from "../subject.ts";
import { drawColumnMap, drawHeading } from "./columns.ts";
import { type LabView, noGroups, sampleNote, spell, type ViewInput } from "./view.ts";

const strings = {
  title: { en: "Each cluster’s means, in the data’s own units", zh: "各簇的均值（原始单位）" },
  scale: {
    en: "Orange is above the mean of all rows and blue below; the deepest is two standard deviations.",
    zh: "橙色高于全体均值，蓝色低于全体均值；最深的颜色表示相差两个标准差。",
  },
};

export const profiles: LabView = {
  title: { en: "Profiles", zh: "簇画像" },
  async compute({ engine, subject, run }) {
    const found = await profilesOf({ engine, subject, run });
    const { groups, onSample } = run.fit;
    if (!found || !groups) return noGroups;
    const { cols } = subject.data;
    const { means, offsets, counts } = found;
    return {
      title: strings.title,
      content: () => [{ text: strings.scale, quiet: true }, !!onSample && sampleNote(subject)],
      draw(pen, { say, focus }) {
        const strips = drawColumnMap(pen, say, {
          box: pen.box,
          names: subject.columns,
          strips: { values: offsets, cols },
          limit: 2,
          text: (k, j) => (counts[k] ? significant(means[k * cols + j]) : "–"),
        });
        strips.forEach((box, k) => {
          const label = spell(say, groups.names[k]);
          drawHeading(pen, k, label, box);
          if (focus.clusterIn(run) === k) pen.rect(box, { stroke: pen.theme.ink, width: 1.5 }, 4);
          pen.area({
            id: `cluster ${k}`,
            box,
            label,
            hover: (move) => focus.pointAtGroup(move && { run, cluster: k, known: null }),
            click: () => focus.selectCluster(run, k),
          });
        });
      },
    };
  },
};

export async function profilesOf({
  engine,
  subject,
  run,
}: Pick<ViewInput, "engine" | "subject" | "run">) {
  const { groups, onSample } = run.fit;
  if (!groups) return null;
  const data = onSample ? sampleOf(engine, subject, subject.data) : subject.data;
  const labels = onSample ? sampleLabels(engine, subject, groups.labels) : groups.labels;
  return (await engine.open("ColumnSummary", data)).call("profiles", labels, groups.names.length);
}
