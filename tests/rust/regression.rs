use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::{Code, Result};
use unlabeled::numeric::simd::dot;
use unlabeled::numeric::{Matrix, Random};
use unlabeled::reduce::pca::{Pca, PcaOptions, ProjectionOptions};
use unlabeled::regression::design::{Design, Targets};
use unlabeled::regression::linear::{
    LinearRegression, LinearRegressionOptions, LinearRegressionState,
};
use unlabeled::regression::overfitting::{Draw, OverfittingOptions, overfitting};
use unlabeled::step::{Run, Step, Stop};

fn regression(data: &Matrix, y: &[f64], penalty: f64) -> Result<LinearRegression> {
    LinearRegression::new(data.clone(), LinearRegressionOptions { targets: y.to_vec(), penalty })
}

fn fit(data: &Matrix, y: &[f64], penalty: f64) -> Step<LinearRegressionState> {
    Run::new(regression(data, y, penalty).unwrap()).run().clone()
}

#[track_caller]
fn assert_model(fit: &LinearRegressionState, weights: &[f64], intercept: f64) {
    assert_close(&fit.weights, weights, 1e-8);
    assert_close(&[fit.intercept], &[intercept], 1e-8);
}

#[test]
fn a_line_by_hand() {
    let x = column(&[0.0, 1.0, 2.0]);
    assert_model(&fit(&x, &[1.0, 3.0, 5.0], 0.0), &[2.0], 1.0);
    // σ² = 2, so α = 2 halves the slope. The line still passes through the means.
    assert_model(&fit(&x, &[1.0, 3.0, 5.0], 2.0), &[1.0], 2.0);
}

#[test]
fn iris_agrees_with_scikit_learn() {
    let (x, y) = (csv("iris.csv", 0..3), csv("iris.csv", 3..4));
    let plain = fit(&x, y.values(), 0.0);
    assert_model(&plain, &[-0.207266074, 0.222828544, 0.524083115], -0.240307389);
    assert_close(&[plain.mean_squared_error], &[0.035868651], 1e-8);
    assert_eq!((plain.index, plain.notices.len()), (3, 0));
    let ridge = fit(&x, y.values(), 10.0);
    assert_model(&ridge, &[-0.035761722, 0.07054855, 0.428611341], -0.418110854);
    let left_out = Design::new(&x).leave_one_out_error(&Targets::new(y.values()), 10.0);
    assert_close(&[left_out], &[0.041561763], 1e-8);
}

#[test]
fn more_features_than_samples_agrees_with_scikit_learn() {
    let x = rows(&[[1., 2., 0., 4., 1.], [0., 1., 3., 1., 1.], [2., 0., 1., 0., 5.]]);
    let y = [1.0, 2.0, 4.0];
    let plain = fit(&x, &y, 0.0);
    let shortest = [0.107142857, -0.154761905, 0.027777778, -0.28968254, 0.349206349];
    assert_model(&plain, &shortest, 2.011904762);
    assert_close(&plain.predict(&x).unwrap(), &y, 1e-12);
    assert_eq!((plain.rank, plain.notices[0].code), (2, "rank-deficient"));
    let shrunk = [0.096491228, -0.140350877, 0.026315789, -0.263157895, 0.315789474];
    assert_model(&fit(&x, &y, 2.0), &shrunk, 2.043859649);
}

#[test]
fn copies_share_a_weight_and_a_constant_gets_none() {
    let x = rows(&[[0.0, 0.0, 0.1], [1.0, 1.0, 0.1], [2.0, 2.0, 0.1], [3.0, 3.0, 0.1]]);
    let found = fit(&x, &[1.0, 3.0, 5.0, 7.0], 0.0);
    assert_model(&found, &[1.0, 1.0, 0.0], 1.0);
    assert_eq!(found.rank, 1);
}

#[test]
fn rounding_far_from_the_origin_is_not_a_direction() {
    let x = Matrix::from_fn(7, 2, |i, j| 1e6 + i as f64 * [0.1, 0.3][j]);
    let found = fit(&x, &[0.0, 1.0, 2.0, 3.5, 4.0, 5.0, 6.0], 0.0);
    assert_eq!(found.rank, 1);
    assert_close(&found.weights, &[1.0, 3.0], 1e-6);
}

#[test]
fn extreme_scales_and_a_single_point_stay_finite() {
    let tiny = column(&[1e-12, 2e-12, 3e-12]);
    assert_close(&[fit(&tiny, &[1.0, 2.0, 3.0], 0.0).weights[0] / 1e12], &[1.0], 1e-12);
    let overflowed = fit(&tiny, &[0.0, 1e149, 2e149], 0.0);
    assert_eq!((overflowed.stop, overflowed.weights[0]), (Some(Stop::Diverged), 0.0));
    assert_model(&fit(&rows(&[[1.0, 2.0]]), &[5.0], 0.0), &[0.0, 0.0], 5.0);
}

#[test]
fn bad_input_is_refused() {
    let x = column(&[1.0, 2.0]);
    assert_refused(regression(&x, &[1.0], 0.0), Code::ShapeMismatch, "targets must have 2");
    assert_refused(regression(&x, &[1.0, f64::NAN], 0.0), Code::BadValue, "row 2");
    assert_refused(regression(&x, &[1.0, 2.0], -1.0), Code::BadOption, "penalty");
    assert_refused(regression(&Matrix::zeros(1 << 26, 1), &[], 0.0), Code::TooLarge, "rows");
    let wide = rows(&[[1.0, 2.0]]);
    assert_refused(fit(&x, &[1.0, 2.0], 0.0).predict(&wide), Code::ShapeMismatch, "1 columns");
    assert_refused(overfitting(&experiment(usize::MAX, 0)), Code::BadOption, "samples");
}

fn experiment(samples: usize, seed: u32) -> OverfittingOptions {
    OverfittingOptions { samples, noise: 0.5, share: 0.95, seed }
}

#[test]
fn pca_helps_with_a_wide_signal_and_loses_a_narrow_one() {
    let runs: Vec<_> = (0..10).map(|seed| overfitting(&experiment(30, seed)).unwrap()).collect();
    let mean_errors = |direction: usize| {
        let tests = runs.iter().map(|run| &run.trials[direction]);
        tests.fold([0.0; 3], |[raw, pca, ridge], t| {
            [raw + t.raw.test / 10.0, pca + t.pca.test / 10.0, ridge + t.ridge.test / 10.0]
        })
    };
    let ([raw, pca, ridge], [same_raw, blind, narrow_ridge]) = (mean_errors(0), mean_errors(13));
    assert!(pca < 0.6 * raw && ridge < 0.6 * raw, "{raw} {pca} {ridge}");
    assert!(blind > 1.25 && narrow_ridge < 0.6 * blind, "{blind} {narrow_ridge}");
    assert_close(&[same_raw], &[raw], 1e-9);
}

#[test]
fn the_experiment_fits_pca_on_the_training_samples_alone() {
    let options = experiment(30, 2);
    let (run, (train, test)) = (overfitting(&options).unwrap(), Draw::split(&options));
    let kept = PcaOptions { components: Some(run.k), ..PcaOptions::default() };
    let pca = Run::new(Pca::new(train.data.clone(), kept).unwrap()).run().clone();
    let scores = |x: &Matrix| pca.transform(&x.clone().into(), &ProjectionOptions::default());
    let model = fit(&scores(&train.data).unwrap(), &train.labels(3), 0.0);
    let predictions = model.predict(&scores(&test.data).unwrap()).unwrap();
    assert_close(&run.trials[3].pca.predictions, &predictions, 1e-9);
    let ratios = pca.ratios.as_ref().unwrap();
    assert!(ratios.iter().sum::<f64>() >= 0.95 && ratios[..run.k - 1].iter().sum::<f64>() < 0.95);
}

#[test]
fn keeping_all_the_variance_is_least_squares() {
    for samples in [10, 21, 60] {
        let run =
            overfitting(&OverfittingOptions { share: 1.0, ..experiment(samples, 1) }).unwrap();
        assert_eq!(run.k, 20.min(samples - 1));
        assert!(run.trials.iter().all(|t| t.pca.test == t.raw.test && t.ridge.test.is_finite()));
    }
}

proptest! {
    #![proptest_config(quick())]

    /// At the minimum the gradient vanishes: Xᵀ(y − ŷ) = αβ, and the residuals sum to 0.
    #[test]
    fn solves_the_normal_equations(x in clouds(), seed: u32, penalised: bool) {
        let mut random = Random::new(seed);
        let y: Vec<f64> = x.rows().map(|_| random.normal()).collect();
        let scale = dot(x.values(), x.values()).sqrt();
        let penalty = if penalised { 1e-4 * scale * scale } else { 0.0 };
        let found = fit(&x, &y, penalty);
        let missed: Vec<f64> = y.iter().zip(&*found.predict(&x).unwrap()).map(|(y, p)| y - p).collect();
        prop_assert!(missed.iter().sum::<f64>().abs() < 1e-7);
        for (column, weight) in x.transposed().rows().zip(found.weights.iter()) {
            prop_assert!((dot(column, &missed) - penalty * weight).abs() <= 1e-7 * scale);
        }
        assert_replays(|| regression(&x, &y, penalty).unwrap());
    }
}
