import { nextTask } from "../common/slices.ts";

/** Characters of base64 to a task: inflating MNIST in one would hold the page up. */
const PIECE = 1 << 16;

/** Reverses the build's packing: base64, then gzip. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  let next = 0;
  const zipped = new ReadableStream({
    async pull(controller) {
      if (packed.length > PIECE) await nextTask();
      const binary = atob(packed.slice(next, next + PIECE));
      const bytes = new Uint8Array(binary.length);
      for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
      controller.enqueue(bytes);
      next += PIECE;
      if (next >= packed.length) controller.close();
    },
  });
  const stream = zipped.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
