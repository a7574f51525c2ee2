// Long work on the page's own thread, in pieces between which it can paint and take input.

/** Milliseconds. */
const SLICE = 16;

/** A message, because nested timers are slowed to 4 ms, and to 1 s in a hidden tab. */
export async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
  port1.close();
}

/** Work that yields wherever it can be put down, with the next piece's milliseconds if it is long. */
export type Pieces<Result = void> = Generator<number | undefined, Result>;

/** `began` is when the present task did. Work that fits in it is done before this returns. */
export async function inSlices<Result>(work: Pieces<Result>, began = performance.now()) {
  for (let deadline = began + SLICE; ; ) {
    const piece = work.next();
    if (piece.done) return piece.value;
    if (performance.now() + (piece.value ?? 0) < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE;
  }
}

/** About a millisecond's worth. */
const CELLS = 1 << 15;

/** Visits `count` rows of `width` cells, a range of rows to a piece. */
export function* inRanges(
  count: number,
  width: number,
  visit: (from: number, to: number) => void,
): Pieces {
  const rows = Math.ceil(CELLS / Math.max(1, width));
  for (let from = 0; from < count; from += rows) {
    visit(from, Math.min(count, from + rows));
    yield;
  }
}

export function atOnce(work: Pieces): void {
  while (!work.next().done);
}
