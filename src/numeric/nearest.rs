//! The search for each point's nearest centre. All distances are `squared_distance`'s to the bit.

use super::simd::{squared_distance, squared_distances_to};
use super::{Indices, Matrix};
use std::array::from_fn;
use wide::f64x2;

/// For each row of `data`, the index of the nearest row of `centers`, and the sum of the squared
/// distances to those. Ties go to the lower index.
pub fn nearest_centers(data: &Matrix, centers: &Matrix) -> (Indices, f64) {
    // Short rows cannot fill the lanes, so there the lanes hold different points instead.
    let (mut labels, mut sum) = match data.ncols() {
        1 => search_in_fours::<1>(data, centers),
        2 => search_in_fours::<2>(data, centers),
        3 => search_in_fours::<3>(data, centers),
        _ => (Vec::with_capacity(data.nrows()), 0.0),
    };
    let all: Vec<usize> = (0..centers.nrows()).collect();
    for x in data.rows().skip(labels.len()) {
        let mut best = (0, f64::INFINITY);
        for_each_distance(x, centers, &all, |k, distance| best = nearer(best, (k, distance)));
        labels.push(best.0);
        sum += best.1;
    }
    (labels.into(), sum)
}

fn nearer(best: (usize, f64), next: (usize, f64)) -> (usize, f64) {
    if next.1 < best.1 { next } else { best }
}

/// Visits each of the `chosen` centres, in order, with its squared distance from `x`.
#[inline(always)]
pub fn for_each_distance(
    x: &[f64],
    centers: &Matrix,
    chosen: &[usize],
    mut visit: impl FnMut(usize, f64),
) {
    let (pairs, odd) = chosen.as_chunks::<2>();
    for &[a, b] in pairs {
        let [to_a, to_b] = squared_distances_to(x, [centers.row(a), centers.row(b)]);
        visit(a, to_a);
        visit(b, to_b);
    }
    odd.iter().for_each(|&k| visit(k, squared_distance(x, centers.row(k))));
}

/// A centre and its index, the same in both lanes.
pub struct Center<const D: usize> {
    index: f64x2,
    place: [f64x2; D],
}

impl<const D: usize> Center<D> {
    pub fn new(index: usize, place: [f64; D]) -> Self {
        Center { index: f64x2::splat(index as f64), place: place.map(f64x2::splat) }
    }
}

/// Each point's nearest of `centers`, whose indices must rise, and its squared distance.
#[inline(always)]
pub fn nearest_of_four<const D: usize>(
    [a, b, c, d]: [&[f64; D]; 4],
    centers: &[Center<D>],
) -> [(usize, f64); 4] {
    let pair = |a: &[f64; D], b: &[f64; D]| from_fn(|j| f64x2::from_array([a[j], b[j]]));
    let (left, right) = (pair(a, b), pair(c, d));
    let [mut of_left, mut of_right] = [(f64x2::ZERO, f64x2::splat(f64::INFINITY)); 2];
    for Center { index, place } in centers {
        let offer = |pair: &[f64x2; D], (label, least): (f64x2, f64x2)| {
            let square = |j: usize| (pair[j] - place[j]) * (pair[j] - place[j]);
            let distance = (1..D).fold(square(0), |sum, j| sum + square(j));
            // The latest to come closer has the largest index.
            (label.fast_max(distance.simd_lt(least) & *index), least.fast_min(distance))
        };
        (of_left, of_right) = (offer(&left, of_left), offer(&right, of_right));
    }
    // Adding 2⁵² leaves a whole number in the lowest bits, much faster than wasm converts one.
    let lane = |(label, least): (f64x2, f64x2), i: usize| {
        let shifted = label + f64x2::splat((1u64 << 52) as f64);
        (shifted.to_array()[i].to_bits() as u32 as usize, least.to_array()[i])
    };
    [lane(of_left, 0), lane(of_left, 1), lane(of_right, 0), lane(of_right, 1)]
}

/// Handles whole groups of four points.
fn search_in_fours<const D: usize>(data: &Matrix, centers: &Matrix) -> (Vec<usize>, f64) {
    let centers = centers.values().as_chunks::<D>().0.iter().enumerate();
    let centers: Vec<Center<D>> = centers.map(|(k, &center)| Center::new(k, center)).collect();
    let (mut labels, mut sum) = (Vec::with_capacity(data.nrows()), 0.0);
    for [a, b, c, d] in data.values().as_chunks::<D>().0.as_chunks::<4>().0 {
        let [a, b, c, d] = nearest_of_four([a, b, c, d], &centers);
        labels.extend_from_slice(&[a.0, b.0, c.0, d.0]);
        sum = sum + a.1 + b.1 + c.1 + d.1;
    }
    (labels, sum)
}
