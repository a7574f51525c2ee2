// A power of ten taken out of a matrix, so that its entries stay short at any scale.
import { significant } from "../../plot/format.ts";

/** 0 while the largest entry is from 0.05 up to `limit`. */
export function commonPower(values: ArrayLike<number>, limit = 100): number {
  const largest = Math.max(...Array.from(values, Math.abs));
  const isShort = largest === 0 || (largest >= 0.05 && largest < limit);
  return isShort ? 0 : Math.floor(Math.log10(largest));
}

/** "(×1000)" or "(×10⁻⁸)", and nothing for the power 0. */
export function powerText(power: number): string {
  return power === 0 ? "" : `(×${significant(Number(`1e${power}`), 1).replace("1×", "")})`;
}
