// What Chromium's renderer processes, which hold the page and its workers, have used.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Browser, CDPSession, Page } from "playwright-core";
import { sum } from "./report.ts";

async function renderers(system: CDPSession) {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer");
}

/** In milliseconds. Waiting for a busy machine is not counted. */
export async function processorTime(browser: Browser, work: () => Promise<unknown>) {
  const system = await browser.newBrowserCDPSession();
  const before = new Map((await renderers(system)).map(({ id, cpuTime }) => [id, cpuTime]));
  await work();
  const after = await renderers(system);
  await system.detach();
  return 1000 * sum(after.map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0)));
}

export async function residentMegabytes(system: CDPSession): Promise<number> {
  const ids = (await renderers(system)).map(({ id }) => id).join();
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", ids]);
  return (1024 * sum(stdout.split("\n").map(Number))) / 1e6;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's own time in it, in microseconds. A slowed processor spins, and that counts. */
  tdur?: number;
  args?: { name?: string };
}

/** On the main thread, in milliseconds of processor time, which other programs cannot stretch. */
export async function longestTask(browser: Browser, page: Page, work: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const mains = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && mains.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
}
