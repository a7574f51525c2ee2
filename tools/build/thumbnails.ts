// The pictures on the course map, each a real run of its chapter's method. 300 × 130 units.
import { toRows } from "../../www/common/rows.ts";
import { synthetic } from "../../www/data/data-set.ts";
import { readIdx } from "../../www/data/formats.ts";
import { geyserWaits } from "../../www/data/latent.ts";
import { arc, blob } from "../../www/data/shapes.ts";
import type { Engine } from "../../www/engine/client.ts";
import type { Shape, Table } from "../../www/engine/generated/bindings.js";

const UNIT = 22;
const round = (value: number) => Number(value.toFixed(1));
const place = ([x, y]: number[]) => [round(150 + UNIT * x), round(65 - UNIT * y)];
const cluster = (k: number) => `cluster-${k}`;

function stroke(path: string, color: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="var(--${color})" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`;
}

const dots = (points: number[][], color: string, size = 4.5) =>
  stroke(points.map((point) => `M${place(point)}h0`).join(""), color, size, 0.85);

const lines = (pairs: number[][][], color: string, width: number, opacity = 1) =>
  stroke(pairs.map(([from, to]) => `M${place(from)}L${place(to)}`).join(""), color, width, opacity);

async function points(engine: Engine, ...groups: [number, Shape][]): Promise<[Table, number[][]]> {
  const { data } = await synthetic({ en: "", zh: "" }, { groups, seed: 4 }).load(engine);
  return [data, toRows(data.values)];
}

async function fitEllipses(engine: Engine, data: Table, k: number, scales: number[]) {
  const fit = await (await engine.open("Gmm", data, { k })).end();
  const [means, covariances] = [
    { values: fit.means, cols: 2 },
    { values: fit.covariances, cols: 4 },
  ];
  const { values } = await engine.call("covarianceEllipses", means, covariances);
  const shapes = toRows(values, 5).flatMap(([x, y, along, across, angle], c) =>
    scales.map((scale) => {
      const [rx, ry] = [along, across].map((radius) => round(UNIT * scale * radius));
      const turned = `translate(${place([x, y])}) rotate(${round((-180 * angle) / Math.PI)})`;
      return `<ellipse rx="${rx}" ry="${ry}" transform="${turned}" fill="var(--${cluster(c)})" opacity="0.13"/>`;
    }),
  );
  return { labels: fit.labels, svg: shapes.join("") };
}

export const THUMBNAILS: Record<string, (engine: Engine) => Promise<string>> = {
  async kmeans(engine) {
    const groups = [blob(-3.6, -0.5, 0.75), blob(0, 0.9, 0.7), blob(3.6, -0.6, 0.75)];
    const [data, rows] = await points(
      engine,
      ...groups.map((shape): [number, Shape] => [30, shape]),
    );
    const { labels, centers } = await (await engine.open("KMeans", data, { k: 3 })).end();
    const picture = toRows(centers).map((center, k) => {
      const own = rows.filter((_, i) => labels?.[i] === k);
      const spokes = lines(
        own.map((point) => [point, center]),
        cluster(k),
        1,
        0.3,
      );
      return (
        spokes + dots(own, cluster(k)) + dots([center], "ink", 15) + dots([center], cluster(k), 11)
      );
    });
    return picture.join("");
  },

  async hierarchical(engine) {
    const [, rows] = await points(
      engine,
      [6, blob(-3.6, 0, 0.9)],
      [5, blob(0.8, 0, 0.7)],
      [6, blob(4, 0, 0.7)],
    );
    const xs = rows.map(([x]) => x).sort((a, b) => a - b);
    const run = await engine.open(
      "Hac",
      xs.map((x) => [x]),
      { linkage: "average" },
    );
    const [labels, merges] = [await run.call("cut", 3), toRows((await run.end()).merges ?? [], 4)];
    const nodes = xs.map((_, i) => ({ x: (i - 8) * 0.66, y: -2.3, color: cluster(labels[i]) }));
    let picture = nodes.map(({ x, y, color }) => dots([[x, y]], color, 6)).join("");
    for (const [a, b, height] of merges) {
      const [left, right] = [nodes[a], nodes[b]];
      const y = -2.3 + 4.6 * Math.sqrt(height / merges[merges.length - 1][2]);
      const color = left.color === right.color ? left.color : "muted";
      picture += stroke(
        `M${place([left.x, left.y])}V${place([0, y])[1]}H${place([right.x, 0])[0]}V${place([0, right.y])[1]}`,
        color,
        1.8,
      );
      nodes.push({ x: (left.x + right.x) / 2, y, color });
    }
    return picture;
  },

  async mixtures(engine) {
    const [data, rows] = await points(
      engine,
      [55, blob(-2.3, 0, 1.3, 0.4, 30)],
      [55, blob(2.2, -0.1, 1.2, 0.6, -25)],
    );
    const { labels, svg } = await fitEllipses(engine, data, 2, [1, 2, 2.8]);
    return (
      svg +
      [0, 1]
        .map((k) =>
          dots(
            rows.filter((_, i) => labels?.[i] === k),
            cluster(k),
            4,
          ),
        )
        .join("")
    );
  },

  async pca(engine) {
    const [data, rows] = await points(engine, [45, blob(0, 0, 2.3, 0.65, 15)]);
    const pca = await engine.open("Pca", data, { components: 1 });
    const shadows = toRows(
      (await pca.call("reconstruct", await pca.call("transform", data))).values,
    );
    const axis = toRows((await pca.call("reconstruct", [[-6], [6]])).values);
    const residuals = lines(
      rows.map((point, i) => [point, shadows[i]]),
      cluster(1),
      1.2,
      0.7,
    );
    return residuals + lines([axis], "ink", 2) + dots(rows, cluster(0));
  },

  async eigenimages(engine) {
    const { values, cols } = readIdx(await engine.file("mnist/t10k-images-idx3-ubyte.gz"));
    const pca = await engine.open(
      "Pca",
      { values: values.slice(0, 300 * cols), cols },
      { components: 3 },
    );
    const levels = new Map<number, string>();
    (await pca.end()).components?.forEach((weight, at) => {
      const level = Math.max(-4, Math.min(4, Math.round(weight * 36)));
      const [x, y] = [(at % 28) + 26 * Math.floor(at / cols), Math.floor((at % cols) / 28)];
      if (level) levels.set(level, `${levels.get(level) ?? ""}M${x} ${y}h1v1h-1z`);
    });
    const shades = [...levels].map(
      ([level, path]) =>
        `<path d="${path}" fill="var(--${level < 0 ? "negative" : "positive"})" opacity="${Math.abs(level) / 4}"/>`,
    );
    return `<g transform="translate(6 13) scale(3.6)">${shades.join("")}</g>`;
  },

  async "beyond-pca"(engine) {
    const [data, rows] = await points(
      engine,
      [30, arc(-2, 0, 2, [0, 0.5], 0.17)],
      [30, arc(2, 0, 2, [0.5, 1], 0.17)],
    );
    const network = await engine.open("Autoencoder", data, { hidden: [6, 6], maxIter: 60 });
    const codes = (await network.call("transform", data)).values;
    const along = Array.from(codes.slice().sort(), (z) => [z]);
    const curve = toRows((await network.call("reconstruct", along)).values);
    return stroke(`M${curve.map(place).join("L")}`, "ink", 2) + dots(rows, cluster(2));
  },

  async factorization(engine) {
    const rows = ["5412244", "4511345", "1255211", "2145312", "5423555"].map((row) =>
      [...row].map(Number),
    );
    const { scores, components } = await (await engine.open("Nmf", rows, { components: 2 })).end();
    const table = (
      values: number[],
      cols: number,
      left: number,
      top: number,
      color: (at: number) => string,
    ) =>
      values.map((value, at) => {
        const [x, y] = [left + 15 * (at % cols), top + 15 * Math.floor(at / cols)];
        const opacity = (0.1 + (0.9 * value) / Math.max(...values)).toFixed(2);
        return `<rect x="${x}" y="${y}" width="13" height="13" rx="2" fill="var(--${color(at)})" opacity="${opacity}"/>`;
      });
    return [
      ...table(rows.flat(), 7, 12, 28, () => "muted"),
      stroke("M123 62q3-4 6 0t6 0M123 68q3-4 6 0t6 0", "ink", 1.5),
      ...table([...scores], 2, 143, 28, (at) => cluster(at % 2)),
      ...table([...components], 7, 184, 28, (at) => cluster(Math.floor(at / 7))),
    ].join("");
  },

  async "latent-models"(engine) {
    const { data } = await geyserWaits.load(engine);
    const { path } = await (await engine.open("Hmm", data, { k: 2 })).end();
    const waits = Array.from(data.values.subarray(0, 26), (wait, t) => [
      (t - 12.5) * 0.48,
      (wait - 64) / 13,
    ]);
    const states = [0, 1].map((k) => {
      const own = waits.filter((_, t) => path?.[t] === k);
      const ribbon = own.map(([x]) => [
        [x, -2.3],
        [x, -2],
      ]);
      return dots(own, cluster(k), 7) + lines(ribbon, cluster(k), 8);
    });
    const links = waits.slice(1).map((wait, t) => [waits[t], wait]);
    return lines(links, "neutral", 1.2) + states.join("");
  },

  async anomaly(engine) {
    const [data, rows] = await points(engine, [90, blob(0, 0, 1.5, 0.5, 18)]);
    const strangers = [
      [-3.4, 1.6],
      [2.6, -1.8],
      [5.2, -0.4],
    ];
    const { svg } = await fitEllipses(engine, data, 1, [1, 2, 3]);
    const rings =
      dots(strangers, "positive", 17) +
      dots(strangers, "card", 13) +
      dots(strangers, "positive", 6);
    return svg + dots(rows, cluster(0), 4) + rings;
  },
};
