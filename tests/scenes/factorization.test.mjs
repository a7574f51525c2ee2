// What chapter 8's notes claim of its demos, and the demos' own handling of text and missing data.
import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsOf, withScenes } from "../../tools/scenes.ts";
import { termsIn } from "../../www/data/documents.ts";
import lsa from "../../www/demos/lsa/index.ts";
import { EXAMPLES } from "../../www/demos/lsa/scene.ts";
import nmf from "../../www/demos/nmf/index.ts";
import recommender from "../../www/demos/recommender/index.ts";
import { ratingFacts } from "../../www/notes/facts/factorization.ts";

test("MovieLens is predicted within 0.86 stars, and overfitted without a penalty", () =>
  withScenes(async ({ scene }) => {
    const { state } = await scene(recommender, "source=movielens&step=end");
    assert.ok(state.heldOutRmse <= 0.86, `${state.heldOutRmse}`);
    const { trace, state: last } = await scene(recommender, "preset=overfit");
    assert.ok(last.heldOutRmse > Math.min(...trace.map((at) => at.heldOutRmse)) + 0.05);
    assert.ok(last.rmse < state.rmse);
  }));

test("opposite ratings bring other suggestions, and never a film already rated", () =>
  withScenes(async ({ scene }) => {
    const suggested = async (ratings) =>
      (await scene(recommender, `preset=movielens&ratings=${ratings}&step=end`)).state.suggested;
    const romantic = await suggested("525,5;213,5;113,1;255,2");
    const gangster = await suggested("525,1;213,1;113,5;255,5");
    assert.ok(romantic.filter((film) => gangster.includes(film)).length <= 1);
    assert.ok(!gangster.includes(113) && !gangster.includes(255));
  }));

test("the notes can be built without MovieLens", () =>
  withScenes(async ({ engine }) => {
    const file = (name) =>
      name.startsWith("movielens") ? Promise.reject(new Error(name)) : engine.file(name);
    const without = { ...engine, file };
    const scene = (demo, query = "") =>
      demo.compute({ ...settingsOf(demo, query), engine: without });
    const found = await ratingFacts({ engine: without, scene });
    assert.match(found.movielensEn, /leaves those ratings out/);
    assert.equal(found.blankFirst, "1.21");
  }));

test("two cones fit the wedge", () =>
  withScenes(async ({ scene }) => {
    const slopes = [];
    for (const query of ["", "&parts=4,0.5;0.5,4&step=end"]) {
      const { error, components } = (await scene(nmf, `preset=not-unique${query}`)).state;
      assert.ok(error < 0.01);
      slopes.push(components[1] / components[0]);
    }
    assert.ok(slopes[1] < 0.6 * slopes[0], `${slopes}`);
  }));

test("text is cut into known terms", () => {
  const known = new Set(["k-means", "tree", "query", "class", "方差", "协方差", "矩阵", "pca"]);
  const cut = (text) => termsIn(text, known).join(" ");
  assert.equal(cut("K-means: trees, queries and a class."), "k-means tree query class");
  assert.equal(cut("求ＰＣＡ的协方差矩阵和方差"), "pca 协方差 矩阵 方差");
});

for (const corpus of ["course-en", "course-zh"]) {
  test(`${corpus} knows its examples, and finds paragraphs that lack the query's word`, () =>
    withScenes(async ({ scene }) => {
      for (const query of EXAMPLES[corpus]) {
        const { matches } = await scene(lsa, `corpus=${corpus}&query=${query}`);
        assert.ok(matches.some(Boolean), `nothing has “${query}”`);
      }
      const { order, matches, documents } = await scene(lsa, `preset=${corpus}`);
      const strangers = order.slice(0, 10).filter((i) => matches[i] === 0);
      const onTopic = strangers.filter((i) => /^(Hierarchical|层次聚类)/.test(documents.names[i]));
      assert.ok(onTopic.length >= 3 && onTopic.length > strangers.length / 2);
    }));
}
