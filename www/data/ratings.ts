// Tables of ratings. MovieLens is not for commercial use, so a copy of the course may lack its file.
import { inSlices, type Pieces } from "../common/slices.ts";
import type { Table } from "../engine/generated/bindings.js";
import type { Text } from "../text/phrase.ts";
import type { DataSet } from "./data-set.ts";
import { csvCells } from "./formats.ts";

const BLANK = Number.NaN;

/** One person a row, and `NaN` for a blank. */
function table(title: Text, columns: Text[], rows: string[]): DataSet {
  const cells = [...rows.join("")].map((stars) => (stars === "." ? BLANK : Number(stars)));
  const points = { data: { values: Float64Array.from(cells), cols: columns.length }, columns };
  return { title, load: async () => points };
}

const FILMS = [
  { en: "Alien", zh: "异形" },
  { en: "Dune", zh: "沙丘" },
  { en: "Emma", zh: "爱玛" },
  { en: "Once", zh: "曾经" },
  { en: "Mulan", zh: "花木兰" },
  { en: "Dumbo", zh: "小飞象" },
];

export const sixFilms = table({ en: "Six films (synthetic)", zh: "六部电影（合成）" }, FILMS, [
  "5.12.2",
  "45.13.",
  ".25.23",
  "1.45.2",
  "21.35.",
  ".22.45",
  "544.1.",
]);

export const threeCells = table({ en: "Three ratings", zh: "三个评分" }, FILMS.slice(0, 2), [
  "12",
  "2.",
]);

export interface FilmRatings {
  /** Rows of user, film and stars. */
  data: Table;
  titles: string[];
}

/** Null if the file has been left out, or cannot be had. */
export const movielens: DataSet<FilmRatings | null> = {
  title: { en: "MovieLens", zh: "MovieLens" },
  credit: {
    name: { en: "MovieLens ratings", zh: "MovieLens 评分" },
    source: {
      en: "GroupLens Research, University of Minnesota; Harper and Konstan (2015), doi:10.1145/2827872; by way of the R package dslabs. We keep the 69,104 ratings, by 671 users, of the 1,303 films that were rated 20 times or more, and number users and films afresh.",
      zh: "明尼苏达大学 GroupLens 研究组；Harper 与 Konstan（2015），doi:10.1145/2827872；取自 R 包 dslabs。我们保留了被评分至少 20 次的 1,303 部电影，共 671 位用户的 69,104 条评分，并为用户和电影重新编号。",
    },
    terms: {
      en: "For research use, and not for commercial use. No endorsement by GroupLens or the university is implied. It may be passed on only under these same terms. A commercial host must leave out the file movielens.csv.gz.",
      zh: "限研究使用，不得用于商业目的。不表示 GroupLens 或该大学为本课程背书。再分发时须沿用相同条款。商业网站须删去文件 movielens.csv.gz。",
    },
  },
  async load(engine) {
    const bytes = await engine.file("movielens.csv.gz").catch(() => null);
    return bytes && engine.memo(readFilmRatings, bytes);
  },
};

function readFilmRatings(bytes: Uint8Array): Promise<FilmRatings> {
  return inSlices(ratingsIn(bytes));
}

const [NEW_LINE, PIECE] = [10, 20_000];

/** A film's title stands beside its first rating. No title holds a line break. */
function* ratingsIn(bytes: Uint8Array): Pieces<FilmRatings> {
  const [values, titles]: [number[], string[]] = [[], []];
  const lineAfter = (at: number) => bytes.indexOf(NEW_LINE, at) + 1 || bytes.length;
  for (let from = lineAfter(0); from < bytes.length; from = lineAfter(from + PIECE)) {
    for (const [user, film, stars, title] of csvCells(
      bytes.subarray(from, lineAfter(from + PIECE)),
    )) {
      values.push(Number(user), Number(film), Number(stars));
      if (title) titles[Number(film)] = spoken(title);
    }
    yield;
  }
  return { data: { values: new Float64Array(values), cols: 3 }, titles };
}

/** "Postman, The (Postino, Il) (1994)" becomes "The Postman (1994)". */
function spoken(title: string): string {
  return title.replace(/ \(.*\)(?= \(\d+\)$)/, "").replace(/^(.*), (The|An?)(?= \()/, "$2 $1");
}
