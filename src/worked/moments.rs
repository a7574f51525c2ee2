//! A weighted mean and covariance, term by term.

use super::check_hand_sized;
use crate::ensure;
use crate::error::Result;
use crate::numeric::moments::check_ddof;
use crate::numeric::{Matrix, Vector};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct WorkedMoments {
    /// Σ_i r_i
    pub total: f64,
    /// r_i x_i, n×d.
    pub terms: Matrix,
    /// Σ_i r_i x_i
    pub sum: Vector,
    /// All 0 if the total is 0, like the covariance.
    pub mean: Vector,
    /// x_i − μ, n×d.
    pub offsets: Matrix,
    /// r_i (x_i − μ)(x_i − μ)ᵀ, n×d².
    pub products: Matrix,
    /// Their sum, d×d.
    pub scatter: Vector,
    /// That over the total less `ddof`.
    pub covariance: Vector,
}

/// The weights r_i are 1 for a plain mean, 0 or 1 for a cluster, or responsibilities.
pub fn worked_moments(data: &Matrix, weights: &[f64], ddof: usize) -> Result<WorkedMoments> {
    let (n, d) = (data.nrows(), data.ncols());
    check_hand_sized(data)?;
    check_ddof(ddof, n)?;
    let count = weights.len();
    ensure!(count == n, ShapeMismatch, "there are {n} rows, but {count} weights");
    ensure!(weights.iter().all(|r| (0.0..=1.0).contains(r)), BadValue, "weights must be 0 to 1");

    let total: f64 = weights.iter().sum();
    let sums = |terms: &Matrix| (0..terms.ncols()).map(|j| terms.column(j).sum()).collect();
    let over = |sums: &Vector, divisor: f64| -> Vector {
        sums.iter().map(|sum| if divisor > 0.0 { sum / divisor } else { 0.0 }).collect()
    };
    let terms = Matrix::from_fn(n, d, |i, j| weights[i] * data[(i, j)]);
    let sum = sums(&terms);
    let mean = over(&sum, total);
    let offsets = data.offsets_from(&mean);
    let product = |i: usize, at: usize| weights[i] * offsets[(i, at / d)] * offsets[(i, at % d)];
    let products = Matrix::from_fn(n, d * d, product);
    let scatter = sums(&products);
    let covariance = over(&scatter, total - ddof as f64);
    Ok(WorkedMoments { total, terms, sum, mean, offsets, products, scatter, covariance })
}
