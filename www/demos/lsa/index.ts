import { fixed } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase, type Sheet, verbatim } from "../../shell/kit.ts";
import { columnsOf, counting } from "../shared/sheets.ts";
import { when } from "../shared/when.ts";
import { closest, drawTerms, showPassages } from "./course.ts";
import { type Options, options, presets } from "./options.ts";
import { bestStranger, compute, EXAMPLES, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawCosines, drawCounts, drawDocuments } from "./table.ts";

function narrate(scene: Scene, { corpus }: Options): Phrase {
  const { documents, matches, asked, order } = scene;
  const { rank, cosines } = scene.state;
  const [n, d] = [documents.names, documents.terms].map(({ length }) => fixed(length, 0));
  const example = corpus === "table" ? documents.terms[0] : EXAMPLES[corpus][0];
  if (!asked.some(Boolean)) return fill(strings.unknown, { d, rank, example });
  if (rank === 0) return fill(strings.match, { n, found: matches.filter(Boolean).length });
  if (scene.kind === "course") {
    const best = closest(scene);
    const strangers = best.filter((i) => matches[i] === 0).length;
    return fill(strings.course, { rank, n, d, shown: best.length, strangers });
  }
  const stranger = bestStranger(scene);
  const i = stranger ?? order[0];
  const values = { rank, name: documents.names[i], cosine: fixed(cosines[i], 3) };
  return fill(stranger === undefined ? strings.allShare : strings.project, values);
}

function results(scene: Scene): Sheet[] {
  const { documents, state } = scene;
  const sheets: Sheet[] = [
    {
      name: "documents",
      columns: [
        ["document", documents.names],
        ["text", documents.texts],
        ["cosine by words", scene.matches],
        ["cosine", state.cosines],
      ],
    },
    {
      name: "terms",
      columns: [
        ["term", documents.terms],
        ["in the query", scene.asked],
        ["at this rank", scene.widened],
      ],
    },
  ];
  if (scene.kind === "table")
    sheets.push({ name: "table", samples: true, columns: columnsOf(scene.table, documents.terms) });
  if (state.rank === 0) return sheets;
  return [
    ...sheets,
    {
      name: "singular-values",
      columns: [counting("component", state.rank), ["singular value", state.singularValues]],
    },
  ];
}

export default defineDemo<typeof options, Scene>({
  chapter: "factorization",
  title: { en: "Latent semantic analysis", zh: "潜在语义分析" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ nextRank }) => fill(strings.toRank, { rank: nextRank }),
  controls: ({ kind, documents, query }, { corpus, source }) => ({
    query: {
      placeholder: verbatim(query),
      suggestions: kind === "table" && source === "own" ? documents.terms : EXAMPLES[corpus],
    },
    weighting: { hidden: kind === "course" },
  }),
  results,
  layout: ({ kind }) =>
    kind === "table"
      ? {
          wide: `"counts plane" 3fr "cosines cosines" 2fr / 3fr 2fr`,
          narrow: `"counts" 290px "cosines" 215px "plane" 240px / 1fr`,
        }
      : {
          wide: `"passages terms" minmax(0, 1fr) / 1fr 210px`,
          narrow: `"passages" 400px "terms" 210px / 1fr`,
        },
  pace: 0.7,
  panels: {
    counts: {
      title: ({ scene: { state } }) =>
        state.rank ? fill(strings.approximation, { rank: state.rank }) : strings.counts,
      draw: when("table", drawCounts),
    },
    plane: { title: strings.plane, draw: when("table", drawDocuments) },
    cosines: {
      title: ({ scene }) => fill(strings.cosines, { query: scene.query }),
      draw: when("table", drawCosines),
    },
    passages: {
      title: ({ scene }) => fill(strings.closest, { query: scene.query }),
      content: ({ scene }) => [
        scene.kind === "course" && {
          render: (holder, language) => showPassages(holder, scene, language),
        },
      ],
    },
    terms: {
      title: ({ scene: { state } }) =>
        state.rank ? fill(strings.widened, { rank: state.rank }) : strings.asked,
      draw: drawTerms,
    },
  },
});
