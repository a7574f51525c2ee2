//! Linear methods for data that is seen indirectly: as distances, as two views, or as mixtures.

pub mod align;
pub mod cca;
pub mod distances;
pub mod ica;
pub mod mds;
pub mod sounds;
pub mod turning;

use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::moments::column_means;

/// Each row less `mean`.
fn less(data: &Matrix, mean: &[f64]) -> Matrix {
    Matrix::from_fn(data.nrows(), data.ncols(), |i, j| data[(i, j)] - mean[j])
}

fn centered(data: &Matrix) -> Matrix {
    less(data, &column_means(data))
}

/// AᵀB / n: the covariances between the columns of two centred tables.
fn cross_covariance(a: &Matrix, b: &Matrix) -> Matrix {
    let mut sums = a.transposed_times(b);
    sums.values_mut().iter_mut().for_each(|sum| *sum /= a.nrows() as f64);
    sums
}

/// Subtracting from zero, unlike negating, leaves no −0.
fn negate(values: &mut [f64]) {
    values.iter_mut().for_each(|x| *x = 0.0 - *x);
}

fn finite_scores(scores: Matrix) -> Result<Matrix> {
    let finite = scores.values().iter().all(|z| z.is_finite());
    ensure!(finite, BadValue, "data is too large for the fitted scale: its scores overflow");
    Ok(scores)
}
