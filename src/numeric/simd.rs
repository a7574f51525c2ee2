//! Vector kernels on 128-bit lanes.
//!
//! Multiplications and additions stay apart, because a fused one rounds differently by target.

use wide::f64x2;

/// Compiles a loop over rows once more for points in the plane and for colours. Given the width as
/// a constant, the compiler unrolls the work on each row.
macro_rules! with_width {
    ($width:expr, |$d:ident| $body:expr) => {
        match $width {
            2 => {
                let $d = 2;
                $body
            }
            3 => {
                let $d = 3;
                $body
            }
            $d => $body,
        }
    };
}
pub(crate) use with_width;

fn lanes(values: &[f64; 4]) -> (f64x2, f64x2) {
    (f64x2::from_array([values[0], values[1]]), f64x2::from_array([values[2], values[3]]))
}

/// Σ term(a_j, b_j), in four running sums so that additions overlap.
#[inline(always)]
fn sum_of_terms(
    a: &[f64],
    b: &[f64],
    wide_term: impl Fn(f64x2, f64x2) -> f64x2,
    term: impl Fn(f64, f64) -> f64,
) -> f64 {
    debug_assert_eq!(a.len(), b.len());
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let (mut low, mut high) = (f64x2::ZERO, f64x2::ZERO);
    for (a, b) in a_fours.iter().zip(b_fours) {
        let (a, b) = (lanes(a), lanes(b));
        low += wide_term(a.0, b.0);
        high += wide_term(a.1, b.1);
    }
    let [even, odd] = (low + high).to_array();
    a_rest.iter().zip(b_rest).fold(even + odd, |sum, (&a, &b)| sum + term(a, b))
}

/// Σ a_j
pub fn sum(a: &[f64]) -> f64 {
    sum_of_terms(a, a, |a, _| a, |a, _| a)
}

/// max_j a_j
pub fn largest(a: &[f64]) -> f64 {
    let (fours, rest) = a.as_chunks::<4>();
    let start = f64x2::splat(f64::NEG_INFINITY);
    let (low, high) = fours
        .iter()
        .map(lanes)
        .fold((start, start), |(low, high), next| (low.fast_max(next.0), high.fast_max(next.1)));
    rest.iter().chain(&low.fast_max(high).to_array()).fold(f64::NEG_INFINITY, |a, &b| a.max(b))
}

/// aᵀb
#[inline]
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    sum_of_terms(a, b, |a, b| a * b, |a, b| a * b)
}

/// ‖a − b‖², from the differences: the expanded form cancels far from the origin.
#[inline]
pub fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    sum_of_terms(a, b, |a, b| (a - b) * (a - b), |a, b| (a - b) * (a - b))
}

/// [`squared_distance`] from `x` to two others at once, which keeps twice the additions in flight.
#[inline]
pub fn squared_distances_to(x: &[f64], [a, b]: [&[f64]; 2]) -> [f64; 2] {
    let (x_fours, x_rest) = x.as_chunks::<4>();
    let [mut of_a, mut of_b] = [(f64x2::ZERO, f64x2::ZERO); 2];
    for ((x, a), b) in x_fours.iter().zip(a.as_chunks::<4>().0).zip(b.as_chunks::<4>().0) {
        let x = lanes(x);
        let add = |(low, high): (f64x2, f64x2), y: (f64x2, f64x2)| {
            (low + (x.0 - y.0) * (x.0 - y.0), high + (x.1 - y.1) * (x.1 - y.1))
        };
        (of_a, of_b) = (add(of_a, lanes(a)), add(of_b, lanes(b)));
    }
    [(of_a, a), (of_b, b)].map(|((low, high), y)| {
        let [even, odd] = (low + high).to_array();
        let rest = x_rest.iter().zip(&y[x.len() - x_rest.len()..]);
        rest.fold(even + odd, |sum, (x, y)| sum + (x - y) * (x - y))
    })
}

/// y ← y + factor · x. The compiler turns this loop into SIMD by itself.
#[inline]
pub fn add_scaled(y: &mut [f64], factor: f64, x: &[f64]) {
    debug_assert_eq!(y.len(), x.len());
    y.iter_mut().zip(x).for_each(|(y, x)| *y += factor * x);
}

/// aᵀb, and y ← y + factor · a, in one pass over a.
#[inline]
pub fn dot_and_add_scaled(a: &[f64], b: &[f64], factor: f64, y: &mut [f64]) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let (y_fours, y_rest) = y.as_chunks_mut::<4>();
    let (mut low, mut high, wide_factor) = (f64x2::ZERO, f64x2::ZERO, f64x2::splat(factor));
    for ((a, b), y) in a_fours.iter().zip(b_fours).zip(y_fours) {
        let (a, b, old) = (lanes(a), lanes(b), lanes(y));
        (low, high) = (low + a.0 * b.0, high + a.1 * b.1);
        y[..2].copy_from_slice(&(old.0 + wide_factor * a.0).to_array());
        y[2..].copy_from_slice(&(old.1 + wide_factor * a.1).to_array());
    }
    add_scaled(y_rest, factor, a_rest);
    let [even, odd] = (low + high).to_array();
    even + odd + dot(a_rest, b_rest)
}
