import { gzipSync } from "node:zlib";

/** gzip, then base64: what `unpack` in the engine reverses. */
export function pack(bytes: Uint8Array | string): string {
  return gzipSync(bytes, { level: 9 }).toString("base64");
}
