mod bound;
mod gaussian;
mod gmm;
mod sample;
mod soft_kmeans;

use unlabeled::mixture::model::MixtureParameters;
use unlabeled::numeric::Matrix;
use unlabeled::step::Notice;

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

fn nested(matrix: &Matrix) -> Vec<Vec<f64>> {
    matrix.rows().map(<[f64]>::to_vec).collect()
}

fn codes(notices: &[Notice]) -> Vec<&str> {
    notices.iter().map(|notice| notice.code).collect()
}
