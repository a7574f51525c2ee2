use super::*;
use proptest::prelude::*;
use unlabeled::numeric::svd::{Svd, svd};

/// Returns the singular values, having checked that the factors are what they claim.
#[track_caller]
fn checked_svd(x: &Matrix) -> Vec<f64> {
    let Svd { u, singular_values, vt } = svd(x);
    assert_orthonormal(&u.0.transposed());
    assert_orthonormal(&vt.0);
    assert!(singular_values.is_sorted_by(|a, b| a >= b && *b >= 0.0));
    let product = Matrix::from_fn(x.nrows(), x.ncols(), |i, j| {
        singular_values.iter().enumerate().map(|(r, s)| u.0[(i, r)] * s * vt.0[(r, j)]).sum()
    });
    assert_close(product.values(), x.values(), 1e-13 * largest(x.values()));
    singular_values.0
}

#[test]
fn rank_deficient_matrices() {
    let rank_one = Matrix::from_fn(4, 5, |i, _| (i + 1) as f64);
    for x in [rank_one.transposed(), rank_one] {
        assert_close(&checked_svd(&x), &[150f64.sqrt(), 0.0, 0.0, 0.0], 1e-13);
    }
    assert_eq!(checked_svd(&Matrix::zeros(3, 2)), [0.0, 0.0]);
}

#[test]
fn keeps_what_the_covariance_would_round_away() {
    for unit in [1e-200, 1.0, 1e149] {
        let x = rows(&[[unit, unit], [1e-9 * unit, 0.0], [0.0, 1e-9 * unit]]);
        assert_close(&[checked_svd(&x)[1] / unit], &[1e-9], 1e-22);
    }
}

#[test]
fn iris_matches_numpy() {
    let expected = [95.95991387, 17.76103366, 3.46093093, 1.88482631];
    assert_close(&checked_svd(&csv("iris.csv", 0..4)), &expected, 1e-8);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn factors_multiply_back(x in clouds(), copies in 1..4usize) {
        let repeated = Matrix::from_fn(x.nrows(), x.ncols() * copies, |i, j| x[(i, j / copies)]);
        let values = checked_svd(&repeated);
        assert_close(&checked_svd(&repeated.transposed()), &values, 1e-13 * values[0]);
    }
}
