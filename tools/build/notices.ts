// The licences of the libraries that ship inside the site and the package.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, outputOf } from "../process.ts";
import { WASM_TARGET } from "../setup/rust.ts";
import { bundle } from "./bundle.ts";

export const NOTICES = "notices.txt";
/** Their styles and fonts are copied, not imported. */
const COPIED = ["node_modules/katex", "node_modules/@fontsource/source-serif-4"];
const RULE = `\n\n${"=".repeat(80)}\n`;

interface Library {
  name: string;
  version: string;
  license: string;
  folder: string;
}

async function npmPackages(): Promise<Library[]> {
  const contents = readdirSync("www", { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => `export * from ${JSON.stringify(`./${join("www", file)}`)};`)
    .join("");
  const { inputs } = await bundle("all", { stdin: { contents, resolveDir: "." }, format: "esm" });
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const found = new Set(folders);
  const read = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  // Some are published with their dependencies inside.
  for (const folder of found) {
    for (const name of Object.keys(read(folder).dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      found.add(existsSync(nested) ? nested : `node_modules/${name}`);
    }
  }
  return [...new Set([...found, ...COPIED])].map((folder) => ({ ...read(folder), folder }));
}

function crates(): Library[] {
  const cargo = (...args: string[]) => {
    const output = outputOf("cargo", [...args, "--locked"]);
    if (!output) throw new Failure(`cargo ${args.join(" ")} failed`);
    return output;
  };
  const linked = cargo("tree", "--edges=normal,no-proc-macro", `--target=${WASM_TARGET}`);
  const all: (Library & { manifest_path: string; source: string | null })[] = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`),
  ).packages;
  return all
    .filter(({ name, version, source }) => source && linked.includes(` ${name} v${version}`))
    .map((found) => ({ ...found, folder: dirname(found.manifest_path) }));
}

/** Of several licences on offer, MIT's is the one taken. */
function termsOf({ folder, license }: Library): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const mit = files.filter((file) => /mit/i.test(file));
  const taken = mit.length > 0 && !license.includes(" AND ") ? mit : files;
  return taken.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
}

/** Libraries whose terms read the same share one copy. */
export async function gatherNotices(): Promise<string> {
  const users = new Map<string, string[]>();
  for (const library of [...(await npmPackages()), ...crates()]) {
    const terms = termsOf(library) || "These come with no text of their licence.";
    const { name, version, license } = library;
    users.set(terms, [...(users.get(terms) ?? []), `${name} ${version} (${license})`]);
  }
  const own = `Unlabeled\n\n${readFileSync("LICENSE", "utf8")}
It includes parts of Rust's standard library (MIT, by the Rust Project's contributors), and of the libraries below.`;
  const theirs = [...users].map(([terms, names]) => `${names.sort().join("\n")}\n\n${terms}`);
  return `${[own, ...theirs.sort()].join(RULE)}\n`;
}
