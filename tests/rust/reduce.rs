mod figures;
mod pca;
mod power_iteration;
mod svd;
mod whiten;

use crate::common::*;
use unlabeled::numeric::Matrix;
use unlabeled::numeric::moments::{column_means, weighted_scatter};
use unlabeled::numeric::simd::dot;

fn four_points() -> Matrix {
    rows(&[[12.0, 21.0], [11.0, 22.0], [8.0, 19.0], [9.0, 18.0]])
}

#[track_caller]
fn assert_orthonormal(directions: &Matrix) {
    for (a, first) in directions.rows().enumerate() {
        for (b, second) in directions.rows().enumerate().take(a + 1) {
            assert_close(&[dot(first, second)], &[f64::from(a == b)], 1e-11);
        }
    }
}

fn largest(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |largest, x| x.abs().max(largest))
}

fn covariance(data: &Matrix) -> Matrix {
    weighted_scatter(data, &column_means(data), |_| 1.0 / data.nrows() as f64)
}
