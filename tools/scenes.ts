// Runs demos in Node, for the numbers in the notes and for tests.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type Backend, Session } from "../www/engine/client.ts";
import { createHost } from "../www/engine/host.ts";
import type { SceneTools } from "../www/notes/types.ts";
import type { Demo } from "../www/shell/demo.ts";
import { applyText, presetSettings, unknownOption } from "../www/shell/settings.ts";
import type { OwnData } from "../www/table/own.ts";
import { readData } from "./build/data.ts";
import { GENERATED } from "./build/wasm.ts";

const host = WebAssembly.compile(readFileSync(`${GENERATED}/bindings_bg.wasm`)).then(createHost);

const backend: Backend = {
  host: () => host,
  worker: async () => null,
  async file(name) {
    const bytes = await readData(name);
    return new Uint8Array(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  },
};

/** The settings that a phrase such as `preset=rings&k=3&step=end` leads to from the defaults. */
export function settingsOf(demo: Demo, query: string) {
  const keys = [...new URLSearchParams(query)];
  const texts = new Map(keys.map(([key, value]) => [key === "step" ? "start-step" : key, value]));
  const unknown = unknownOption(demo, texts.keys());
  if (unknown) throw unknown;
  return applyText(demo, presetSettings(demo), texts);
}

/** Gives `work` an engine, and a way to get any demo's scene from it. `own` is the source `own`. */
export async function withScenes<Result>(
  work: (tools: SceneTools) => Promise<Result>,
  own?: OwnData,
) {
  const session = new Session(backend);
  try {
    return await session.use(
      (engine) => {
        const scene: SceneTools["scene"] = (demo, query = "") => {
          const { options, step } = settingsOf(demo as unknown as Demo, query);
          return demo.compute({ options: options as never, step, engine });
        };
        return work({ engine, scene });
      },
      { own },
    );
  } finally {
    session.close();
  }
}
