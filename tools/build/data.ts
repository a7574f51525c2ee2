// The bytes behind `engine.file`: a file in www/data, or one that the build makes.
import { readFileSync } from "node:fs";
import { COURSE_FILES } from "../../www/data/documents.ts";
import { courseCorpus } from "./corpus.ts";

export const MADE_FILES = Object.values(COURSE_FILES);

export async function readData(file: string): Promise<Buffer> {
  if (!MADE_FILES.includes(file)) return readFileSync(`www/data/${file}`);
  return Buffer.from(await courseCorpus(file === COURSE_FILES.zh ? "zh" : "en"));
}
