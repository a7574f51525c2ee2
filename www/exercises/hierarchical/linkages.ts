/** As they stand in a sentence. */
export const linkages = {
  single: { en: "single linkage", zh: "单连接" },
  complete: { en: "complete linkage", zh: "全连接" },
  average: { en: "average linkage", zh: "平均连接" },
  ward: { en: "Ward’s linkage", zh: "Ward 连接" },
};
