use crate::common::*;
use proptest::prelude::*;
use unlabeled::anomaly::GaussianDetector;
use unlabeled::anomaly::detector::DetectorCovariance::{self, Diagonal, Full};
use unlabeled::anomaly::detector::{Fit, GaussianDetectorOptions};
use unlabeled::anomaly::plane::{DetectorPlaneOptions, detector_plane};
use unlabeled::anomaly::screening::{ScreeningOptions, screen};
use unlabeled::anomaly::threshold::{confusion, sweep_threshold};
use unlabeled::error::Code;
use unlabeled::numeric::{Matrix, Random};
use unlabeled::step::Run;

const CLOUD: [[f64; 2]; 4] = [[12.0, 21.0], [11.0, 22.0], [8.0, 19.0], [9.0, 18.0]];

fn model(covariance: DetectorCovariance) -> GaussianDetectorOptions {
    GaussianDetectorOptions { covariance, ddof: 0 }
}

fn fit(data: &Matrix, covariance: DetectorCovariance) -> Fit {
    GaussianDetector::fitted(data.clone(), model(covariance)).unwrap()
}

fn densities(fit: &Fit, data: &Matrix) -> Vec<f64> {
    fit.log_densities(data).unwrap().iter().map(|log_p| log_p.exp()).collect()
}

fn tumors() -> (Matrix, Vec<usize>) {
    let text = String::from_utf8(data_file("wdbc.csv")).unwrap();
    let labels = text.lines().skip(1).map(|line| usize::from(line.ends_with("malignant")));
    (csv("wdbc.csv", 0..30), labels.collect())
}

#[test]
fn only_the_full_model_tells_along_from_across() {
    let probes = rows(&[[11.5, 21.5], [11.5, 18.5]]);
    assert_close(&densities(&fit(&rows(&CLOUD), Diagonal), &probes), &[0.025883; 2], 1e-6);
    assert_close(&densities(&fit(&rows(&CLOUD), Full), &probes), &[0.064355, 0.001179], 1e-6);
}

#[test]
fn ddof_sets_the_divisor_even_far_from_the_origin() {
    for covariance in [Diagonal, Full] {
        let options = |ddof| GaussianDetectorOptions { covariance, ddof };
        let far = column(&[1e9, 1e9 + 1.0, 1e9 + 2.0]);
        let variance = |ddof| GaussianDetector::fitted(far.clone(), options(ddof)).unwrap();
        assert_close(variance(0).covariance.values(), &[2.0 / 3.0], 1e-15);
        assert_close(variance(1).covariance.values(), &[1.0], 1e-15);
        assert_refused(GaussianDetector::new(far, options(2)), Code::BadOption, "ddof");
        assert_refused(GaussianDetector::new(column(&[1.0]), options(1)), Code::TooFewPoints, "2");
    }
}

#[test]
fn densities_may_exceed_one_and_never_underflow() {
    let tiny = fit(&column(&[-1e-12, 1e-12]), Full);
    assert!(tiny.notices.is_empty());
    assert_close(&densities(&tiny, &column(&[0.0])), &[0.3989422804e12], 1e3);
    assert!(tiny.log_densities(&column(&[5e149])).unwrap()[0] >= -5e149);
    let unit = fit(&column(&[-1.0, 1.0]), Diagonal);
    assert_close(&unit.log_densities(&column(&[50.0])).unwrap(), &[-1250.918939], 1e-6);
    assert_refused(unit.log_densities(&rows(&CLOUD)), Code::ShapeMismatch, "1 columns");
}

#[test]
fn a_singular_covariance_is_explained_by_its_cause() {
    let line = rows(&[[0.0, 32.0], [10.0, 50.0], [20.0, 68.0]]);
    let constant = rows(&[[0.0, 0.1], [1.0, 0.1], [3.0, 0.1]]);
    let causes = |data: &Matrix| {
        [Diagonal, Full].map(|model| fit(data, model).notices.first().map(|notice| notice.code))
    };
    assert_eq!(causes(&line), [None, Some("redundant-features")]);
    assert_eq!(causes(&constant), [Some("constant-feature"); 2]);
    assert_eq!(causes(&rows(&CLOUD[..2])), [None, Some("too-few-samples")]);
    assert_eq!(causes(&rows(&CLOUD[..1])), [Some("constant-feature"), Some("too-few-samples")]);
    let log_p = fit(&line, Full).log_densities(&rows(&[[5.0, 41.0], [5.0, 42.0]])).unwrap();
    // Standardised, the eigenvalues are 2 and the floor of 1e-6.
    assert_close(&log_p, &[-0.2517, -1157.6388], 1e-4);
}

#[test]
fn a_covariance_summed_in_slices_is_the_same() {
    let mut random = Random::new(1);
    let data = Matrix::from_fn(9_000, 64, |_, _| random.normal());
    let mut run = Run::new(GaussianDetector::new(data.clone(), model(Full)).unwrap());
    assert!(run.prepare() < 0.5);
    let (full, diagonal) = (run.run().covariance.clone().unwrap(), fit(&data, Diagonal).covariance);
    (0..64).for_each(|j| assert_close(&[full[(j, j)]], &[diagonal[(j, j)]], 1e-12));
    let wide = GaussianDetector::new(Matrix::zeros(1, 4_097), model(Full));
    assert_refused(wide, Code::TooLarge, "covariance");
}

/// From SciPy's `logpdf` and scikit-learn's `precision_recall_curve`.
#[test]
fn the_tumors_score_as_in_scipy_and_scikit_learn() {
    let (data, labels) = tumors();
    let benign: Vec<usize> = (0..labels.len()).filter(|&i| labels[i] == 0).collect();
    for (model, scores, best) in [
        (Diagonal, [-383.930356, 18.480408, -6.793430], [0.877451, 0.913265, 0.844340]),
        (Full, [-1440.106586, 51.853636, 20.053650], [0.902326, 0.889908, 0.915094]),
    ] {
        let log_p = fit(&data.select_rows(&benign), model).log_densities(&data).unwrap();
        assert_close(&[0, 19, 568].map(|i| log_p[i]), &scores, 1e-6);
        let found = sweep_threshold(&log_p, &labels).unwrap().best;
        assert_close(&[found.f1, found.precision, found.recall].map(Option::unwrap), &best, 1e-6);
    }
}

#[test]
fn the_rule_is_strict_and_equal_scores_are_flagged_together() {
    let (log_p, labels) = ([-5.0, -9.0, -5.0, -1.0, -3.0], [1, 1, 0, 0, 0]);
    let at = confusion(&log_p, &labels, -5.0).unwrap();
    assert_eq!((at.true_positives, at.false_positives, at.false_negatives), (1, 0, 1));
    assert_eq!((at.true_negatives, at.accuracy), (3, Some(0.8)));

    let sweep = sweep_threshold(&log_p, &labels).unwrap();
    let f1: Vec<f64> = sweep.thresholds.iter().map(|outcome| outcome.f1.unwrap()).collect();
    assert_close(&f1, &[0.0, 2.0 / 3.0, 0.8, 2.0 / 3.0, 4.0 / 7.0], 1e-15);
    assert_eq!((sweep.thresholds[0].precision, sweep.best.log_epsilon), (None, -4.0));
    let tied = sweep_threshold(&[1.0, 2.0, 3.0, 4.0], &[1, 0, 0, 1]).unwrap();
    assert_eq!((tied.best.f1, tied.best.log_epsilon), (tied.thresholds[4].f1, 1.5));
}

#[test]
fn bad_labels_are_refused() {
    assert_refused(sweep_threshold(&[1.0, 2.0], &[0, 0]), Code::TooFewPoints, "one anomaly");
    assert_refused(sweep_threshold(&[1.0, 2.0], &[1]), Code::ShapeMismatch, "1 labels");
    assert_refused(confusion(&[1.0, 2.0], &[0, 2], 0.0), Code::BadValue, "labels[1]");
    assert_refused(confusion(&[1.0], &[0], f64::NAN), Code::BadOption, "NaN");
}

#[test]
fn the_boundary_is_where_the_density_equals_epsilon() {
    let plane = |covariance, probe, epsilon| {
        let options = DetectorPlaneOptions { detector: model(covariance), probe, epsilon };
        detector_plane(&rows(&CLOUD), options).unwrap()
    };
    let seen = plane(Full, [0.0, 0.0], 0.01);
    let across = seen.reach * seen.ellipse.radii[1] / 2f64.sqrt();
    let on_boundary = plane(Full, [10.0 + across, 20.0 - across], 0.01);
    assert_close(&[on_boundary.probe_log_density.exp(), seen.correlation], &[0.01, 0.8], 1e-12);

    let product = plane(Diagonal, [11.0, 17.0], 1.0);
    let [first, second] = &product.marginals;
    let sum = first.probe_log_density + second.probe_log_density;
    assert_close(&[product.probe_log_density, product.reach], &[sum, 0.0], 1e-12);
    let area = first.curve.column(1).sum::<f64>() * first.deviation / 10.0;
    assert_close(&[area], &[1.0], 1e-4);
}

#[test]
fn screening_keeps_its_sets_apart_and_anomalies_in_training_hurt() {
    let (data, labels) = tumors();
    let split = |training, seed| {
        let detector = model(Full);
        screen(&data, &labels, ScreeningOptions { detector, training, held_out: [100, 10], seed })
    };
    let mean_f1 = |training| {
        let sets = (0..20).map(|seed| split(training, seed).unwrap().validation);
        let sweeps = sets.map(|set| sweep_threshold(&set.log_densities, &set.labels).unwrap());
        sweeps.map(|sweep| sweep.best.f1.unwrap()).sum::<f64>() / 20.0
    };
    assert!(mean_f1([157, 0]) > mean_f1([157, 20]) + 0.1);

    let (clean, spoiled) = (split([157, 0], 3).unwrap(), split([50, 20], 3).unwrap());
    assert_eq!(clean.test.rows, spoiled.test.rows);
    assert_eq!((clean.test.rows.len(), clean.test.labels.iter().sum()), (110, 10));
    assert!(clean.test.rows.iter().all(|row| !clean.validation.rows.contains(row)));
    assert_refused(split([158, 0], 0), Code::TooFewPoints, "only 157 are left");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn any_cloud_replays_and_scores_finitely_below_the_peak(data in clouds()) {
        for covariance in [Diagonal, Full] {
            assert_replays(|| GaussianDetector::new(data.clone(), model(covariance)).unwrap());
            let fit = fit(&data, covariance);
            let log_p = fit.log_densities(&data).unwrap();
            prop_assert!(log_p.iter().all(|&x| x.is_finite() && x <= fit.gaussian.log_peak()));
        }
    }

    #[test]
    fn each_swept_threshold_gives_the_counts_that_it_claims(
        examples in prop::collection::vec((0..12u64, 0..2usize), 1..30),
        spacing in prop::sample::select(vec![1, 1 << 50]),
    ) {
        // A spacing of 1 makes neighbouring floats, which have no number between them.
        let score = |level: u64| f64::from_bits((-7f64).to_bits() + level * spacing);
        let (log_p, labels): (Vec<_>, Vec<_>) = examples.iter().map(|&(x, y)| (score(x), y)).unzip();
        prop_assume!(labels.contains(&1));
        let sweep = sweep_threshold(&log_p, &labels).unwrap();
        for outcome in sweep.thresholds {
            prop_assert_eq!(confusion(&log_p, &labels, outcome.log_epsilon).unwrap(), outcome);
            prop_assert!(outcome.f1 <= sweep.best.f1);
        }
    }
}
