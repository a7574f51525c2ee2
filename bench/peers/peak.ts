import binaryen from "binaryen";

const SUMS = Array.from({ length: 12 }, (_, i) => `$sum${i}`);
const TURNS = 20_000_000;

/** Independent chains of f64x2 multiplications and additions, all in registers. */
const TEXT = `(module (func (export "spin") (param $turns i32) (param $seed f64) (result f64)
  (local $x v128) ${SUMS.map((sum) => `(local ${sum} v128)`).join(" ")}
  (local.set $x (f64x2.splat (local.get $seed)))
  ${SUMS.map((sum, i) => `(local.set ${sum} (f64x2.splat (f64.const ${i})))`).join(" ")}
  (loop $again
    ${SUMS.map((sum) => `(local.set ${sum} (f64x2.add (local.get $x) (f64x2.mul (local.get $x) (local.get ${sum}))))`).join(" ")}
    (br_if $again (local.tee $turns (i32.sub (local.get $turns) (i32.const 1)))))
  (f64x2.extract_lane 0 ${SUMS.reduce((total, sum) => `(f64x2.add ${total} (local.get ${sum}))`, "(local.get $x)")})))`;

/** The most 64-bit multiply-adds that wasm makes in a millisecond here. */
export async function simdPeak(): Promise<number> {
  const { instance } = await WebAssembly.instantiate(
    new Uint8Array(binaryen.parseText(TEXT).emitBinary()),
  );
  const spin = instance.exports.spin as (turns: number, seed: number) => number;
  const rates = Array.from({ length: 6 }, () => {
    const began = performance.now();
    spin(TURNS, 0.5);
    return (2 * SUMS.length * TURNS) / (performance.now() - began);
  });
  return Math.max(...rates);
}
