import { type BuildOptions, build, type Plugin } from "esbuild";
import { mathCss } from "./math.ts";
import { SYNTAX } from "./output.ts";
import { formulasIn } from "./texts.ts";

/** `import css from "./x.css"` gives the sheet as one string; the card's comes with KaTeX's. */
const stylesAsText: Plugin = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const math = path.endsWith("card.css") ? mathCss : "";
      return { contents: math + (await bundleCss(path)), loader: "text" };
    });
  },
};

export async function bundleCss(entry: string): Promise<string> {
  const target = ["chrome111", "firefox114", "safari16.4"];
  const built = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target,
  });
  return built.outputFiles[0].text;
}

/** Bundles and minifies, and lists the files that went in, the project's among them, and their formulas. */
export async function bundle(entry: string, { plugins = [], ...options }: BuildOptions = {}) {
  const { outputFiles = [], metafile } = await build({
    entryPoints: options.stdin ? [] : [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: SYNTAX,
    // Or a library would hand itself to a host's RequireJS, which Moodle and notebooks load.
    define: { define: "undefined" },
    plugins: [...plugins, stylesAsText],
    ...options,
  });
  const inputs = Object.keys(metafile?.inputs ?? {});
  const sources = inputs.filter((file) => /^www\/.*\.ts$/.test(file));
  return {
    code: outputFiles[0].text,
    inputs,
    sources,
    formulas: [...new Set(sources.flatMap(formulasIn))],
  };
}
