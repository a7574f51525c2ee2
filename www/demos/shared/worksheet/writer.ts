// Formulas are typeset at build time, so one of any length is put together from these pieces.
import { short } from "../../../plot/format.ts";
import { fill, type Phrase } from "../../../shell/kit.ts";
import type { Line } from "./page.ts";

type Numbers = ArrayLike<number>;

export const PLUS = "$\\:{+}\\:$";
export const TIMES = "$\\:{\\cdot}\\:$";
export const COMMA = "$,\\,$";
export const EQUALS = "$\\;{=}\\;$";

/** With no space between, and never parted by a line break. */
export function glue(...parts: Phrase[]): Phrase {
  return parts.reduce((a, b) => fill("{{a}}{{b}}", { a: [a], b: [b] }));
}

/** Sets a number that has been written already. */
export function math(x: string | number): Phrase {
  return fill("$ {{x}}$", { x });
}

/** A line may break before an operator, or after a comma. */
export function joined(terms: readonly Phrase[], by: string = PLUS): Phrase[] {
  if (by === COMMA) return terms.map((term, i) => (i < terms.length - 1 ? glue(term, by) : term));
  return terms.map((term, i) => (i ? glue(by, term) : term));
}

export function bracketed(before: Phrase, pieces: readonly Phrase[], after: Phrase = "$)$") {
  const opened = [glue(before, pieces[0]), ...pieces.slice(1)];
  return [...opened.slice(0, -1), glue(opened[opened.length - 1], after)];
}

/** `left = stage = … = result`, where each stage is a list of pieces. */
export function equation(left: Phrase, stages: readonly Phrase[][], result: Phrase): Line {
  const rest = stages.flatMap(([first, ...others]) => [glue(EQUALS, first), ...others]);
  return { pieces: [left, ...rest], result };
}

/** Writes numbers to the reader's choice of digits. */
export class Writer {
  private noise: number;

  constructor(
    private digits: number,
    points: number[][],
  ) {
    const size = Math.max(...points.flat().map(Math.abs));
    this.noise = 1e-12 * Math.min(1, size ** 2);
  }

  /** For probabilities and densities. A number that ends within seven digits is not rounded. */
  fine(value: number): string {
    const ends = Math.abs(Number(value.toPrecision(7)) - value) <= 1e-13 * Math.abs(value);
    const digits = ends ? Math.max(7, this.digits) : this.digits;
    return short(value, digits, digits);
  }

  /** As `fine`, but what cancels to rounding error is 0. */
  number(value: number): string {
    return this.fine(Math.abs(value) < this.noise ? 0 : value);
  }

  /** In brackets if it could not follow an operator, or take a power, without them. */
  operand(value: number): string {
    const text = this.number(value);
    return /[−×]/.test(text) ? `(${text})` : text;
  }

  point(row: Numbers): string {
    const parts = Array.from(row, (value) => this.number(value));
    return parts.length === 1 ? parts[0] : `(${parts.join(", ")})`;
  }

  /** A point as a term of a sum or a product. */
  term(row: Numbers): string {
    return row.length === 1 ? this.operand(row[0]) : this.point(row);
  }

  /** 1×1, 2×2 or 3×3. */
  matrix(values: Numbers): Phrase {
    const [a, b, c, d, e, f, g, h, i] = Array.from(values, (value) => this.number(value));
    if (values.length === 1) return math(a);
    if (values.length === 4) {
      return fill("$\\begin{bmatrix} {{a}} & {{b}} \\\\ {{c}} & {{d}} \\end{bmatrix}$", {
        a,
        b,
        c,
        d,
      });
    }
    return fill(
      "$\\begin{bmatrix} {{a}} & {{b}} & {{c}} \\\\ {{d}} & {{e}} & {{f}} \\\\ {{g}} & {{h}} & {{i}} \\end{bmatrix}$",
      { a, b, c, d, e, f, g, h, i },
    );
  }

  /** (x₁ − y₁)² + (x₂ − y₂)² + … */
  squaredDistance(x: readonly number[], y: Numbers): Phrase[] {
    const square = (a: number, j: number) =>
      fill("$({{a}} - {{b}})^2$", { a: this.number(a), b: this.operand(y[j]) });
    return joined(x.map(square));
  }

  /** a₁ · b₁ + a₂ · b₂ + … */
  dot(a: Numbers, b: Numbers): Phrase[] {
    const product = (x: number, j: number) =>
      fill("$ {{a}} \\cdot {{b}}$", { a: this.operand(x), b: this.operand(b[j]) });
    return joined(Array.from(a, product));
  }

  sum(values: Numbers): Phrase[] {
    return joined(Array.from(values, (value) => math(this.operand(value))));
  }

  /** (1/divisor)(…) */
  over(divisor: number, pieces: readonly Phrase[]): Phrase[] {
    return bracketed(fill("$\\dfrac{1}{ {{n}} }\\,($", { n: this.fine(divisor) }), pieces);
  }
}

export function fraction(top: string, bottom: string): Phrase {
  return fill("$\\dfrac{ {{top}} }{ {{bottom}} }$", { top, bottom });
}
