export const strings = {
  match: {
    en: "**Matching words.** {{found}} of the {{n}} documents {{found|shares|share}} a word with the query. All the others have cosine 0, whatever they are about.",
    zh: "**按词匹配。**{{n}} 篇文档中有 {{found}} 篇与查询有共同的词。其余的不管讲什么，余弦都是 0。",
  },
  project: {
    en: "**Rank {{rank}}.** Document {{name}} shares no word with the query, and its cosine is {{cosine}}.",
    zh: "**秩为 {{rank}}。**文档 {{name}} 与查询没有共同的词，它的余弦是 {{cosine}}。",
  },
  allShare: {
    en: "**Rank {{rank}}.** Every document shares a word with the query. The closest has cosine {{cosine}}.",
    zh: "**秩为 {{rank}}。**每篇文档都与查询有共同的词，最接近的一篇余弦为 {{cosine}}。",
  },
  course: {
    en: "**Rank {{rank}}.** {{n}} paragraphs, each {{rank}} numbers in place of {{d}} word counts. Of the best {{shown}}, {{strangers}} {{strangers|shares|share}} no word with the query.",
    zh: "**秩为 {{rank}}。**{{n}} 个段落，每段用 {{rank}} 个数代替 {{d}} 个词频。最靠前的 {{shown}} 段中，有 {{strangers}} 段与查询没有共同的词。",
  },
  unknown: {
    en: "**No word of the query is among the {{d}} terms**, so at rank {{rank}}, as at any other, it is close to nothing. Try “{{example}}”.",
    zh: "**查询中的词都不在这 {{d}} 个词之内**，所以秩为 {{rank}} 也好，别的秩也好，都找不到相近的文档。试试“{{example}}”。",
  },
  negative: {
    en: "The table must hold counts, and one of its cells is negative.",
    zh: "表格里应当是词频，其中却有负数。",
  },
  toRank: { en: "Go to rank {{rank}}", zh: "取秩 {{rank}}" },
  counts: {
    en: "Counts. Click a cell to change it, or the query’s row.",
    zh: "词频。点击格子可以修改，查询一行也可以。",
  },
  approximation: {
    en: "The table at rank {{rank}}. Framed words really occur.",
    zh: "秩为 {{rank}} 的表格。带框的是实际出现的词。",
  },
  query: { en: "query", zh: "查询" },
  cell: { en: "{{name}}, {{term}}: {{count}}", zh: "{{name}}，{{term}}：{{count}}" },
  plane: { en: "The documents by their first two scores", zh: "各文档的前两个得分" },
  cosines: { en: "Cosine with “{{query}}”", zh: "与“{{query}}”的余弦" },
  shares: { en: "shares a word", zh: "有共同的词" },
  sharesNone: { en: "shares no word", zh: "没有共同的词" },
  closest: { en: "The paragraphs closest to “{{query}}”", zh: "与“{{query}}”最接近的段落" },
  asked: { en: "The query’s terms", zh: "查询中的词" },
  widened: {
    en: "The query at rank {{rank}}. Click a term.",
    zh: "秩为 {{rank}} 时的查询（可点击）",
  },
  searchFor: { en: "Search for {{term}}", zh: "检索 {{term}}" },
};
