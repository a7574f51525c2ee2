use super::*;
use crate::common::*;
use unlabeled::error::Code;
use unlabeled::latent::factors::FactorSeeding;
use unlabeled::latent::figures::factor_sample;
use unlabeled::latent::ppca::{Ppca, PpcaOptions};
use unlabeled::options::Init;

fn closed(k: usize) -> PpcaOptions {
    PpcaOptions { components: Some(k), ..Default::default() }
}

fn random(k: usize, seed: u32, max_iter: usize) -> PpcaOptions {
    PpcaOptions { init: Init::Method(FactorSeeding::Random), seed, tol: 0.0, max_iter, ..closed(k) }
}

fn four() -> Matrix {
    rows(&[[12.0, 21.0], [11.0, 22.0], [8.0, 19.0], [9.0, 18.0]])
}

#[test]
fn four_points_by_hand() {
    let fit = end(Ppca::new(four(), closed(1)));
    assert_close(&[fit.noise, fit.strengths[0]], &[0.5, 4.0], 1e-12);
    assert_close(fit.posterior_covariance.as_ref().unwrap().values(), &[1.0 / 9.0], 1e-12);
    let z = 3.0 * 2f64.sqrt() / 4.5;
    assert_close(fit.transform(&four().into()).unwrap().values(), &[z, z, -z, -z], 1e-12);
    // Given x₁ alone, E[z] = w₁ (x₁ − μ₁) / C₁₁.
    let half = fit.transform(&Matrix::new(vec![12.0, BLANK], 2).into()).unwrap();
    assert_close(half.values(), &[2f64.sqrt() * 2.0 / 2.5], 1e-12);
}

#[test]
fn without_noise_it_is_pca() {
    let fit = end(Ppca::new(four(), PpcaOptions { noise: Some(0.0), ..closed(1) }));
    let z = fit.transform(&four().into()).unwrap()[(0, 0)];
    assert_close(&[z * fit.strengths[0].sqrt()], &[2.12132], 1e-5);
    assert_eq!(codes(&fit.notices), ["noise-floor"]);
}

#[test]
fn iris_by_either_route_is_scikit_learns() {
    for options in [closed(2), random(2, 1, 1500)] {
        let fit = end(Ppca::new(csv("iris.csv", 0..4), options));
        assert_close(&[fit.log_likelihood, fit.noise], &[-404.96278, 0.050682], 1e-6);
        assert_close(&fit.strengths, &[4.200053 - 0.050682, 0.241053 - 0.050682], 2e-6);
    }
}

#[test]
fn iris_with_blanks_reaches_the_maximum_that_scipy_finds() {
    let fit = end(Ppca::new(iris_with_blanks(), random(2, 0, 1000)));
    assert_close(&[fit.log_likelihood, fit.noise], &[-382.160716, 0.053509], 1e-5);
    assert_replays(|| Ppca::new(iris_with_blanks(), random(2, 0, 10)).unwrap());
}

#[test]
fn the_prior_leaves_as_many_rows_as_made_the_data() {
    let w = Matrix::from_fn(3, 10, |a, j| if j % 3 == a { 2.0 } else { 0.0 });
    let data = factor_sample(&w, 200, 1).unwrap();
    assert_eq!(end(Ppca::new(data.clone(), closed(9))).active, 9);
    for start in [closed(9), random(9, 0, 300)] {
        let pruned = end(Ppca::new(data.clone(), PpcaOptions { prior: true, ..start }));
        assert_eq!((pruned.active, codes(&pruned.notices)), (3, vec!["empty-component"]));
    }
}

#[test]
fn bad_options_are_named() {
    assert_refused(Ppca::new(four(), closed(3)), Code::BadOption, "only 2 columns");
    let noise = PpcaOptions { noise: Some(-1.0), ..closed(1) };
    assert_refused(Ppca::new(four(), noise), Code::BadOption, "noise");
    let from =
        |w: Vec<f64>| Ppca::new(four(), PpcaOptions { init: Init::Given(vec![w]), ..closed(1) });
    assert_refused(from(vec![1.0]), Code::ShapeMismatch, "init");
    assert_refused(from(vec![1e100, 1.0]), Code::BadOption, "standard deviations");
    let wide = Matrix::zeros(1, 5000);
    assert_refused(Ppca::new(wide, closed(1)), Code::TooLarge, "covariance");
}

proptest! {
    #![proptest_config(quick())]
    #[test]
    fn the_objective_never_falls(data in clouds_with_blanks(), k in 1..=7usize, seed: u32, prior: bool) {
        let options = PpcaOptions { prior, ..random(k.min(data.ncols()), seed, 30) };
        assert_climbs(Ppca::new(data, options).unwrap(), |state| state.objective);
    }

    #[test]
    fn em_never_passes_the_closed_form(data in clouds(), k in 1..=7usize, seed: u32) {
        let k = k.min(data.ncols());
        let best = Run::new(Ppca::new(data.clone(), closed(k)).unwrap()).state().log_likelihood;
        let found = end(Ppca::new(data, random(k, seed, 50))).log_likelihood;
        prop_assert!(found <= best + 1e-7 * (1.0 + best.abs()), "{found} > {best}");
    }

    #[test]
    fn em_meets_the_closed_form(k in 1..=3usize, seed: u32) {
        let w = Matrix::from_fn(k, 6, |a, j| if j % 3 == a { 1.5 + a as f64 } else { 0.0 });
        let data = factor_sample(&w, 80, seed).unwrap();
        let best = Run::new(Ppca::new(data.clone(), closed(k)).unwrap()).state().clone();
        let found = end(Ppca::new(data, random(k, seed, 600)));
        assert_close(found.loadings.values(), best.loadings.values(), 1e-6);
        assert_close(&[found.noise], &[best.noise], 1e-8);
    }
}
