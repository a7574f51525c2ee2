//! Loops over blocks of points, turned so that SIMD lanes hold neighbouring points.
//! The lanes are then full however few features there are.

use super::pairs;
use crate::numeric::simd::{dot, largest};
use crate::numeric::{Matrix, Vector};
use std::ops::Range;

pub const BLOCK: usize = 128;

/// One feature of one block of points. The last block's tail holds leftovers.
type Feature = [f64; BLOCK];

/// Visits each block's row numbers, and its x_i − `origin` feature by feature.
pub fn for_each_block(
    data: &Matrix,
    origin: &[f64],
    visit: &mut dyn FnMut(Range<usize>, &[Feature]),
) {
    let d = data.ncols();
    let mut offsets = vec![[0.0; BLOCK]; d];
    for (block, values) in data.values().chunks(BLOCK * d).enumerate() {
        turn(values, origin, d, &mut offsets);
        visit(block * BLOCK..block * BLOCK + values.len() / d, &offsets);
    }
}

fn turn(values: &[f64], origin: &[f64], d: usize, offsets: &mut [Feature]) {
    let (origin, offsets) = (&origin[..d], &mut offsets[..d]);
    for (i, x) in values.chunks_exact(d).take(BLOCK).enumerate() {
        for j in 0..d {
            offsets[j][i] = x[j] - origin[j];
        }
    }
}

/// Σ_i w_i x_i, for weights that sum to 1.
///
/// Sums offsets from the heaviest point, so that equal points have an exact mean.
pub fn weighted_mean(data: &Matrix, weights: &[f64]) -> Vector {
    let most = largest(weights);
    let origin = data.row(weights.iter().position(|&w| w == most).unwrap_or(0));
    let offsets = weighted_offset(data, origin, weights);
    origin.iter().zip(offsets.iter()).map(|(origin, offset)| origin + offset).collect()
}

fn weighted_offset(data: &Matrix, origin: &[f64], weights: &[f64]) -> Vector {
    if data.ncols() == 2 {
        return pairs::weighted_offset(data, origin, weights);
    }
    let mut sums = vec![0.0; data.ncols()];
    for_each_block(data, origin, &mut |rows, offsets| {
        let weights = &weights[rows];
        sums.iter_mut().zip(offsets).for_each(|(sum, x)| *sum += dot(weights, &x[..weights.len()]));
    });
    sums.into()
}

/// Σ_i w_i (x_i − mean)(x_i − mean)ᵀ, d×d.
pub fn weighted_covariance(data: &Matrix, mean: &[f64], weights: &[f64]) -> Matrix {
    let d = data.ncols();
    if d == 2 {
        return pairs::weighted_covariance(data, mean, weights);
    }
    let mut lower = Matrix::zeros(d, d);
    for_each_weighted_feature(data, mean, weights, &mut |j, weighted, offsets| {
        let pairs = lower.row_mut(j).iter_mut().zip(&offsets[..=j]);
        pairs.for_each(|(sum, x)| *sum += dot(weighted, &x[..weighted.len()]));
    });
    Matrix::from_fn(d, d, |i, j| lower[(i.max(j), i.min(j))])
}

/// The diagonal of [`weighted_covariance`] alone.
pub fn weighted_variances(data: &Matrix, mean: &[f64], weights: &[f64]) -> Vector {
    let mut sums = vec![0.0; data.ncols()];
    for_each_weighted_feature(data, mean, weights, &mut |j, weighted, offsets| {
        sums[j] += dot(weighted, &offsets[j][..weighted.len()]);
    });
    sums.into()
}

/// Visits, block by block, each feature j with its w_i (x_ij − mean_j) and all the plain offsets.
fn for_each_weighted_feature(
    data: &Matrix,
    mean: &[f64],
    weights: &[f64],
    visit: &mut impl FnMut(usize, &[f64], &[Feature]),
) {
    let mut weighted = [0.0; BLOCK];
    for_each_block(data, mean, &mut |rows, offsets| {
        let weights = &weights[rows];
        for (j, feature) in offsets.iter().enumerate() {
            weighted.iter_mut().zip(weights).zip(feature).for_each(|((y, w), x)| *y = w * x);
            visit(j, &weighted[..weights.len()], offsets);
        }
    });
}
