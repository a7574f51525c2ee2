use super::*;
use crate::common::*;
use unlabeled::error::Code;
use unlabeled::latent::hmm::model::{HmmParameters, HmmSeeding};
use unlabeled::latent::hmm::{Hmm, HmmOptions};
use unlabeled::options::Init;

fn sticky(means: [f64; 2]) -> HmmParameters {
    HmmParameters {
        initial: vec![0.5, 0.5],
        transitions: vec![vec![0.9, 0.1], vec![0.2, 0.8]],
        means: means.iter().map(|&mean| vec![mean]).collect(),
        variances: vec![vec![1.0]; 2],
    }
}

fn from(given: HmmParameters) -> HmmOptions {
    HmmOptions { init: Init::Given(given), ..HmmOptions::new(2) }
}

#[test]
fn the_geyser_agrees_with_hmmlearn() {
    let waits = csv("geyser.csv", 0..1);
    let fit = end(Hmm::new(waits.clone(), HmmOptions { tol: 1e-13, ..HmmOptions::new(2) }));
    assert_close(&[fit.log_likelihood], &[-1092.399468], 1e-6);
    assert_close(fit.means.values(), &[59.149, 82.476], 6e-4);
    assert_close(fit.variances.values(), &[84.289423, 38.619811], 1e-3);
    assert_close(fit.transitions.values(), &[0.0, 1.0, 0.775463, 0.224537], 1e-5);
    let first: Vec<f64> = fit.responsibilities.as_ref().unwrap().column(0).take(3).collect();
    assert_close(&first, &[0.0, 0.000632, 0.999343], 1e-5);
    assert_eq!(fit.path.as_ref().unwrap().iter().sum::<usize>(), 166);
    assert_replays(|| Hmm::new(waits.clone(), HmmOptions::new(2)).unwrap());
}

#[test]
fn underflow_leaves_the_likelihood_exact() {
    let mut given = sticky([0.0, 1.0]);
    given.transitions = vec![vec![0.5; 2]; 2];
    let mut run = Run::new(Hmm::new(column(&[50.0; 400]), from(given)).unwrap());
    assert_close(&[run.state().log_likelihood / 400.0], &[-1202.112], 1e-3);
}

#[test]
fn an_unvisited_state_keeps_its_parameters() {
    let fit = end(Hmm::new(column(&[0.0, 1.0, 2.0]), from(sticky([1.0, 1000.0]))));
    assert_eq!(codes(&fit.notices), ["unvisited-state"]);
    assert_close(fit.means.values(), &[1.0, 1000.0], 1e-12);
    assert_close(fit.variances.values(), &[2.0 / 3.0, 1.0], 1e-12);
    assert_close(fit.transitions.values(), &[1.0, 0.0, 0.2, 0.8], 1e-12);
}

#[test]
fn a_collapse_onto_the_last_point_is_finite() {
    let fit = end(Hmm::new(column(&[0.0, 1.0, 2.0, 10.0]), from(sticky([1.0, 10.0]))));
    assert_eq!(codes(&fit.notices), ["covariance-floor"]);
    assert!(fit.log_likelihood.is_finite());
    assert_close(&[fit.transitions.row(1).iter().sum()], &[1.0], 1e-12);
}

#[test]
fn bad_starts_are_named() {
    let data = || column(&[0.0, 1.0]);
    assert_refused(Hmm::new(data(), HmmOptions::new(3)), Code::TooFewPoints, "2 rows");
    let mut given = sticky([0.0, 1.0]);
    given.transitions[1][1] = 0.5;
    assert_refused(Hmm::new(data(), from(given)), Code::BadValue, "row 2 of transitions");
    let given = HmmParameters { variances: vec![vec![-1.0]; 2], ..sticky([0.0, 1.0]) };
    assert_refused(Hmm::new(data(), from(given)), Code::BadValue, "variances");
}

proptest! {
    #![proptest_config(quick())]
    #[test]
    fn the_e_step_is_the_sum_over_all_paths(xs in prop::collection::vec(-2.0..4.0f64, 2..8)) {
        let (given, n) = (sticky([0.0, 2.0]), xs.len());
        let chance = |path: usize| -> f64 {
            let z = |t: usize| path >> t & 1;
            let arrive = |t| if t == 0 { 0.5 } else { given.transitions[z(t - 1)][z(t)] };
            let emit = |t: usize| (-0.5 * (xs[t] - given.means[z(t)][0]).powi(2)).exp();
            (0..n).map(|t| arrive(t) * emit(t) / std::f64::consts::TAU.sqrt()).product()
        };
        let total: f64 = (0..1 << n).map(chance).sum();
        let expected = |of: &dyn Fn(usize) -> usize| -> f64 {
            (0..1 << n).map(|path| of(path) as f64 * chance(path) / total).sum()
        };
        let e = Run::new(Hmm::new(column(&xs), from(given.clone())).unwrap()).seek(1).clone();
        assert_close(&[e.log_likelihood], &[total.ln()], 1e-10);
        let second: Vec<f64> = e.responsibilities.as_ref().unwrap().column(1).collect();
        let marginals: Vec<f64> = (0..n).map(|t| expected(&|path| path >> t & 1)).collect();
        assert_close(&second, &marginals, 1e-10);
        let rises = expected(&|path| (0..n - 1).filter(|t| path >> t & 3 == 2).count());
        assert_close(&[e.transition_counts.as_ref().unwrap()[(0, 1)]], &[rises], 1e-10);
        let best = e.path.as_ref().unwrap().iter().enumerate().map(|(t, z)| z << t).sum();
        prop_assert!((0..1 << n).all(|path| chance(path) <= chance(best) * (1.0 + 1e-10)));
    }

    #[test]
    fn the_likelihood_never_falls(data in clouds(), k in 1..=4usize, seed: u32) {
        let init = Init::Method([HmmSeeding::Quantiles, HmmSeeding::Samples][seed as usize % 2]);
        let basic = HmmOptions::new(k.min(data.nrows()));
        let options = HmmOptions { init, seed, tol: 0.0, max_iter: 20, ..basic };
        assert_climbs(Hmm::new(data, options).unwrap(), |state| state.log_likelihood);
    }
}
