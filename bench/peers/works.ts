// The jobs, their targets, and what it means for two answers to agree.
import { sum } from "../report.ts";
import { type Job, rowsOf, valuesOf } from "./job.ts";

export interface Work {
  title: string;
  job: Pick<Job, "method" | "file" | "bytes" | "rows" | "cols" | "k">;
  peer: string;
  /** Where the peer would take minutes for all the rows. */
  peerRows?: number;
  /** How many times faster than the peer, and than native. */
  targets: [peer: number | null, native: number];
  /** Of the textbook method, which a fast path may not all make. */
  multiplyAdds: number;
}

export const ROUNDS = 20;
const blobs = { file: "blobs", bytes: false, rows: 100_000, cols: 2 };
const astronaut = { file: "astronaut", bytes: true, rows: 262_144, cols: 3 };
const mnist = { file: "mnist", bytes: true, rows: 10_000, cols: 784 };

function kmeans(name: string, data: typeof blobs, k: number, native: number): Work {
  return {
    title: `k-means, ${name}, K = ${k}`,
    job: { method: "kmeans", ...data, k },
    peer: "kmeans-wasm",
    targets: [4, native],
    multiplyAdds: data.rows * data.cols * k * ROUNDS,
  };
}

export const WORKS: Work[] = [
  kmeans("100,000 × 2", blobs, 16, 2),
  kmeans("262,144 pixels", astronaut, 16, 2),
  kmeans("MNIST", mnist, 10, 1),
  {
    title: "GMM, 100,000 × 2, K = 8",
    job: { method: "gmm", ...blobs, k: 8 },
    peer: "gaussian-mixture-model",
    targets: [12, 8],
    // For each point and component: its distance, 15 for the exponential, and its moments.
    multiplyAdds: 100_000 * 8 * (5 + 15 + 7) * ROUNDS,
  },
  {
    title: "PCA, MNIST, 50 components",
    job: { method: "pca", ...mnist, k: 50 },
    peer: "DruidJS",
    targets: [40, 1 / 1.5],
    multiplyAdds: (10_000 * 784 ** 2) / 2 + (2 / 3) * 784 ** 3,
  },
  {
    title: "Ward, 5,000 × 2",
    job: { method: "ward", ...blobs, rows: 5000, k: 1 },
    peer: "ml-hclust",
    peerRows: 1000,
    targets: [null, 5],
    multiplyAdds: 1.5 * 5000 ** 2 * 2,
  },
];

/** The largest difference, as a share of the largest number, between what two results say. */
export function disagreement(job: Job, a: number[], b: number[]): number {
  const [first, second] = [a, b].map((result) => {
    if (job.method === "kmeans") return [round(job, result).distortion];
    return job.method === "pca" ? result.slice(0, 3 * job.cols).map(Math.abs) : result;
  });
  const gaps = first.map((x, i) => Math.abs(x - second[i]));
  return Math.max(...gaps) / Math.max(...first.map(Math.abs));
}

/** The share of J that one more round takes off. Near 0 for the end of a run, whatever its start. */
export function unfinished(job: Job, centers: number[]): number {
  const { distortion, means } = round(job, centers);
  return 1 - round(job, means).distortion / distortion;
}

function round(job: Job, result: number[]) {
  const centers = rowsOf(result, job.cols);
  const clusters = centers.map((): number[][] => []);
  let distortion = 0;
  for (const x of rowsOf(valuesOf(job), job.cols)) {
    const squares = centers.map((center) => x.reduce((sum, v, j) => sum + (v - center[j]) ** 2, 0));
    const least = Math.min(...squares);
    clusters[squares.indexOf(least)].push(x);
    distortion += least;
  }
  const means = clusters.flatMap((points, k) =>
    centers[k].map((old, j) =>
      points.length ? sum(points.map((x) => x[j])) / points.length : old,
    ),
  );
  return { distortion, means };
}
