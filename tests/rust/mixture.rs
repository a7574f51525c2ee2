mod bound;
mod gaussian;
mod gmm;
mod sample;
mod soft_kmeans;

use crate::common::{codes, nested};
use unlabeled::mixture::model::MixtureParameters;
use unlabeled::numeric::Matrix;

/// Equal weights and identity covariances.
fn unit_mixture(means: &Matrix) -> MixtureParameters {
    let (k, d) = (means.nrows(), means.ncols());
    let identity = nested(&Matrix::from_fn(d, d, |i, j| f64::from(i == j)));
    MixtureParameters {
        weights: vec![1.0 / k as f64; k],
        means: nested(means),
        covariances: vec![identity; k],
    }
}
