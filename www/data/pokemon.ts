import type { Text } from "../text/phrase.ts";
import type { DataSet, Points } from "./data-set.ts";
import { csvCells, fromCsv } from "./formats.ts";

export interface Pokemon extends Points {
  names: readonly Text[];
  /** The first of each one's types. */
  types: readonly Text[];
}

const FILE = "pokemon.csv";

const loadStats = fromCsv(FILE, {
  columns: {
    hp: { en: "HP", zh: "体力" },
    attack: { en: "Attack", zh: "攻击" },
    defense: { en: "Defence", zh: "防御" },
    sp_attack: { en: "Sp.Atk", zh: "特攻" },
    sp_defense: { en: "Sp.Def", zh: "特防" },
    speed: { en: "Speed", zh: "速度" },
  },
});

const CHINESE_TYPES: Record<string, string> = {
  Bug: "虫",
  Dark: "恶",
  Dragon: "龙",
  Electric: "电",
  Fairy: "妖精",
  Fighting: "格斗",
  Fire: "火",
  Flying: "飞行",
  Ghost: "幽灵",
  Grass: "草",
  Ground: "地面",
  Ice: "冰",
  Normal: "一般",
  Poison: "毒",
  Psychic: "超能力",
  Rock: "岩石",
  Steel: "钢",
  Water: "水",
};

function readNames(bytes: Uint8Array): Pick<Pokemon, "names" | "types"> {
  const lines = csvCells(bytes).slice(1);
  const names = lines.map(([number, en, species], i) => {
    // The file has Chinese names for species only, so a further form keeps its English suffix.
    const form = lines[i - 1]?.[0] === number ? en.slice(en.indexOf("-")) : "";
    return { en, zh: species + form };
  });
  return { names, types: lines.map(([, , , en]) => ({ en, zh: CHINESE_TYPES[en] })) };
}

export const pokemon: DataSet<Pokemon> = {
  title: { en: "Pokémon", zh: "宝可梦" },
  measured: true,
  credit: {
    name: { en: "Pokémon base stats", zh: "宝可梦种族值" },
    source: {
      en: "794 distinct stat lines of the 721 species of generation VI, from the npm packages @pkmn/dex and pokemon. Numbers and names only.",
      zh: "第六世代 721 种宝可梦的 794 组不同的种族值，取自 npm 包 @pkmn/dex 与 pokemon，只含数值和名称。",
    },
    terms: {
      en: "The packages are under the MIT licence. The names are trademarks of Nintendo, Creatures and GAME FREAK.",
      zh: "两个软件包采用 MIT 许可。名称是任天堂、Creatures 与 GAME FREAK 的商标。",
    },
  },
  async load(engine) {
    return { ...(await loadStats(engine)), ...engine.memo(readNames, await engine.file(FILE)) };
  },
};
