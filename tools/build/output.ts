import { createHash } from "node:crypto";
import { writeFile } from "../process.ts";

export const SITE = "dist/site";

/** Old enough that a browser below the floor still gets as far as the message that says so. */
export const SYNTAX = "es2019";

/** Writes a file under a name that changes with its contents, and returns its path in the site. */
export function writeAsset(name: string, extension: string, contents: string | Uint8Array): string {
  const path = hashedPath(name, extension, contents);
  writeFile(`${SITE}/${path}`, contents);
  return path;
}

/** Writes a script that registers CommonJS code with the shell's loader. */
export function writeChunk(name: string, code: string): string {
  const path = hashedPath(name, "js", code);
  // Escaped, because a host page in another encoding would read the script in that one.
  const ascii = code.replace(
    /[^\0-\x7f]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  writeFile(
    `${SITE}/${path}`,
    `unlabeledChunk("${path}",function(require,module){"use strict";${ascii}\n});\n`,
  );
  return path;
}

export function writeValueChunk(name: string, value: unknown): string {
  return writeChunk(name, `module.exports=${JSON.stringify(value)};`);
}

function hashedPath(name: string, extension: string, contents: string | Uint8Array): string {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  return `assets/${name}.${hash}.${extension}`;
}
