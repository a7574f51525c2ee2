// The container as a link's `data` key, and as a saved file.
import { fill } from "../text/phrase.ts";
import { problem } from "../text/problem.ts";
import { type Carrier, damaged, packContainer, unpackContainer } from "./container.ts";
import { MOST_FILE_BYTES, MOST_LINK_BYTES, MOST_LINK_CHARACTERS, millions } from "./limits.ts";
import type { OwnData } from "./own.ts";

const LINK: Carrier = {
  name: { en: "The data in a link", zh: "链接中的数据" },
  most: MOST_LINK_BYTES,
  advice: { en: "Use a saved file, under Export, instead.", zh: "请改用“导出”中的存档文件。" },
};

const FILE: Carrier = {
  name: { en: "The saved file", zh: "存档文件" },
  most: MOST_FILE_BYTES,
  advice: {
    en: "Keep the original table, or use fewer rows or columns.",
    zh: "请保留原始表格，或减少行数、列数。",
  },
};

const strings = {
  noData: { en: "it holds no data", zh: "其中没有数据" },
  noDemo: { en: "it names no demo", zh: "其中没有指明演示" },
  tooLong: {
    en: "This data would make a link of over {{most}} characters, which browsers do not open. {{advice}}",
    zh: "这份数据会让链接超过 {{most}}个字符，浏览器无法打开。{{advice}}",
  },
};

/** Tells packed data from a table typed into the attribute. */
export const PACKED = "gz.";

export async function dataToKey(data: OwnData): Promise<string> {
  const bytes = new Uint8Array(await (await packContainer({ data }, LINK)).arrayBuffer());
  if ((bytes.length * 4) / 3 > MOST_LINK_CHARACTERS) {
    const values = { most: millions(MOST_LINK_CHARACTERS), advice: LINK.advice };
    throw problem("too-large", fill(strings.tooLong, values));
  }
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PACKED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function dataFromKey(key: string): Promise<OwnData> {
  const base64 = key.trim().slice(PACKED.length).replaceAll("-", "+").replaceAll("_", "/");
  if (!/^[A-Za-z0-9+/]*$/.test(base64) || base64.length % 4 === 1) throw damaged(LINK);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const { data } = await unpackContainer(new Blob([bytes]), LINK);
  if (!data) throw damaged(LINK, strings.noData);
  return data;
}

export interface Saved {
  /** The keys of its link, less the data. */
  keys: Record<string, string>;
  data?: OwnData;
}

export function writeSaved(saved: Saved): Promise<Blob> {
  return packContainer(saved, FILE);
}

export async function readSaved(file: Blob): Promise<Saved> {
  const { keys, data } = await unpackContainer(file, FILE);
  if (!keys?.demo) throw damaged(FILE, strings.noDemo);
  return { keys, data };
}
