import { drawSilhouettes, silhouettesTitle } from "../../shared/choosing-k.ts";
import { forLongWork, sampleLabels, sampleOf } from "../subject.ts";
import { type LabView, noGroups, sampleNote } from "./view.ts";

export const silhouette: LabView = {
  title: { en: "Silhouette", zh: "轮廓系数" },
  async compute({ engine, subject, run }) {
    const { groups } = run.fit;
    if (!groups) return noGroups;
    const { sample } = subject;
    const data = sampleOf(engine, subject, run.data);
    const labels = sampleLabels(engine, subject, groups.labels);
    const hasTwo = labels.some((label) => label !== labels[0]);
    const silhouette = hasTwo
      ? await forLongWork(engine, data).call("silhouette", data, labels)
      : null;
    return {
      title: silhouettesTitle,
      content: () => [sampleNote(subject)],
      draw: (pen, { say, focus }) =>
        drawSilhouettes(pen, say, {
          silhouette,
          labels,
          k: groups.names.length,
          marked: sample.indexOf(focus.row ?? -1),
          faint: (i) => focus.faint(sample[i]),
          hover: (i) => focus.pointAtRow(i === null ? null : sample[i]),
          click: (i) => focus.selectRow(sample[i]),
        }),
    };
  },
};
