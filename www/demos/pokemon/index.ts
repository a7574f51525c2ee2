import { fixed, percent } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { addComponent } from "../shared/scores.ts";
import { namesOf } from "../shared/sheets.ts";
import { type Options, options, presets } from "./options.ts";
import { panels } from "./panels.ts";
import { results } from "./results.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function describe({ state, table, row, scores }: Scene, options: Options): Phrase {
  const [name, k, error] = [table.names[row], state.step, fixed(state.error, 1)];
  if (k === 0) return fill(strings.started, { name, error });
  if (options.scores.some(([component]) => component <= k)) return fill(strings.edited, { name });
  return fill(strings.added, {
    name,
    k,
    error,
    z: fixed(scores[k - 1]),
    kept: percent(state.kept),
  });
}

export default defineDemo<typeof options, Scene>({
  chapter: "eigenimages",
  title: { en: "Six stats, four components", zh: "六项能力值，四个主成分" },
  options,
  presets,
  compute,
  narrate(scene, options) {
    const { search } = options;
    const missed = search.trim() !== "" && scene.matches.length === 0;
    return [missed ? fill(strings.notFound, { search }) : [], describe(scene, options)];
  },
  nextMove: addComponent,
  formula: () => "restore",
  controls: ({ table }) => ({
    search: {
      suggestions: table.names.flatMap(({ en, zh }) => [en, zh]),
      placeholder: { en: "Pikachu", zh: "皮卡丘" },
    },
  }),
  results,
  recipes: ({ table }, _, engine) =>
    pcaRecipes(engine, table.data, { columns: namesOf(table), standardize: true }),
  layout: {
    wide: `"cloud loadings" 6fr "cloud stats" 5fr / 1fr minmax(315px, 1.1fr)`,
    narrow: `"cloud" 330px "loadings" 225px "stats" 165px / 1fr`,
  },
  panels,
});
