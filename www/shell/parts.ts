// Parts of the shell that most readers never open. Each is a folder of `parts`, loaded on demand.
import { loadChunk, manifest } from "./chunks.ts";

interface Parts {
  storage: typeof import("./parts/storage/index.ts");
  import: typeof import("./parts/import/index.ts");
  exercise: typeof import("./parts/exercise/index.ts");
  export: typeof import("./parts/export/index.ts");
  share: typeof import("./parts/share/index.ts");
  present: typeof import("./parts/present/index.ts");
}

export function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  return loadChunk(manifest.parts[name]);
}
