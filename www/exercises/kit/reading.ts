// Reads a number as people type it.

export interface Reading {
  value: number;
  /** What the last written digit is worth, if the number may have been rounded; else 0. */
  unit: number;
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?%?$/;

/** Every way to read the text: none if it is no number, and two for "1,234". */
export function readNumber(typed: string): Reading[] {
  const text = typed
    // Normalising would run these into the digits before them.
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—‐]/g, "-")
    // A Chinese keyboard gives 。 for the point and 、 for the slash.
    .replaceAll("。", ".")
    .replace(/[⁄÷、]/g, "/")
    .replace(/sqrt|根号/g, "√")
    .replace(/(?<![\d.,])\s+|\s+(?!\d)/g, "")
    .replace(/√\(([\d.,]+)\)/g, "√$1")
    .replace(/[x×*]10\^\(?([-+]?\d+)\)?/, "e$1");
  const spellings = new Set([text.replaceAll(",", ".")]);
  if (THOUSANDS.test(text)) spellings.add(text.replaceAll(",", ""));
  return [...spellings].map(signed).filter(({ value }) => Number.isFinite(value));
}

function signed(text: string): Reading {
  const [, sign, body, percent] = /^([-+]?)(.*?)(%?)$/s.exec(text) ?? [];
  const { value, unit } = decimal(body) ?? { value: fraction(body), unit: 0 };
  const scale = percent ? 100 : 1;
  return { value: (sign === "-" ? -value : value) / scale, unit: unit / scale };
}

function decimal(text: string): Reading | undefined {
  const [, digits = "", exponent = "0"] = /^([\d.]+)(?:e([-+]?\d+))?$/.exec(text) ?? [];
  if (!DECIMAL.test(digits)) return;
  const places = digits.split(".")[1]?.length ?? 0;
  return { value: Number(text), unit: 10 ** (Number(exponent) - places) };
}

/** "2/3", "1 1/2", "3√2/2" or "1/√2". */
function fraction(text: string): number {
  const [, whole = "0", above, below = "1"] =
    /^(?:(\d+) (?=\d+\/\d+$))?([^/]+)(?:\/([^/]+))?$/.exec(text) ?? [];
  return above === undefined ? Number.NaN : Number(whole) + surd(above) / surd(below);
}

function surd(text: string): number {
  const [, factor, radicand = "1"] = /^(?:([\d.]+)[*×]?)?√([\d.]+)$/.exec(text) ?? [text, text];
  const read = (part: string) => decimal(part)?.value ?? Number.NaN;
  return read(factor ?? "1") * Math.sqrt(read(radicand));
}
