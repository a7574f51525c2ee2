//! Reductions that keep something other than the most variance along straight lines.

pub mod autoencoder;
pub mod figures;
pub mod kernel_pca;
pub mod lda;
mod network;
mod scatter;
pub mod sparse_pca;

use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::check_size;
use crate::numeric::simd::dot;
use crate::options::check_at_least;
use crate::reduce::pca::ProjectionOptions;

/// How many of the `fitted` components a projection is to use.
fn count_used(fitted: usize, options: &ProjectionOptions) -> Result<usize> {
    let k = options.count(fitted)?;
    check_at_least("components", k, 1)?;
    Ok(k)
}

fn check_finite(name: &str, found: Matrix) -> Result<Matrix> {
    found.finite_or(&format!("{name} is too large for the fitted scale: the result overflows"))
}

/// z = W (x − μ) for each row.
fn project(data: &Matrix, mean: &[f64], w: &Matrix, options: &ProjectionOptions) -> Result<Matrix> {
    let k = count_used(w.nrows(), options)?;
    data.check_cols("data", mean.len())?;
    check_size("the scores", data.nrows(), k)?;
    let mut scores = Vec::with_capacity(data.nrows() * k);
    let mut centered = vec![0.0; mean.len()];
    for x in data.rows() {
        centered.iter_mut().zip(x).zip(mean).for_each(|((offset, x), mean)| *offset = x - mean);
        scores.extend(w.rows().take(k).map(|w| dot(w, &centered)));
    }
    check_finite("data", Matrix::new(scores, k))
}
