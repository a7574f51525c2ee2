// The package beside its browser peers and native Python, on the same data, each in its own process.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure, run, say, writeFile } from "../../tools/process.ts";
import { cache } from "../../tools/setup/cache.ts";
import { setUpPython } from "../../tools/setup/python.ts";
import { inOwnProcess } from "../own-process.ts";
import { median, ms, printTable } from "../report.ts";
import { type Job, type Outcome, valuesOf } from "./job.ts";
import { simdPeak } from "./peak.ts";
import { disagreement, ROUNDS, unfinished, WORKS, type Work } from "./works.ts";

const NATIVE = "bench/peers/native.py";
const TURNS = 3;

/** gaussian-mixture-model needs cholesky-tools, but does not say so. */
function installPeers(): string {
  const packages: string[] = JSON.parse(readFileSync("bench/peers/packages.json", "utf8"));
  const pins = createHash("sha256").update(packages.join()).digest("hex").slice(0, 8);
  const folder = join(cache, `peers-${pins}`);
  if (existsSync(join(folder, "package-lock.json"))) return folder;
  say(`Installing the browser peers into ${folder} (once)`);
  writeFile(join(folder, "package.json"), "{}");
  execSync(`npm install --silent --ignore-scripts ${packages.join(" ")}`, { cwd: folder });
  // It holds ES modules, but does not say so.
  execSync("npm pkg set type=module", { cwd: join(folder, "node_modules/kmeans-wasm") });
  return folder;
}

function contest(program: string, args: string[]) {
  return (job: Job) => {
    const outcome = inOwnProcess<Outcome>([program, ...args], JSON.stringify(job));
    return { ...outcome, time: median(outcome.times) };
  };
}

function jobOf({ job }: Work, folder: string, rows = job.rows): Job {
  const whole = {
    ...job,
    file: join(folder, job.file),
    rows,
    rounds: ROUNDS,
    runs: 7,
    patience: 8000,
    start: [],
  };
  const values = valuesOf(whole);
  // Evenly spaced rows. Two alike would leave a cluster empty, which scikit-learn treats otherwise.
  const chosen = new Map<string, number[]>();
  for (let at = 0.37; chosen.size < job.k; at++) {
    const first = (Math.floor((at * rows) / (job.k + 0.1)) % rows) * job.cols;
    const row = Array.from(values.subarray(first, first + job.cols));
    chosen.set(row.join(), row);
  }
  // Nudged, so that no distances tie.
  const start = [...chosen.values()].map((row, k) =>
    row.map((x, j) => x + 0.01 * Math.sin(1 + k + j)),
  );
  return { ...whole, start };
}

export async function benchPeers(): Promise<void> {
  const python = setUpPython("bench/peers/requirements.txt");
  const node = ["--import", "tsx", "bench/peers/contestant.ts"];
  const [ours, peer] = [node, [...node, installPeers()]].map((args) =>
    contest(process.execPath, args),
  );
  const native = contest(python, [NATIVE, "time"]);
  const folder = mkdtempSync(join(tmpdir(), "unlabeled-"));
  run(python, [NATIVE, "data", folder]);
  const peak = await simdPeak();

  const speeds = [["Work", "Ours", "Browser peer", "Native", "Against the peer", "Against native"]];
  const costs = [
    ["Work", "Peak memory: ours, peer, native", "Share of SIMD peak", "Ten times the rows"],
  ];
  for (const work of WORKS) {
    say(work.title);
    const [job, peerJob] = [jobOf(work, folder), jobOf(work, folder, work.peerRows)];
    // In turns, so that a slow spell of the machine does not fall on one side alone.
    const turns = Array.from({ length: TURNS }, () => [ours(job), peer(peerJob), native(job)]);
    const [a, b, c] = turns[0].map((outcome, side) => ({
      ...outcome,
      time: median(turns.flatMap((outcomes) => outcomes[side].times)),
    }));
    const besidePeer = work.peerRows ? ours(peerJob) : a;
    check(work, "native", disagreement(job, a.result, c.result), 1e-6);
    // kmeans-wasm takes no start, and the local optimum that it finds may be far from ours.
    if (job.method === "kmeans") check(work, work.peer, unfinished(job, b.result), 0.1);
    else check(work, work.peer, disagreement(peerJob, besidePeer.result, b.result), 1e-3);
    const tenth = ours(jobOf(work, folder, Math.round(job.rows / 10)));

    const rows = work.peerRows ? ` for ${work.peerRows.toLocaleString("en")}` : "";
    const ratios = [b.time / besidePeer.time, c.time / a.time].map((ratio, i) =>
      against(ratio, work.targets[i]),
    );
    speeds.push([
      work.title,
      ms(a.time),
      `${work.peer} ${ms(b.time)}${rows}`,
      ms(c.time),
      ...ratios,
    ]);
    costs.push([
      work.title,
      `${[a, b, c].map(({ memory }) => Math.round(memory / 1e6)).join(", ")} MB`,
      `${Math.round((100 * work.multiplyAdds) / a.time / peak)}%`,
      `${(a.time / tenth.time).toFixed(1)}×`,
    ]);
  }
  rmSync(folder, { recursive: true });
  printTable("Speed", speeds);
  printTable(
    `Cost (the SIMD peak is ${(peak / 1e6).toFixed(1)} billion multiply-adds a second)`,
    costs,
  );
}

function check({ title }: Work, other: string, gap: number, most: number): void {
  if (!(gap <= most)) throw new Failure(`${title}: our answer and ${other}'s differ by ${gap}.`);
}

function against(ratio: number, target: number | null): string {
  const show = (x: number) => `${x < 20 ? x.toFixed(x < 1 ? 2 : 1) : Math.round(x)}×`;
  return target
    ? `${show(ratio)} (${ratio < target ? "misses" : "target"} ${show(target)})`
    : show(ratio);
}
