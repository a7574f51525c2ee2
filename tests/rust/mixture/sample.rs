use super::{codes, unit_mixture};
use crate::common::*;
use unlabeled::error::Code;
use unlabeled::mixture::labeled::{FitLabeledMixtureOptions, fit_labeled};
use unlabeled::mixture::maximization::CovarianceType;
use unlabeled::mixture::model::MixtureParameters;
use unlabeled::mixture::sample::{SampleMixtureOptions, sample};

const FULL: FitLabeledMixtureOptions =
    FitLabeledMixtureOptions { covariance: CovarianceType::Full, floor: 1e-6 };

fn drawing(n: usize) -> SampleMixtureOptions {
    let mut mixture = unit_mixture(&rows(&[[0.0, 0.0], [5.0, -1.0]]));
    mixture.covariances[1] = vec![vec![2.0, -0.6], vec![-0.6, 0.5]];
    SampleMixtureOptions {
        mixture: MixtureParameters { weights: vec![0.3, 0.7], ..mixture },
        n,
        seed: 1,
    }
}

#[test]
fn one_m_step_recovers_the_mixture_that_drew_the_points() {
    let drawn = sample(&drawing(50_000)).unwrap();
    let fit = fit_labeled(&drawn.data.0, &drawn.labels, &FULL).unwrap();
    assert_close(&fit.weights, &[0.3, 0.7], 0.01);
    assert_close(fit.means.values(), &[0.0, 0.0, 5.0, -1.0], 0.03);
    assert_close(fit.covariances.values(), &[1.0, 0.0, 0.0, 1.0, 2.0, -0.6, -0.6, 0.5], 0.04);
    assert!(fit.complete_log_likelihood < fit.log_likelihood);
    assert!(
        drawn.rolls.iter().zip(drawn.labels.iter()).all(|(&roll, &z)| (roll < 0.3) == (z == 0))
    );
    assert_eq!(sample(&drawing(3)).unwrap().data.0.values(), &drawn.data.0.values()[..6]);
}

#[test]
fn a_tied_fit_is_scikit_learns_discriminant_analysis() {
    let labels: Vec<usize> = (0..150).map(|i| i / 50).collect();
    let options = FitLabeledMixtureOptions { covariance: CovarianceType::Tied, ..FULL };
    let fit = fit_labeled(&csv("iris.csv", 0..4), &labels, &options).unwrap();
    assert_close(fit.means.row(1), &[5.936, 2.77, 4.26, 1.326], 1e-12);
    assert_close(&fit.covariances.row(2)[..4], &[0.259708, 0.09086667, 0.164164, 0.03763333], 1e-8);
}

#[test]
fn a_missing_label_and_a_lone_point_get_notices() {
    let fit = fit_labeled(&column(&[0.0, 1.0, 5.0]), &[0, 0, 2], &FULL).unwrap();
    assert_eq!(codes(&fit.notices), ["empty-component", "covariance-floor"]);
    assert!(fit.complete_log_likelihood.is_finite());
}

#[test]
fn bad_requests_are_refused() {
    assert_refused(sample(&drawing(0)), Code::BadOption, "at least 1");
    assert_refused(sample(&drawing(usize::MAX)), Code::TooLarge, "limit");
    for covariance in [[[1.0, 2.0], [2.0, 1.0]], [[1.0, 0.5], [0.0, 1.0]]] {
        let mut options = drawing(1);
        options.mixture.covariances[0] = covariance.map(Vec::from).to_vec();
        assert_refused(sample(&options), Code::BadOption, "symmetric, with no negative");
    }
    let data = column(&[0.0, 1.0]);
    assert_refused(fit_labeled(&data, &[0], &FULL), Code::ShapeMismatch, "1 labels");
    assert_refused(fit_labeled(&data, &[0, usize::MAX], &FULL), Code::TooLarge, "limit");
    let bare = FitLabeledMixtureOptions { floor: 0.0, ..FULL };
    assert_refused(fit_labeled(&data, &[0, 1], &bare), Code::TooFewPoints, "singular");
}
