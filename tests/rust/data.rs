use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::generate::{GenerateOptions, Shape, generate};
use unlabeled::numeric::eigen::symmetric_eigen;
use unlabeled::numeric::moments::weighted_scatter;
use unlabeled::numeric::moments::{
    StandardizeOptions, column_means, column_variances, standardize,
};
use unlabeled::numeric::nearest::nearest_centers;
use unlabeled::numeric::random::index_at_share;
use unlabeled::numeric::simd::{dot, squared_distance};
use unlabeled::numeric::{Matrix, Random};

#[test]
fn bad_data_is_refused_with_its_place() {
    let check = |rows: &[Vec<f64>]| Matrix::from_rows("data", rows);
    assert_refused(check(&[]), Code::EmptyData, "empty");
    assert_refused(check(&[vec![]]), Code::EmptyData, "empty");
    assert_refused(check(&[vec![1.0, 2.0], vec![3.0]]), Code::RaggedData, "row 2");
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e200] {
        assert_refused(check(&[vec![1.0, 2.0], vec![bad, 3.0]]), Code::BadValue, "row 2, column 1");
    }
    assert_refused(Matrix::checked("data", vec![0.0; 5], 2), Code::RaggedData, "5 values");
}

#[test]
fn variance_survives_far_from_the_origin() {
    let data = column(&[1e9, 1e9 + 1.0, 1e9 + 2.0]);
    assert_close(&column_variances(&data, &column_means(&data), 0), &[2.0 / 3.0], 1e-15);
}

#[test]
fn standardising_has_no_absolute_tolerance() {
    let standard = |values: &[f64], ddof| {
        standardize(&column(values), &StandardizeOptions { ddof }).map(|result| result.data.0)
    };
    assert_eq!(standard(&[0.1, 0.1, 0.1], 0).unwrap().values(), [0.0; 3]);
    let tiny = [1e-12, 2e-12, 3e-12];
    assert_close(standard(&tiny, 0).unwrap().values(), &[-1.2247, 0.0, 1.2247], 1e-4);
    assert_close(standard(&tiny, 1).unwrap().values(), &[-1.0, 0.0, 1.0], 1e-12);
    assert_refused(standard(&[1.0], 1), Code::TooFewPoints, "ddof");
}

/// The first two words of ChaCha8's published keystream for an all-zero key, 3e00ef2f895f40d6 and
/// 7f5bb8e81f09a5a1, through our mappings. If this fails, shared links have changed.
#[test]
fn the_random_stream_is_pinned() {
    let words = [0x3e00ef2f895f40d6_u64, 0x7f5bb8e81f09a5a1].map(u64::swap_bytes);
    let [u, v] = words.map(|word| (word >> 11) as f64 / 2f64.powi(53));
    let mut random = Random::new(0);
    assert_eq!((random.uniform(), random.index(1000)), (u, (v * 1000.0) as usize));
    let normal = (-2.0 * (1.0 - u).ln()).sqrt() * (std::f64::consts::TAU * v).cos();
    assert_close(&[Random::new(0).normal()], &[normal], 1e-14);
}

#[test]
fn a_weight_of_zero_is_never_drawn() {
    let weights = [0.0, 1.0, 0.0, 3.0, 0.0];
    let drawn = [0.0, 0.2499, 0.25, 1.0].map(|u| index_at_share(&weights, u));
    assert_eq!(drawn, [1, 1, 3, 3]);
}

#[test]
fn a_blob_has_the_moments_asked_for() {
    let spread = vec![vec![2.0, 0.0], vec![3.0, 4.0]];
    let groups = vec![(50_000, Shape::Blob { center: vec![10.0, -1.0], spread })];
    let data = generate(&GenerateOptions { groups, seed: 3 }).unwrap().data.0;
    let mean = column_means(&data);
    assert_close(&mean, &[10.0, -1.0], 0.1);
    assert_close(&column_variances(&data, &mean, 0), &[4.0, 25.0], 0.5);
}

#[test]
fn shapes_must_agree_in_dimension() {
    let groups = vec![(1, Shape::Box { low: vec![0.0], high: vec![1.0, 1.0] })];
    assert_refused(
        generate(&GenerateOptions { groups, seed: 0 }),
        Code::ShapeMismatch,
        "groups[0]",
    );
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn kernels_equal_plain_loops(pairs in prop::collection::vec((-99..99, -99..99), 0..23)) {
        let (a, b): (Vec<f64>, Vec<f64>) = pairs.iter().map(|&(a, b)| (a as f64, b as f64)).unzip();
        prop_assert_eq!(dot(&a, &b), pairs.iter().map(|(a, b)| a * b).sum::<i32>() as f64);
        let squares: i32 = pairs.iter().map(|(a, b)| (a - b) * (a - b)).sum();
        prop_assert_eq!(squared_distance(&a, &b), squares as f64);
    }

    #[test]
    fn the_search_in_lanes_equals_the_plain_one(data in clouds(), k in 1..6usize) {
        let centers = data.select_rows(&(0..k).map(|i| i * 7 % data.nrows()).collect::<Vec<_>>());
        let nearest = |x| {
            let distances = centers.rows().map(|center| squared_distance(x, center)).enumerate();
            distances.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
        };
        let plain: Vec<_> = data.rows().map(nearest).collect();
        let (labels, sum) = nearest_centers(&data, &centers);
        prop_assert_eq!(labels.0, plain.iter().map(|found| found.0).collect::<Vec<_>>());
        prop_assert_eq!(sum, plain.iter().map(|found| found.1).sum::<f64>());
    }
}

#[test]
fn the_covariance_of_four_points_and_its_eigenvectors_by_hand() {
    let data = rows(&[[12.0, 21.0], [11.0, 22.0], [8.0, 19.0], [9.0, 18.0]]);
    let covariance = weighted_scatter(&data, &column_means(&data), |_| 0.25);
    assert_eq!(covariance.values(), [2.5, 2.0, 2.0, 2.5]);
    let (eigen, r) = (symmetric_eigen(&covariance), 0.5f64.sqrt());
    assert_close(&eigen.values, &[4.5, 0.5], 1e-14);
    assert_close(eigen.vectors.values(), &[r, r, r, -r], 1e-14);
}
