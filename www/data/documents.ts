// Tables of documents by terms.
import type { Engine } from "../engine/client.ts";
import type { Language } from "../text/phrase.ts";
import type { DataSet } from "./data-set.ts";
import { csvCells } from "./formats.ts";

export interface Documents {
  /** One document a row, and one term a column. */
  counts: { values: Float64Array | Uint8Array; cols: number };
  terms: string[];
  /** A short name for each document, and its text. */
  names: string[];
  texts: string[];
}

const TITLES = [
  "Human machine interface for Lab ABC computer applications",
  "A survey of user opinion of computer system response time",
  "The EPS user interface management system",
  "System and human system engineering testing of EPS",
  "Relation of user-perceived response time to error measurement",
  "The generation of random, binary, unordered trees",
  "The intersection graph of paths in trees",
  "Graph minors IV: Widths of trees and well-quasi-ordering",
  "Graph minors: A survey",
];

export const deerwester: DataSet<Documents> = {
  title: { en: "Nine titles", zh: "九个标题" },
  credit: {
    name: { en: "Nine titles by twelve terms", zh: "九个标题与十二个词" },
    source: {
      en: "The example in Deerwester, Dumais, Furnas, Landauer and Harshman (1990), “Indexing by latent semantic analysis”.",
      zh: "Deerwester、Dumais、Furnas、Landauer 与 Harshman（1990）的论文 Indexing by latent semantic analysis 中的例子。",
    },
    terms: { en: "Published figures.", zh: "已发表的数据。" },
  },
  load: async (engine) => engine.memo(readTitles, await engine.file("deerwester.csv")),
};

/** The file has a term a row, as the paper does. */
function readTitles(bytes: Uint8Array): Documents {
  const [[, ...names], ...lines] = csvCells(bytes);
  const cells = names.flatMap((_, i) => lines.map((line) => Number(line[i + 1])));
  const terms = lines.map(([term]) => term);
  const counts = { values: Float64Array.from(cells), cols: terms.length };
  return { counts, terms, names, texts: TITLES };
}

/** The build writes these from the notes, so they change with every release: they are no data set. */
export const COURSE_FILES = { en: "course/en.csv", zh: "course/zh.csv" };

export async function loadCourse(engine: Engine, language: Language): Promise<Documents> {
  return engine.memo(readCourse, await engine.file(COURSE_FILES[language]));
}

/** Each line is a paragraph: its place in the course, its text, and its terms. */
function readCourse(bytes: Uint8Array): Documents {
  const lines = csvCells(bytes);
  const bags = lines.map(([, , bag]) => bag.split(" "));
  const terms = [...new Set(bags.flat())];
  const columns = new Map(terms.map((term, j) => [term, j]));
  const values = new Uint8Array(lines.length * terms.length);
  bags.forEach((bag, i) => {
    for (const term of bag) values[i * terms.length + (columns.get(term) ?? 0)]++;
  });
  const [names, texts] = [0, 1].map((j) => lines.map((line) => line[j]));
  return { counts: { values, cols: terms.length }, terms, names, texts };
}

const HAN = /\p{Script=Han}+/u;
const LONGEST_CHINESE_WORD = 8;

/** Runs of Chinese characters, and other words in lower case. */
export function runsOf(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain.match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}]|(?<=\bk)-)+/gu) ?? [];
}

/**
 * The known terms in a text. An English plural counts as its singular. Chinese is cut by the longest
 * known word, which every browser can do, and which cuts a query as it did the paragraphs.
 */
export function termsIn(text: string, known: { has(term: string): boolean }): string[] {
  return runsOf(text).flatMap((run) => {
    if (!HAN.test(run)) {
      const forms = [run.replace(/ies$/, "y"), run.replace(/(?<=\w\w[^s])s$/, ""), run];
      const singular = forms.find((form) => form !== run && known.has(form));
      return singular ?? (known.has(run) ? run : []);
    }
    const words: string[] = [];
    for (let at = 0; at < run.length; ) {
      let length = Math.min(LONGEST_CHINESE_WORD, run.length - at);
      while (length > 0 && !known.has(run.slice(at, at + length))) length--;
      if (length > 0) words.push(run.slice(at, at + length));
      at += Math.max(1, length);
    }
    return words;
  });
}
