// The parsers, as one chunk that runs in a worker or, where the host forbids those, in the page.
import type { WorkbookReader } from "../../../table/open.ts";
import { type Found, scan } from "../../../table/scan.ts";

export type Reply =
  { share: number } | { column: number; texts: string[] } | { found: Found } | { failure: object };

/** Strings are copied, not moved, and the page takes in each message in a single task. */
const TEXTS_IN_A_MESSAGE = 10_000;

export { scan };

export function serve(scope: Worker, readWorkbook?: WorkbookReader): void {
  const reply = (message: Reply, buffers: ArrayBufferLike[] = []) =>
    scope.postMessage(message, buffers as ArrayBuffer[]);
  scope.onmessage = async ({ data: { bytes, settings } }) => {
    const onProgress = (share: number) => reply({ share });
    try {
      const found = await scan(bytes, { ...settings, onProgress }, readWorkbook);
      for (const [column, { texts = [] }] of found.columns.entries()) {
        for (let from = 0; from < texts.length; from += TEXTS_IN_A_MESSAGE)
          reply({ column, texts: texts.slice(from, from + TEXTS_IN_A_MESSAGE) });
        texts.length = 0;
      }
      reply(
        { found },
        found.columns.flatMap(({ numbers }) => numbers?.buffer ?? []),
      );
    } catch (thrown) {
      // Cloning an error would lose its code and phrase.
      reply({ failure: { ...Object(thrown), message: Object(thrown).message } });
    }
  };
}
