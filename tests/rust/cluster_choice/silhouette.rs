use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::silhouette::silhouette;
use unlabeled::error::Code;

#[test]
fn two_pairs_by_hand() {
    let found = silhouette(&column(&[0.0, 1.0, 4.0, 5.0]), &[0, 0, 1, 1]).unwrap();
    assert_eq!(*found.within, [1.0; 4]);
    assert_eq!(*found.between, [4.5, 3.5, 3.5, 4.5]);
    assert_eq!(*found.neighbors, [1, 1, 0, 0]);
    assert_close(&[found.mean], &[0.746032], 1e-6);
}

#[test]
fn a_point_alone_scores_zero() {
    let found = silhouette(&column(&[0.0, 1.0, 10.0]), &[0, 0, 1]).unwrap();
    assert_close(&found.scores, &[0.9, 0.888889, 0.0], 1e-6);
}

#[test]
fn iris_species_agree_with_scikit_learn() {
    let species: Vec<usize> = (0..150).map(|i| i / 50).collect();
    let found = silhouette(&csv("iris.csv", 0..4), &species).unwrap();
    let some = [0, 50, 106, 149].map(|i| found.scores[i]);
    assert_close(&some, &[0.84646917, 0.06371556, -0.37484052, 0.05397227], 1e-8);
    assert_close(&[found.mean], &[0.50347744], 1e-8);
}

#[test]
fn neither_scale_nor_offset_nor_an_unused_label_matters() {
    for place in [|x: f64| x * 1e-12, |x| x + 1e9] {
        let found = silhouette(&column(&[0.0, 1.0, 4.0, 5.0].map(place)), &[3, 3, 1, 1]).unwrap();
        assert_close(&[found.mean], &[0.746032], 1e-6);
    }
}

#[test]
fn clusters_on_one_spot_score_zero() {
    assert_eq!(*silhouette(&column(&[7.0; 4]), &[0, 0, 1, 1]).unwrap().scores, [0.0; 4]);
}

#[test]
fn labels_that_do_not_fit_are_refused() {
    let data = column(&[0.0, 1.0, 2.0]);
    assert_refused(silhouette(&data, &[0, 1]), Code::ShapeMismatch, "3 entries");
    assert_refused(silhouette(&data, &[1, 1, 1]), Code::BadArgument, "at least 2");
    assert_refused(silhouette(&data, &[0, 1, usize::MAX]), Code::BadArgument, "less than");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn scores_lie_between_minus_one_and_one(data in clouds(), k in 2..6usize) {
        prop_assume!(data.nrows() > 1);
        let labels: Vec<usize> = (0..data.nrows()).map(|i| i % k).collect();
        let found = silhouette(&data, &labels).unwrap();
        prop_assert!(found.scores.iter().all(|score| score.abs() <= 1.0));
        prop_assert!(found.neighbors.iter().zip(&labels).all(|(neighbor, own)| neighbor != own));
    }
}
