export const strings = {
  typeFirst: {
    en: "**No documents yet.** Type a few in the box, one a line, with spaces between the words.",
    zh: "**还没有文档。**在输入框里写几篇，每行一篇，词与词之间加空格。",
  },
  start: {
    en: "**Start.** The topics know nothing, and every document uses all of them equally. So each word is split almost evenly.",
    zh: "**开始。**主题还一无所知，每篇文档也均等地使用它们，所以每个词几乎都被均分。",
  },
  e: {
    en: "**E step.** Each word was split among the topics, by how much its document uses each and how much each likes the word. Click one.",
    zh: "**E 步。**每个词都被分给各主题，依据是该主题在本文档中的权重，以及这个词在该主题中的概率。点一个词看看。",
  },
  m: {
    en: "**M step.** The pieces were added up by document for the weights, and by word for the topics. The perplexity is {{perplexity}}.",
    zh: "**M 步。**把各份按文档加总得到权重，按词加总得到主题。困惑度为 {{perplexity}}。",
  },
  end: {
    en: "The perplexity is {{perplexity}}: a word is as hard to guess as one in {{perplexity}}, where the vocabulary has {{d}}.",
    zh: "困惑度为 {{perplexity}}：词表有 {{d}} 个词，而猜一个词的难度只相当于 {{perplexity}} 选 1。",
  },
  probe: {
    en: "**“{{word}}” in document {{i}}.** Weight × chance, topic by topic, is {{products}}. As shares, that is {{shares}}.",
    zh: "**第 {{i}} 篇里的“{{word}}”。**各主题的“权重 × 概率”依次是 {{products}}，归一化后为 {{shares}}。",
  },

  documents: {
    en: "Documents, with each word split among the topics",
    zh: "文档：每个词都被分给各个主题",
  },
  weights: { en: "weights", zh: "权重" },
  words: { en: "words, split among the topics", zh: "词，按主题拆分" },
  empty: { en: "Your documents will appear here.", zh: "你的文档会显示在这里。" },
  token: { en: "“{{word}}” in document {{i}}", zh: "第 {{i}} 篇里的“{{word}}”" },
  topics: { en: "Likeliest words, $\\beta_{kw}$", zh: "概率最大的词 $\\beta_{kw}$" },
  topic: { en: "Topic {{k}}", zh: "主题 {{k}}" },
};
