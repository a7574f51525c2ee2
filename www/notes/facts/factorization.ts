import { maxIndex } from "d3-array";
import lsa from "../../demos/lsa/index.ts";
import nmf from "../../demos/nmf/index.ts";
import { shareOf } from "../../demos/nmf/scene.ts";
import recommender from "../../demos/recommender/index.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import { largestMagnitude } from "../../plot/image.ts";
import { fill, plainText } from "../../text/phrase.ts";
import { allOf } from "../all-of.ts";
import type { SceneTools } from "../types.ts";

/** Whole sentences, because a copy of the course that lacks the ratings has no such numbers. */
const movielens = {
  found: {
    en: "Guessing about the mean for everything misses by {{start}} stars. After {{epochs}} epochs with {{k}} factors, the error is {{heldOut}}. On the ratings that it was trained on, the model scores {{training}}, which would promise too much.",
    zh: "一律猜平均分上下，误差是 {{start}} 星。用 {{k}} 个因子训练 {{epochs}} 轮之后，误差降到 {{heldOut}}。模型在训练过的评分上误差只有 {{training}}，但这个数字过于乐观。",
  },
  missing: {
    en: "This copy of the course leaves those ratings out, because they may not be used commercially. The method is the one that you have just seen on the small table.",
    zh: "这些评分不得用于商业目的，所以这份课程没有附带它们。所用的方法与刚才小表格上的完全相同。",
  },
};

function ofKind<Scene extends { kind: string }, const Kind extends Scene["kind"]>(
  kind: Kind,
  scene: Scene,
) {
  if (scene.kind !== kind) throw new Error(`the scene is ${scene.kind}, not ${kind}`);
  return scene as Extract<Scene, { kind: Kind }>;
}

const listed = (values: ArrayLike<number>) => Array.from(values, (x) => fixed(x)).join(", ");

async function nmfFacts({ scene }: SceneTools) {
  const early = ofKind("pictures", await scene(nmf, "preset=strokes"));
  const digits = ofKind("pictures", await scene(nmf, "preset=strokes&step=end"));
  const d = early.pictures.data.cols;
  const inks = early.nmf.scores.map(
    (z, j) => z * largestMagnitude(early.nmf.parts.subarray(j * d, (j + 1) * d)),
  );
  const hand = [];
  for (const step of [0, 1, 2]) hand.push((await scene(nmf, `preset=by-hand&step=${step}`)).state);
  return {
    digitK: digits.k,
    topPart: maxIndex(inks) + 1,
    topComponent: maxIndex(early.pca.scores, Math.abs) + 1,
    nmfShare: percent(shareOf(digits)),
    pcaShare: percent(shareOf(digits, digits.pcaError)),
    ...Object.fromEntries(hand.map(({ error }, step) => [`handError${step}`, short(error, 3)])),
    handPart: listed(hand[2].components.subarray(0, 2)),
  };
}

export async function ratingFacts({ scene }: SceneTools) {
  const table = async (query: string) => ofKind("table", await scene(recommender, query));
  const [filled, first, last] = [
    await table("preset=filled"),
    await table("preset=by-hand&step=1"),
    await table("preset=by-hand&step=end"),
  ];
  const real = await scene(recommender, "preset=movielens");
  const sentences =
    real.kind === "movielens"
      ? fill(movielens.found, {
          start: fixed(real.trace[0].heldOutRmse),
          heldOut: fixed(real.state.heldOutRmse),
          training: fixed(real.state.rmse),
          epochs: real.epochs,
          k: real.k,
        })
      : movielens.missing;
  return {
    knownMean: fixed(filled.knownMean, 1),
    zeroMean: fixed(filled.zeroFilled.blankMean, 1),
    funkMean: fixed(filled.factors.blankMean, 1),
    blankFirst: fixed(first.factors.blankMean),
    blankLast: fixed(last.factors.blankMean, 1),
    blankZero: fixed(last.zeroFilled.blankMean, 1),
    movielensEn: plainText(sentences, "en"),
    movielensZh: plainText(sentences, "zh"),
  };
}

async function lsaFacts({ scene }: SceneTools) {
  const { state, table, scores, queryScores, documents } = ofKind(
    "table",
    await scene(lsa, "preset=rank-two"),
  );
  const [c3, c5, m1] = ["c3", "c5", "m1"].map((name) => documents.names.indexOf(name));
  return {
    sigmas: listed((await scene(lsa, "step=3")).state.singularValues),
    humanInC5: fixed(table[c5 * documents.terms.length + documents.terms.indexOf("human")]),
    queryScores: listed(queryScores.values),
    c3Scores: listed(scores.values.subarray(2 * c3, 2 * c3 + 2)),
    c3Cosine: fixed(state.cosines[c3], 3),
    c5Cosine: fixed(state.cosines[c5], 3),
    graphCosine: fixed(Math.max(...state.cosines.subarray(m1)), 3),
  };
}

export default allOf(nmfFacts, ratingFacts, lsaFacts);
