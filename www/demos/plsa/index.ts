import { fixed } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { climbSheet, howItEnded, nextEmMove } from "../shared/em.ts";
import { columnsOf, counting, numbered } from "../shared/sheets.ts";
import { options, presets } from "./options.ts";
import { panels } from "./panels.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, n, probe, vocabulary }: Scene): Phrase {
  if (n === 0) return strings.typeFirst;
  if (probe) {
    return fill(strings.probe, {
      word: vocabulary[probe.word],
      i: probe.document + 1,
      products: probe.terms
        .map(({ weight, chance }) => `${fixed(weight)} × ${fixed(chance, 3)}`)
        .join(", "),
      shares: probe.terms.map(({ share }) => fixed(share)).join(" : "),
    });
  }
  const values = { perplexity: fixed(state.perplexity), d: vocabulary.length };
  return state.stop
    ? [howItEnded(state), fill(strings.end, values)]
    : fill(strings[state.phase], values);
}

export default defineDemo({
  chapter: "latent-models",
  title: { en: "Topics from words", zh: "从词到主题" },
  options,
  presets,
  compute,
  narrate,
  nextMove: nextEmMove,
  pace: ({ state }) => (state.step < 4 ? 1.25 : 3),
  results({ state, n, k, vocabulary, climb }) {
    const [names, d] = [numbered("topic ", k), vocabulary.length];
    const topics = names.map((name, c) => [name, state.topics.slice(c * d, (c + 1) * d)] as const);
    return [
      { name: "documents", columns: [counting("document", n), ...columnsOf(state.weights, names)] },
      { name: "topics", columns: [["word", vocabulary.map(({ en }) => en)], ...topics] },
      climbSheet(climb),
    ];
  },
  layout: {
    wide: `"documents topics" 5fr "documents climb" 3fr "typing climb" auto / 3fr minmax(215px, 1.6fr)`,
    narrow: `"documents" 320px "topics" 190px "typing" auto "climb" 160px / 1fr`,
  },
  panels,
});
