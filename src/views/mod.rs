//! Linear methods for data that is seen indirectly: as distances, as two views, or as mixtures.

pub mod align;
pub mod cca;
pub mod distances;
pub mod ica;
pub mod mds;
pub mod sounds;
pub mod turning;

use crate::error::Result;
use crate::numeric::Matrix;

/// AᵀB / n: the covariances between the columns of two centred tables.
fn cross_covariance(a: &Matrix, b: &Matrix) -> Matrix {
    let mut sums = a.transposed_times(b);
    sums.values_mut().iter_mut().for_each(|sum| *sum /= a.nrows() as f64);
    sums
}

fn finite_scores(scores: Matrix) -> Result<Matrix> {
    scores.finite_or("data is too large for the fitted scale: its scores overflow")
}
