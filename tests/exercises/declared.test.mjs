// Tests every declared exercise, so that a new one needs no test of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadDemos } from "../../tools/build/course.ts";
import { loadExercises } from "../../tools/build/exercises.ts";
import { withScenes } from "../../tools/scenes.ts";
import {
  caseOf,
  fixedOptions,
  hasVariants,
  judgeChallenge,
  lastStepOf,
  questionOf,
  rightChoices,
  settingsAfter,
  variantOf,
} from "../../www/exercises/kit/judging.ts";
import { gridOf, mark } from "../../www/exercises/kit/marking.ts";
import { plainText } from "../../www/text/phrase.ts";

const SEEDS = [...Array(60).keys(), 2 ** 32 - 1];
const demos = await loadDemos();

/** Ways to write a number that must all be taken for it. */
const WRITINGS = {
  exact: String,
  rounded: (x) => (Math.abs(x) < 1000 ? x.toPrecision(3) : x.toFixed(0)),
  continental: (x) => x.toPrecision(6).replace(".", ",").replace("-", "−"),
};

const FREEDOMS = {
  order: (grid) => (grid.length > 1 ? grid.toReversed() : [grid[0].toReversed()]),
  sign: ([first, ...rest]) => [first.map((x) => -x), ...rest],
  names: (grid) => grid.map((row) => row.map((label) => 9 - label)),
};

function assertReadable(...phrases) {
  for (const language of ["en", "zh"]) {
    for (const phrase of phrases) {
      const text = plainText(typeof phrase === "object" ? phrase : String(phrase), language);
      assert.doesNotMatch(text, /NaN|undefined|null|Infinity|\[object|\{\{|\*\*/);
    }
  }
}

function assertMarked(field, when) {
  const typed = (grid, write = String) => grid.map((row) => row.map(write));
  const expectations = [
    [field.answer, { verdict: "right" }],
    ...(field.slips ?? []).map((slip) => [slip.answer, { verdict: "slip", slip }]),
  ];
  for (const [answer, expected] of expectations) {
    const grid = gridOf(answer);
    for (const form of [grid, ...(field.forgive ?? []).map((free) => FREEDOMS[free](grid))]) {
      for (const write of Object.values(WRITINGS)) {
        const texts = typed(form, write);
        assert.deepEqual(mark(field, texts), expected, `${when}: ${texts}`);
      }
    }
  }
  // Each box matters.
  const grid = gridOf(field.answer);
  for (const [i, row] of grid.entries()) {
    for (const [j, x] of row.entries()) {
      const isLabel = field.forgive?.includes("names");
      const spoilt = isLabel ? row.find((label) => label !== x) : x + (x < 0 ? -1 : 1);
      const texts = typed(grid.with(i, row.with(j, spoilt)));
      assert.notEqual(mark(field, texts).verdict, "right", `${when}: ${texts}`);
    }
  }
}

const TESTS = {
  async numeric(exercise, { engine }) {
    const questions = new Set();
    for (const seed of SEEDS) {
      const { question, fields, solution } = await variantOf(exercise, seed, engine);
      questions.add(JSON.stringify([question, fields.map(({ label }) => label)]));
      for (const { text, header, table } of [...question, ...solution]) {
        assertReadable(text ?? "", ...(header ?? []), ...(table?.flat() ?? []));
      }
      for (const field of fields) {
        assertReadable(field.label, ...(field.slips ?? []).map(({ says }) => says));
        assertMarked(field, `seed ${seed}`);
      }
    }
    assert.ok(questions.size > SEEDS.length / 2, `only ${questions.size} different variants`);
    const [once, again] = [
      await variantOf(exercise, 7, engine),
      await variantOf(exercise, 7, engine),
    ];
    assert.deepEqual(once, again);
  },

  async prediction(exercise, { engine }) {
    const demo = demos.get(exercise.demo);
    const isSeeded = hasVariants(exercise);
    const outcomes = new Set();
    for (const seed of isSeeded ? SEEDS : [0]) {
      const { start, change } = await caseOf(exercise, seed, engine);
      const before = await demo.compute({ ...settingsAfter(demo, start), engine });
      const run = settingsAfter(demo, start, change);
      const step = lastStepOf(exercise, await demo.compute({ ...run, engine }));
      const after = await demo.compute({ ...run, step, engine });
      const right = rightChoices(exercise, after, before);
      assert.equal(right.length, 1, `seed ${seed}: ${right}`);
      outcomes.add(right[0]);
      assertReadable(
        questionOf(exercise, run.options),
        exercise.explain(after, before, run.options),
      );
    }
    if (isSeeded) assert.ok(outcomes.size > 1, "every variant has the same answer");
  },

  async challenge(exercise, { engine }) {
    const demo = demos.get(exercise.demo);
    const verdict = async (...phrases) => {
      const settings = settingsAfter(demo, exercise.start, ...phrases);
      const scene = await demo.compute({ ...settings, engine });
      const { met, says } = judgeChallenge(exercise, demo, scene, settings.options);
      assertReadable(says);
      return { met, scene, options: settings.options };
    };
    assert.equal((await verdict()).met, false, "met at its start");
    assert.equal((await verdict("step=end")).met, false, "met by pressing Play");
    const { met, scene, options } = await verdict(exercise.solution);
    assert.equal(met, true, "not met by its solution");
    assert.ok(exercise.hints.length > 0);
    assertReadable(exercise.question, ...exercise.hints);

    if (!fixedOptions(exercise, demo).includes("moved")) return;
    const cheated = judgeChallenge(exercise, demo, scene, { ...options, moved: [[0, 9, 9]] });
    assert.equal(cheated.met, false, "met by moving the data");
  },
};

for (const { exercises } of await loadExercises(demos)) {
  for (const [name, exercise] of Object.entries(exercises)) {
    test(`${name} (${exercise.kind})`, () =>
      withScenes((tools) => TESTS[exercise.kind](exercise, tools)));
  }
}
