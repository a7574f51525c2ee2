import { fixed, short } from "../../../plot/format.ts";
import { extent } from "../../../plot/frame.ts";
import { type Box, inset } from "../../../plot/pen.ts";
import type { Engine, Table } from "../../../shell/kit.ts";
import { drawAgainstK } from "../../shared/choosing-k.ts";
import { mixtureOptions } from "../methods/gmm.ts";
import { restartOptions } from "../methods/kmeans.ts";
import { MOST_CLUSTERS, type Parameters } from "../parameters.ts";
import { forLongWork, sampleOf } from "../subject.ts";
import { type LabView, sampleNote } from "./view.ts";

const strings = {
  title: { en: "Three opinions on $K$. Click to choose", zh: "关于 $K$ 的三种意见，点击即可选择" },
  elbow: { en: "k-means’ J: look for the bend", zh: "k-means 的 J：找拐点" },
  silhouette: { en: "Mean silhouette: highest at {{k}}", zh: "平均轮廓系数：K = {{k}} 时最高" },
  bic: { en: "Mixture’s BIC: lowest at {{k}}", zh: "混合模型的 BIC：K = {{k}} 时最低" },
  noBic: { en: "No BIC: reduce the columns first", zh: "没有 BIC：请先降维" },
};

/** Beyond this, ten mixtures take minutes. */
const MOST_BIC_COLUMNS = 50;

export const chooseK: LabView = {
  title: { en: "Choose K", zh: "选择 K" },
  parameters: ["covariance", "starts", "seed"],
  async compute({ engine, subject, run }) {
    const data = sampleOf(engine, subject, run.data);
    const host = forLongWork(engine, data);
    const sweep = await host.open("KMeansSweep", data, {
      maxK: MOST_CLUSTERS,
      ...restartOptions(run.options),
    });
    const { distortions, silhouettes, bestK } = (await sweep.at(Infinity)).state;
    const bics: (number | null)[] = [];
    for (let k = 1; k <= distortions.length; k++)
      bics.push(await bicOf(host, data, { ...run.options, k }));
    const bestBic = bics.indexOf(Math.min(...bics.filter((bic) => bic !== null))) + 1;

    const charts = [
      {
        name: strings.elbow,
        values: [...distortions],
        range: [0, 1.08 * distortions[0] || 1] as const,
      },
      { name: strings.silhouette, best: bestK, values: [null, ...silhouettes], write: fixed },
      { name: bestBic ? strings.bic : strings.noBic, best: bestBic, values: bics },
    ];
    return {
      title: strings.title,
      content: () => [sampleNote(subject)],
      draw(pen, { say, tune }) {
        const inRow = pen.box.width > 1.9 * pen.box.height;
        charts.forEach(({ name, best, values, range = extent(values, 0.15), write = short }, i) => {
          const box = third(pen.box, i, inRow);
          const title = say(name, { k: best ?? "–" });
          pen.text(title, [box.x, box.y + 8], { color: pen.theme.ink, maxWidth: box.width - 6 });
          const part = { box: inset(box, 16, 0, 0, 0), name: title, labeled: inRow || i === 2 };
          const choose = (k: number) => tune({ k });
          drawAgainstK(pen, say, { values, range, write, k: run.options.k, choose, part });
        });
      },
    };
  },
};

/** Null where a Gaussian has collapsed, since the floor then sets the likelihood. */
async function bicOf(engine: Engine, data: Table, parameters: Parameters): Promise<number | null> {
  if (data.cols > MOST_BIC_COLUMNS) return null;
  const run = await engine.open("Gmm", data, await mixtureOptions(engine, data, parameters));
  const { bic, notices } = (await run.at(Infinity)).state;
  return notices.length === 0 ? bic : null;
}

/** In a stack, the last one also has the label of the shared axis. */
function third(box: Box, i: number, inRow: boolean): Box {
  if (inRow) return { ...box, x: (i * box.width) / 3, width: box.width / 3 - 4 };
  const height = (box.height - 18) / 3;
  return { ...box, y: i * height, height: i === 2 ? height + 18 : height };
}
