//! An exponential and a logarithm without branches, on eight numbers at a time.
//! An E step takes nK exponentials, and with `libm`'s they cost more than all the rest.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};
use std::hint::black_box;
use wide::f64x8;

/// log 2 in two parts. The first is short, so that its whole multiples are exact.
const LOG_2: [f64; 2] = [0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10];

/// Adding this rounds to a whole number, and leaves that number + 1023 in the lowest bits.
const ROUNDER: f64 = (3u64 << 51) as f64 + 1023.0;

/// The least x that [`split_exponent`] takes. Its power, below 1e-304, comes out as 0.
pub const LEAST_EXPONENT: f64 = -1011.0 * LN_2;

/// Constants that the compiler cannot see, since browsers rebuild a constant vector at each use.
#[inline(always)]
pub fn hidden<const N: usize>(constants: [f64; N]) -> [f64x8; N] {
    black_box(constants).map(f64x8::splat)
}

/// 2ᵐ and t, for x up to 0, where eˣ = 2ᵐ eᵗ, m is whole and |t| ≤ ½ log 2.
#[inline(always)]
pub fn split_exponent() -> impl Fn(f64x8) -> (f64x8, f64x8) {
    // Twelve short of the usual bias, so that the least exponent gives a power whose bits are all 0.
    let ([high, low], [log2_e, rounder, unbias]) =
        (hidden(LOG_2), hidden([LOG2_E, ROUNDER - 12.0, 4096.0]));
    #[inline(always)]
    move |x| {
        let rounded = x * log2_e + rounder;
        let t = (x - (rounded - rounder) * high) - (rounded - rounder) * low;
        (f64x8::from_bits(rounded.to_bits() << 52) * unbias, t)
    }
}

/// eᵗ for |t| ≤ ½ log 2, to the last bit or two.
#[inline(always)]
pub fn exp_near_zero() -> impl Fn(f64x8) -> f64x8 {
    let [one, p0, p1, p2, s0, s1] = hidden([1.0, 332_640.0, 10_080.0, 42.0, 55_440.0, 756.0]);
    #[inline(always)]
    move |t| {
        // Padé's ratio of degree 6, arranged so that rounding touches only the part beyond 1 + t.
        let z = t * t;
        let p = p0 + z * (p1 + z * p2);
        let r = p - t * (s0 + z * (s1 + z));
        one + (t + z * r / (p + p - t * r))
    }
}

/// log x for finite x ≥ 1, to the last bit or two.
#[inline(always)]
pub fn log_from_one() -> impl Fn(f64x8) -> f64x8 {
    let ([high, low], [one, lowest, rounder]) =
        (hidden(LOG_2), hidden([1.0, FRAC_1_SQRT_2, ROUNDER]));
    let c: [f64x8; 10] = hidden(std::array::from_fn(|i| 2.0 / (2 * i + 3) as f64));
    #[inline(always)]
    move |x| {
        // x = 2ᵐ f, where m is whole and √½ ≤ f < √2.
        let m = (x.to_bits() - lowest.to_bits()) >> 52;
        let f = f64x8::from_bits(x.to_bits() - (m << 52));
        let m = f64x8::from_bits(rounder.to_bits() + m) - rounder;
        // log f = 2s + 2s³/3 + 2s⁵/5 + …, and 2s = (f − 1) − s (f − 1).
        let (x, s) = (f - one, (f - one) / (f + one));
        let (z, w) = (s * s, (s * s) * (s * s));
        let two = |i: usize| c[i] + z * c[i + 1];
        let series = (two(0) + w * two(2)) + (w * w) * (two(4) + w * two(6) + (w * w) * two(8));
        m * high + (x - (s * (x - z * series) - m * low))
    }
}
