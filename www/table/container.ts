// The one format behind a link's data and a saved file; docs/formats.md describes it.
import { fill, type Text } from "../text/phrase.ts";
import { problem } from "../text/problem.ts";
import { MOST_CLASSES, type OwnData } from "./own.ts";

export const CONTAINER_VERSION = 1;
const FORMAT = "unlabeled";
const NEWLINE = 10;

export interface Contents {
  /** A saved file has its link's keys. */
  keys?: Record<string, string>;
  data?: OwnData;
}

/** Where the bytes travel, for messages, and how many there may be once unpacked. */
export interface Carrier {
  name: Text;
  most: number;
  /** What to do about too many. */
  advice: Text;
}

const strings = {
  damaged: {
    en: "{{what}} is damaged or incomplete: {{cause}}.",
    zh: "{{what}}已损坏或不完整：{{cause}}。",
  },
  notGzip: { en: "it cannot be unpacked", zh: "无法解压" },
  noHeader: { en: "it does not begin with this course’s header", zh: "开头不是本课程的文件头" },
  badKeys: { en: "its settings are not text", zh: "其中的设置不是文本" },
  badData: { en: "its data does not match its description", zh: "其中的数据与描述不符" },
  newer: {
    en: "{{what}} has format version {{version}}, and this copy of the course reads up to {{known}}. Open it in a newer copy.",
    zh: "{{what}}的格式版本是 {{version}}，而这份课程只能读到版本 {{known}}。请用更新的课程打开。",
  },
  tooLarge: {
    en: "{{what}} may hold {{most}} MB once unpacked, and this is more. {{advice}}",
    zh: "{{what}}解压后至多 {{most}} MB，当前内容超出了上限。{{advice}}",
  },
};

export function tooLarge({ name, most, advice }: Carrier) {
  return problem("too-large", fill(strings.tooLarge, { what: name, most: most / 1e6, advice }));
}

export function damaged({ name }: Carrier, cause: Text = strings.notGzip) {
  return problem("damaged", fill(strings.damaged, { what: name, cause }));
}

export async function packContainer({ keys, data }: Contents, carrier: Carrier): Promise<Blob> {
  const { values = new Uint8Array(), ...described } = data ?? {};
  if (values.byteLength > carrier.most) throw tooLarge(carrier);
  const header = { format: FORMAT, v: CONTAINER_VERSION, keys, data: data && described };
  const whole = new Blob([`${JSON.stringify(header)}\n`, values as Uint8Array<ArrayBuffer>]);
  if (whole.size > carrier.most) throw tooLarge(carrier);
  return new Response(whole.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

export async function unpackContainer(packed: Blob, carrier: Carrier): Promise<Contents> {
  const bytes = await gunzip(packed, carrier);
  const end = bytes.indexOf(NEWLINE);
  const { format, v, keys, data } = Object(end > 0 && parseJson(bytes.subarray(0, end)));
  if (format !== FORMAT || !isCount(v)) throw damaged(carrier, strings.noHeader);
  if (v > CONTAINER_VERSION) {
    const versions = { version: v, known: CONTAINER_VERSION };
    throw problem("newer-link", fill(strings.newer, { what: carrier.name, ...versions }));
  }
  if (keys !== undefined && !(keys?.constructor === Object && areTexts(Object.values(keys)))) {
    throw damaged(carrier, strings.badKeys);
  }
  const body = bytes.slice(end + 1);
  if (data === undefined && body.length === 0) return { keys };
  const own = data?.kind === "table" ? tableOf(data, body) : picturesOf(Object(data), body);
  if (!own) throw damaged(carrier, strings.badData);
  return { keys, data: own };
}

/** Stops at the limit, however much more the stream would unpack to. */
async function gunzip(packed: Blob, carrier: Carrier): Promise<Uint8Array> {
  if (packed.size > carrier.most) throw tooLarge(carrier);
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= carrier.most; ) {
    const { value } = await reader.read().catch(() => Promise.reject(damaged(carrier)));
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  throw tooLarge(carrier);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) > 0;
}

function areTexts(values: unknown, length?: number): values is string[] {
  if (!Array.isArray(values) || values.length !== (length ?? values.length)) return false;
  return values.every((value) => typeof value === "string");
}

type Described = Record<string, unknown>;

function tableOf(described: Described, body: Uint8Array): OwnData | undefined {
  const { name, columns, labels: listed, classColumn } = described;
  if (typeof name !== "string" || !areTexts(columns) || !Array.isArray(listed)) return;
  const rows = body.length / 8 / columns.length;
  const labels = listed.map((label) => ({ name: label?.name, values: label?.values }));
  if (!isCount(rows) || !labels.every((l) => areTexts([l.name]) && areTexts(l.values, rows)))
    return;
  const table = { name, columns, values: new Float64Array(body.buffer), labels };
  if (classColumn === null) return { kind: "table", ...table, classColumn };
  if (typeof classColumn !== "number" || !labels[classColumn]) return;
  if (new Set(labels[classColumn].values).size > MOST_CLASSES) return;
  return { kind: "table", ...table, classColumn };
}

function picturesOf(described: Described, values: Uint8Array): OwnData | undefined {
  const { kind, name, width, height, channels, names } = described;
  if (kind !== "pictures" || typeof name !== "string" || !areTexts(names)) return;
  if (!isCount(width) || !isCount(height) || (channels !== 1 && channels !== 3)) return;
  if (names.length === 0 || values.length !== names.length * width * height * channels) return;
  return { kind, name, width, height, channels, values, names };
}
