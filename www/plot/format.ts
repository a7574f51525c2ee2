// Numbers as people read them: a true minus sign, and never "NaN" or "−0.00".

type Maybe = number | null | undefined;

function written(value: Maybe, write: (magnitude: number) => string): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "–";
  const text = Number.isFinite(value) ? write(Math.abs(value)) : "∞";
  return value < 0 && /[1-9∞]/.test(text) ? `−${text}` : text;
}

const formats = new Map<number, Intl.NumberFormat>();

function grouped(magnitude: number, places: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  const format = formats.get(places) ?? new Intl.NumberFormat("en-US", digits);
  formats.set(places, format);
  const text = format.format(magnitude);
  return magnitude < 10_000 ? text.replace(",", "") : text;
}

function scientific(magnitude: number, digits: number): string {
  const [mantissa, exponent] = magnitude.toExponential(digits - 1).split("e");
  const raised = [...String(Number(exponent))].map((c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(c)] ?? "⁻").join("");
  return `${mantissa}×10${raised}`;
}

/** With exactly this many decimal places. */
export function fixed(value: Maybe, places = 2): string {
  return written(value, (size) => (size < 1e12 ? grouped(size, places) : scientific(size, 3)));
}

/**
 * To about this many significant digits, whatever the size. Whole digits are never rounded away.
 * `inPowers` is the number of digits beside a power of ten.
 */
export function significant(value: Maybe, digits = 3, inPowers = Math.min(digits, 3)): string {
  return written(value, (size) => {
    if (size === 0) return "0";
    if (size < 1e-4 || size >= 1e9) return scientific(size, inPowers);
    const exponent = Math.floor(Math.log10(Number(size.toPrecision(digits))));
    return grouped(size, Math.max(0, digits - 1 - exponent));
  });
}

/** Like `significant`, without trailing zeros: 10 and 36.67, not 10.00. */
export function short(value: Maybe, digits = 4, inPowers?: number): string {
  return significant(value, digits, inPowers)
    .replace(/(\.\d*?)0+(?=×|$)/, "$1")
    .replace(/\.(?=×|$)/, "");
}

export function percent(share: Maybe, places = 1): string {
  return written(share, (size) => `${grouped(100 * size, places)}%`);
}

/** For canvas labels: `subscript(12)` is "₁₂". */
export function subscript(index: number): string {
  return [...String(index)].map((digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]).join("");
}
