// Tables of distances. `columns` names the rows too.
import { verbatim } from "../shell/kit.ts";
import type { DataSet } from "./data-set.ts";
import { IN_GPL_PACKAGE } from "./data-set.ts";
import { fromCsv } from "./formats.ts";

export const europe: DataSet = {
  title: { en: "European roads", zh: "欧洲公路" },
  credit: {
    name: { en: "Road distances in Europe", zh: "欧洲城市间的公路里程" },
    source: {
      en: "The Cambridge Encyclopaedia (1990), as distributed in R’s datasets package. 21 cities, in kilometres.",
      zh: "《剑桥百科全书》（1990），取自 R 的 datasets 包，共 21 座城市，单位为千米。",
    },
    terms: IN_GPL_PACKAGE,
  },
  load: fromCsv("eurodist.csv", {
    columns: {
      Athens: { en: "Athens", zh: "雅典" },
      Barcelona: { en: "Barcelona", zh: "巴塞罗那" },
      Brussels: { en: "Brussels", zh: "布鲁塞尔" },
      Calais: { en: "Calais", zh: "加来" },
      Cherbourg: { en: "Cherbourg", zh: "瑟堡" },
      Cologne: { en: "Cologne", zh: "科隆" },
      Copenhagen: { en: "Copenhagen", zh: "哥本哈根" },
      Geneva: { en: "Geneva", zh: "日内瓦" },
      Gibraltar: { en: "Gibraltar", zh: "直布罗陀" },
      Hamburg: { en: "Hamburg", zh: "汉堡" },
      "Hook of Holland": { en: "Hook of Holland", zh: "荷兰角" },
      Lisbon: { en: "Lisbon", zh: "里斯本" },
      Lyons: { en: "Lyon", zh: "里昂" },
      Madrid: { en: "Madrid", zh: "马德里" },
      Marseilles: { en: "Marseille", zh: "马赛" },
      Milan: { en: "Milan", zh: "米兰" },
      Munich: { en: "Munich", zh: "慕尼黑" },
      Paris: { en: "Paris", zh: "巴黎" },
      Rome: { en: "Rome", zh: "罗马" },
      Stockholm: { en: "Stockholm", zh: "斯德哥尔摩" },
      Vienna: { en: "Vienna", zh: "维也纳" },
    },
  }),
};

export const usa: DataSet = {
  title: { en: "American flights", zh: "美国航线" },
  credit: {
    name: { en: "Distances between US cities", zh: "美国城市间的直线距离" },
    source: {
      en: "Provided by Pierre Legendre to R’s datasets package. 10 cities, in miles.",
      zh: "由 Pierre Legendre 提供给 R 的 datasets 包，共 10 座城市，单位为英里。",
    },
    terms: IN_GPL_PACKAGE,
  },
  load: fromCsv("uscities.csv", {
    columns: {
      Atlanta: { en: "Atlanta", zh: "亚特兰大" },
      Chicago: { en: "Chicago", zh: "芝加哥" },
      Denver: { en: "Denver", zh: "丹佛" },
      Houston: { en: "Houston", zh: "休斯敦" },
      LosAngeles: { en: "Los Angeles", zh: "洛杉矶" },
      Miami: { en: "Miami", zh: "迈阿密" },
      NewYork: { en: "New York", zh: "纽约" },
      SanFrancisco: { en: "San Francisco", zh: "旧金山" },
      Seattle: { en: "Seattle", zh: "西雅图" },
      "Washington.DC": { en: "Washington", zh: "华盛顿" },
    },
  }),
};

const stops = {
  data: { values: Float64Array.of(0, 1, 2, 1, 1, 0, 1, 2, 2, 1, 0, 1, 1, 2, 1, 0), cols: 4 },
  columns: [..."ABCD"].map(verbatim),
};

export const ringRoad: DataSet = {
  title: { en: "A ring road", zh: "环路" },
  load: async () => stops,
};
