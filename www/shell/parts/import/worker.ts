// The parsers, as one chunk that runs in a worker or, where the host forbids those, in the page.
import type { WorkbookReader } from "../../../table/open.ts";
import { type Found, scan } from "../../../table/scan.ts";

export type Reply = { share: number } | { found: Found } | { failure: object };

export { scan };

export function serve(scope: Worker, readWorkbook?: WorkbookReader): void {
  const reply = (message: Reply, buffers: ArrayBufferLike[] = []) =>
    scope.postMessage(message, buffers as ArrayBuffer[]);
  scope.onmessage = async ({ data: { bytes, settings } }) => {
    const onProgress = (share: number) => reply({ share });
    try {
      const found = await scan(bytes, { ...settings, onProgress }, readWorkbook);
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
