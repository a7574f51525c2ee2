//! Judging and describing a clustering, ranking anomalies, and sampling rows.

use crate::common::*;
use proptest::prelude::*;
use unlabeled::anomaly::ranking::{RankingOptions, rank_anomalies};
use unlabeled::cluster::agreement::agreement;
use unlabeled::cluster::profiles::{ColumnSummary, ColumnSummaryOptions};
use unlabeled::error::Code;
use unlabeled::numeric::Random;
use unlabeled::step::Algorithm;

fn index(labels: &[usize], classes: &[usize]) -> f64 {
    agreement(labels, classes).unwrap().adjusted_rand
}

fn species() -> Vec<usize> {
    (0..150).map(|i| i / 50).collect()
}

#[test]
fn small_cases_agree_with_scikit_learn() {
    assert_eq!(index(&[0, 0, 1, 2], &[0, 0, 1, 1]), 4.0 / 7.0);
    assert_eq!(index(&[0, 0, 1, 1], &[0, 1, 0, 1]), -0.5);
    assert_eq!(index(&[0, 0, 0, 0], &[0, 1, 2, 3]), 0.0);
    assert_eq!(index(&[0, 0], &[0, 0]), 1.0);
    assert_eq!(index(&[0, 1, 2], &[2, 1, 0]), 1.0);
    assert_eq!(index(&[0], &[0]), 1.0);
}

#[test]
fn iris_cut_by_petal_length_agrees_with_scikit_learn() {
    let cut = |&length: &f64| usize::from(length > 2.5) + usize::from(length > 4.85);
    let labels: Vec<usize> = csv("iris.csv", 2..3).values().iter().map(cut).collect();
    let found = agreement(&labels, &species()).unwrap();
    assert_close(&[found.adjusted_rand], &[0.8680377279943841], 1e-15);
    assert_eq!(found.table.0, rows(&[[50.0, 0.0, 0.0], [0.0, 46.0, 3.0], [0.0, 4.0, 47.0]]));
}

#[test]
fn a_million_rows_do_not_overflow() {
    let labels: Vec<usize> = (0..1_000_000).map(|i| i % 3).collect();
    let classes: Vec<usize> = (0..1_000_000).map(|i| if i % 7 == 0 { 3 } else { i % 3 }).collect();
    assert_close(&[index(&labels, &classes)], &[0.7741916253866038], 1e-15);
}

#[test]
fn agreement_refuses_what_it_cannot_compare() {
    assert_refused(agreement(&[], &[]), Code::EmptyData, "labels is empty");
    assert_refused(agreement(&[0, 1], &[0]), Code::ShapeMismatch, "classes has 1");
    assert_refused(agreement(&[usize::MAX], &[5]), Code::TooLarge, "confusion table");
}

#[test]
fn iris_profiles_agree_with_numpy() {
    let mut summary = ColumnSummary::new(csv("iris.csv", 0..4), ColumnSummaryOptions {}).unwrap();
    assert_close(&summary.start().shares, &[0.14994532, 0.04154411, 0.68145793, 0.12705264], 1e-8);
    let found = summary.profiles(&species(), 4).unwrap();
    assert_eq!(*found.counts, [50, 50, 50, 0]);
    assert_close(found.means.row(0), &[5.006, 3.428, 1.462, 0.246], 1e-12);
    assert_close(found.offsets.row(2), &[0.90229674, -0.19183064, 1.01966344, 1.08815939], 1e-8);
    assert_eq!(found.offsets.row(3), [0.0; 4]);
    assert_refused(summary.profiles(&species(), 2), Code::BadArgument, "under 2");
    assert_refused(summary.profiles(&[0], 2), Code::ShapeMismatch, "150 entries");
}

#[test]
fn the_least_likely_rows_are_flagged() {
    let rank = |share| rank_anomalies(&[-1.0, -9.0, -4.0, -4.0, -2.0], &RankingOptions { share });
    let two = rank(0.4).unwrap();
    assert_eq!((&two.order[..], two.threshold), (&[1, 2, 3, 4, 0][..], -4.0));
    assert_eq!(*two.labels, [0, 1, 1, 0, 0]);
    assert_eq!(*rank(0.001).unwrap().labels, [0, 1, 0, 0, 0]);
    assert_refused(rank(1.5), Code::BadOption, "from 0 to 1");
}

#[test]
fn a_sample_favours_no_row() {
    let mut times = [0; 10];
    for seed in 0..3000 {
        let sample = Random::new(seed).subset(10, 3);
        assert!(sample.len() == 3 && sample.is_sorted_by(|a, b| a < b));
        sample.iter().for_each(|&i| times[i] += 1);
    }
    // 900 each, with a standard deviation of 25.
    assert!(times.iter().all(|count| (800..1000).contains(count)), "{times:?}");
    assert_eq!(Random::new(0).subset(3, 7), [0, 1, 2]);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn agreement_is_symmetric_and_ignores_names(
        pairs in prop::collection::vec((0..4usize, 0..5usize), 1..40)
    ) {
        let (labels, classes): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let renamed: Vec<usize> = labels.iter().map(|k| 9 - 2 * k).collect();
        let found = index(&labels, &classes);
        prop_assert!((-0.5..=1.0).contains(&found));
        prop_assert_eq!(index(&classes, &renamed), found);
        prop_assert_eq!(index(&labels, &renamed), 1.0);
    }
}
