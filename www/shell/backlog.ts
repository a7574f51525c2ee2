import { SHARE, STILL } from "../common/turns.ts";

/** Milliseconds of a frame that may go on drawing before the rest has to wait. */
const SPARE = 4;
/** The longest pause between two turns, in milliseconds. */
const LONGEST_WAIT = 250;

/**
 * What a drag has left to redraw. A fast machine does it all in every frame. A slow one takes it in
 * turns, so that what is under the pointer keeps up.
 */
export class Backlog {
  /** The longest waiting first. */
  private jobs = new Map<unknown, () => void>();
  /** Milliseconds that each job took last time. */
  private costs = new Map<unknown, number>();
  private nextTurn = 0;
  private stillness: ReturnType<typeof setTimeout> | undefined;

  /** Replaces any job with this key, and keeps its place in the queue. */
  add(key: unknown, job: () => void): void {
    this.jobs.set(key, job);
  }

  /** Does as much as there is time for, in a frame whose drawing `began` at that time. */
  work(began: number): void {
    for (const [key, job] of this.jobs) {
      const start = performance.now();
      const fits = start - began + (this.costs.get(key) ?? 0) <= SPARE;
      if (!fits && start < this.nextTurn) break;
      this.jobs.delete(key);
      job();
      const end = performance.now();
      this.costs.set(key, end - start);
      if (!fits) this.nextTurn = end + Math.min(LONGEST_WAIT, SHARE * (end - start));
    }
    clearTimeout(this.stillness);
    if (this.jobs.size > 0) this.stillness = setTimeout(() => this.finish(), STILL);
  }

  finish(): void {
    this.work(Infinity);
  }

  clear(): void {
    this.jobs.clear();
  }
}
