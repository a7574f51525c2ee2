//! An exponential and a logarithm without branches, which the compiler can spread over SIMD lanes.
//! An E step takes nK exponentials, and with `libm`'s they cost more than all the rest.
//!
//! Each is two short loops, whose turns the processor overlaps better than one long loop's. Their
//! constants are hidden from the compiler, since browsers rebuild a constant vector at each use.

use super::{BLOCK, Block};
use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};
use std::hint::black_box;

/// log 2 in two parts. The first is short, so that its whole multiples are exact.
const LOG_2: [f64; 2] = [0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10];

/// Adding this rounds to a whole number, and leaves that number + 1023 in the lowest bits.
const ROUNDER: f64 = (3u64 << 51) as f64 + 1023.0;

/// Replaces each x of at most a block by e^(x − top), to the last bit or two, where x ≤ top. Below
/// 1e-304 it is 0. Adds the power to `sums`, and the power times its exponent to `weighted`.
#[inline(never)]
pub fn exp_below(values: &mut [f64], tops: &Block, sums: &mut Block, weighted: &mut Block) {
    // Twelve short of the usual bias, so that the least exponent gives a power whose bits are all 0.
    let constants = [LOG2_E, ROUNDER - 12.0, 4096.0, -1011.0 * LN_2];
    let ([high, low], [log2_e, rounder, unbias, least]) = black_box((LOG_2, constants));
    let ([mut powers, mut rests], len) = ([[0.0; BLOCK]; 2], values.len().min(BLOCK));
    // eˣ = 2ᵐ eᵗ, where m is whole and |t| ≤ ½ log 2.
    for i in 0..len {
        let x = values[i] - tops[i];
        let x = if x < least { least } else { x };
        let rounded = x * log2_e + rounder;
        powers[i] = f64::from_bits(rounded.to_bits() << 52) * unbias;
        rests[i] = (x - (rounded - rounder) * high) - (rounded - rounder) * low;
        values[i] = x;
    }
    // Padé's ratio of degree 6, arranged so that rounding touches only the part beyond 1 + t.
    let [one, p0, p1, p2, s0, s1] = black_box([1.0, 332_640.0, 10_080.0, 42.0, 55_440.0, 756.0]);
    for i in 0..len {
        let (t, z) = (rests[i], rests[i] * rests[i]);
        let p = p0 + z * (p1 + z * p2);
        let r = p - t * (s0 + z * (s1 + z));
        let power = powers[i] * (one + (t + z * r / (p + p - t * r)));
        sums[i] += power;
        weighted[i] += power * values[i];
        values[i] = power;
    }
}

/// Replaces each finite x ≥ 1 of at most a block by log x, to the last bit or two.
#[inline(never)]
pub fn log_from_one(values: &mut [f64]) {
    let ([high, low], [one, lowest, rounder]) = black_box((LOG_2, [1.0, FRAC_1_SQRT_2, ROUNDER]));
    let [mut exponents, mut ratios] = [[0.0; BLOCK]; 2];
    // x = 2ᵐ f, where m is whole and √½ ≤ f < √2.
    for ((x, exponent), s) in values.iter_mut().zip(&mut exponents).zip(&mut ratios) {
        let m = (x.to_bits() - lowest.to_bits()) >> 52;
        let f = f64::from_bits(x.to_bits() - (m << 52));
        *exponent = f64::from_bits(rounder.to_bits() + m) - rounder;
        (*x, *s) = (f - one, (f - one) / (f + one));
    }
    // log f = 2s + 2s³/3 + 2s⁵/5 + …, and 2s = (f − 1) − s (f − 1).
    let c: [f64; 10] = black_box(std::array::from_fn(|i| 2.0 / (2 * i + 3) as f64));
    for ((x, m), s) in values.iter_mut().zip(&exponents).zip(&ratios) {
        let (z, w) = (s * s, (s * s) * (s * s));
        let two = |i: usize| c[i] + z * c[i + 1];
        let series = (two(0) + w * two(2)) + (w * w) * (two(4) + w * two(6) + (w * w) * two(8));
        *x = m * high + (*x - (s * (*x - z * series) - m * low));
    }
}
