use super::*;
use proptest::prelude::*;
use unlabeled::reduce::whiten::{WhitenOptions, whiten};

#[test]
fn four_points_become_a_square() {
    let white = whiten(&four_points(), &WhitenOptions::default()).unwrap();
    assert_close(white.data.0.values(), &[1., 1., 1., -1., -1., -1., -1., 1.], 1e-14);
    assert_close(white.matrix.0.values(), &[1. / 3., 1. / 3., 1., -1.], 1e-14);
    assert!(white.notices.is_empty());
    let sample = whiten(&four_points(), &WhitenOptions { components: Some(1), ddof: 1 }).unwrap();
    assert_close(sample.data.0.values(), &[1., 1., -1., -1.].map(|z| z * 0.75f64.sqrt()), 1e-14);
}

#[test]
fn rounding_error_is_not_stretched_into_a_direction() {
    let line = Matrix::from_fn(50, 2, |i, j| 1e6 + [0.1, 0.7][j] * i as f64);
    let white = whiten(&line, &WhitenOptions::default()).unwrap();
    assert_close(covariance(&white.data.0).values(), &[1.0, 0.0, 0.0, 0.0], 1e-12);
    assert_eq!(white.notices[0].code, "flat-direction");
}

#[test]
fn a_feature_in_tiny_units_is_kept() {
    let mixed = Matrix::from_fn(4, 2, |i, j| four_points()[(i, j)] * [1e10, 1e-10][j]);
    let white = whiten(&mixed, &WhitenOptions::default()).unwrap();
    assert_close(covariance(&white.data.0).values(), &[1.0, 0.0, 0.0, 1.0], 1e-12);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_covariance_becomes_the_identity_on_the_rank(data in clouds()) {
        let white = whiten(&data, &WhitenOptions::default()).unwrap();
        let kept: Vec<bool> = white.matrix.0.rows().map(|row| largest(row) > 0.0).collect();
        let identity = Matrix::from_fn(kept.len(), kept.len(), |a, b| f64::from(a == b && kept[a]));
        assert_close(covariance(&white.data.0).values(), identity.values(), 1e-9);
        prop_assert_eq!(white.notices.is_empty(), !kept.contains(&false));
    }
}
