use super::*;
use crate::common::*;
use unlabeled::latent::factor_analysis::{FactorAnalysis, FactorAnalysisOptions};
use unlabeled::latent::factors::FactorSeeding;
use unlabeled::latent::rotation::{Rotation, varimax};
use unlabeled::numeric::vector::argmax;
use unlabeled::options::Init;

fn factors(k: usize) -> FactorAnalysisOptions {
    let (components, standardize) = (Some(k), true);
    FactorAnalysisOptions { components, standardize, tol: 0.0, ..Default::default() }
}

fn tests() -> Matrix {
    csv("holzinger_swineford.csv", 6..15)
}

#[test]
fn holzingers_tests_agree_with_scikit_learn() {
    let fit = end(FactorAnalysis::new(tests(), factors(3)));
    assert_close(
        &fit.noise,
        &[0.513, 0.749, 0.543, 0.279, 0.243, 0.305, 0.502, 0.469, 0.543],
        6e-4,
    );
    assert_close(&[fit.log_likelihood], &[-3395.927059], 1e-5);
    assert_close(&fit.loadings.row(0)[..4], &[0.488047, 0.244473, 0.272439, 0.834522], 1e-4);
    let scores = fit.transform(&tests()).unwrap();
    let sizes: Vec<f64> = scores.row(0).iter().map(|z| z.abs()).collect();
    assert_close(&sizes, &[0.154796, 0.379114, 0.606454], 1e-4);
    assert!(fit.notices.is_empty());
    assert_replays(|| FactorAnalysis::new(tests(), factors(3)).unwrap());
}

#[test]
fn varimax_finds_the_three_kinds_of_test_at_the_same_likelihood() {
    let options = FactorAnalysisOptions { rotation: Rotation::Varimax, ..factors(3) };
    let fit = end(FactorAnalysis::new(tests(), options));
    let strongest = |j| argmax(&fit.loadings.column(j).collect::<Vec<_>>());
    assert_eq!((0..9).map(strongest).collect::<Vec<_>>(), [1, 1, 1, 0, 0, 0, 2, 2, 2]);
    assert_close(&[fit.log_likelihood], &[-3395.927059], 1e-5);
}

#[test]
fn varimax_undoes_a_turn_of_a_simple_structure() {
    let simple = rows(&[[3.0, 2.0, 0.0, 0.0], [0.0, 0.0, 1.0, 2.0]]);
    let turned = rows(&[[0.6, 0.8], [-0.8, 0.6]]).times(&simple);
    assert_close(varimax(&turned).values(), simple.values(), 1e-9);
}

#[test]
fn a_change_of_units_only_rescales_the_fit() {
    let unit = |j: usize| 10f64.powi(3 * j as i32 - 12);
    let (data, raw) = (tests(), FactorAnalysisOptions { standardize: false, ..factors(3) });
    let scaled = Matrix::from_fn(301, 9, |i, j| data[(i, j)] * unit(j));
    let [before, after] = [data, scaled].map(|data| end(FactorAnalysis::new(data, raw.clone())));
    let back: Vec<f64> = (0..9).map(|j| after.noise[j] / unit(j) / unit(j)).collect();
    assert_close(&back, &before.noise, 1e-9);
}

#[test]
fn a_copied_column_meets_the_floor_and_too_many_factors_are_noticed() {
    let data = tests();
    let copied = Matrix::from_fn(301, 4, |i, j| data[(i, j % 3)]);
    let fit = end(FactorAnalysis::new(copied, factors(1)));
    assert_eq!(codes(&fit.notices), ["noise-floor"]);
    assert!(fit.notices[0].message.ends_with("1, 4") && fit.log_likelihood.is_finite());
    assert!(codes(&end(FactorAnalysis::new(data, factors(6))).notices).contains(&"not-identified"));
}

proptest! {
    #![proptest_config(quick())]
    #[test]
    fn the_likelihood_never_falls(data in clouds(), k in 1..=7usize, seed: u32, standardize: bool) {
        let options = FactorAnalysisOptions {
            init: Init::Method([FactorSeeding::Pca, FactorSeeding::Random][seed as usize % 2]),
            rotation: [Rotation::Principal, Rotation::Varimax][seed as usize / 2 % 2],
            seed,
            standardize,
            max_iter: 40,
            ..factors(k.min(data.ncols()))
        };
        assert_climbs(FactorAnalysis::new(data, options).unwrap(), |state| state.log_likelihood);
    }
}
