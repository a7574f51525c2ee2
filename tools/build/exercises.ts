// Finds each chapter's exercises, lists them in exercises.json, and adds them to the chapter.
import { existsSync, readdirSync } from "node:fs";
import type { Exercise, Exercises } from "../../www/exercises/kit/index.ts";
import { hasVariants } from "../../www/exercises/kit/judging.ts";
import { CHAPTERS } from "../../www/notes/chapters.ts";
import type { Demo } from "../../www/shell/demo.ts";
import { siteStrings } from "../../www/site/strings.ts";
import { Failure, writeFile } from "../process.ts";
import { settingsOf } from "../scenes.ts";
import type { Page } from "./chapter.ts";
import { importFile } from "./course.ts";
import { SITE } from "./output.ts";

const FOLDER = "www/exercises";
const SECTION = "check-yourself";

export interface ExerciseSet {
  chapter: string;
  file: string;
  exercises: Exercises;
}

/** In the order of the course. */
export async function loadExercises(demos: Map<string, Demo>): Promise<ExerciseSet[]> {
  const slugs = CHAPTERS.map(({ slug }) => slug);
  const stray = readdirSync(FOLDER).find(
    (entry) => ![...slugs, "kit", "shared"].includes(entry.replace(/\.ts$/, "")),
  );
  if (stray) throw new Failure(`${FOLDER}/${stray} is not named after a chapter.`);

  const sets: ExerciseSet[] = [];
  for (const chapter of slugs) {
    const file = [`${FOLDER}/${chapter}.ts`, `${FOLDER}/${chapter}/index.ts`].find(existsSync);
    if (!file) continue;
    const { default: exercises } = await importFile<{ default: Exercises }>(file);
    for (const [name, exercise] of Object.entries(exercises)) {
      try {
        if (!new RegExp(`^${chapter}(-[a-z0-9]+)+$`).test(name))
          throw new Error(`its name must be in kebab case, and start with “${chapter}-”.`);
        checkPhrases(exercise, demos);
      } catch (error) {
        throw new Failure(`${file}: ${name}: ${(error as Error).message}`);
      }
    }
    sets.push({ chapter, file, exercises });
  }
  return sets;
}

function checkPhrases(exercise: Exercise, demos: Map<string, Demo>): void {
  if (exercise.kind === "numeric") return;
  const demo = demos.get(exercise.demo);
  if (!demo) throw new Error(`no demo is named ${exercise.demo}.`);
  const then = exercise.kind === "challenge" ? exercise.solution : exercise.change;
  for (const phrase of [exercise.start, then]) {
    if (typeof phrase === "string") settingsOf(demo, phrase);
  }
}

export function writeExerciseCatalog(sets: ExerciseSet[]): void {
  const catalog = sets.flatMap(({ chapter, exercises }) =>
    Object.entries(exercises).map(([name, exercise]) => ({
      name,
      chapter,
      kind: exercise.kind,
      title: exercise.title,
      demo: exercise.kind === "numeric" ? null : exercise.demo,
      variants:
        exercise.kind === "numeric" || (exercise.kind === "prediction" && hasVariants(exercise)),
    })),
  );
  writeFile(`${SITE}/exercises.json`, `${JSON.stringify(catalog, null, 2)}\n`);
}

/** Ends a chapter that has exercises with a section of them. */
export function addExercises(page: Page, sets: ExerciseSet[]): void {
  const set = sets.find(({ chapter }) => chapter === page.slug);
  if (!set) return;
  const say = (key: keyof typeof siteStrings) => siteStrings[key][page.language];
  const elements = Object.keys(set.exercises).map(
    (name) => `<unlabeled-exercise name="${name}" id="${name}"></unlabeled-exercise>`,
  );
  page.headings.push({ id: SECTION, level: 2, html: say("checkYourself") });
  page.html += `
<section class="checks">
<div class="prose"><h2 id="${SECTION}">${say("checkYourself")}</h2><p>${say("checkYourselfLede")}</p><noscript>${say("checksNeedScripts")}</noscript></div>
${elements.join("\n")}
</section>`;
}
