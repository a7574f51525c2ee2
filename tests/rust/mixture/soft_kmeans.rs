use super::{codes, nested};
use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::kmeans::{KMeans, KMeansOptions};
use unlabeled::error::Code;
use unlabeled::mixture::soft_kmeans::{SoftKMeans, SoftKMeansOptions};
use unlabeled::numeric::moments::{column_means, column_variances};
use unlabeled::options::Init;
use unlabeled::step::Run;

fn seeded(k: usize, epsilon: f64, seed: u32) -> SoftKMeansOptions {
    SoftKMeansOptions { k, epsilon, init: Init::default(), seed, tol: 1e-12, max_iter: 300 }
}

fn on_four(centers: [f64; 2], epsilon: f64) -> Run<SoftKMeans> {
    let init = Init::Given(nested(&column(&centers)));
    let options = SoftKMeansOptions { init, ..seeded(2, epsilon, 0) };
    Run::new(SoftKMeans::new(column(&[0.0, 1.0, 3.0, 4.0]), options).unwrap())
}

#[test]
fn the_first_round_is_ems_with_unit_variances() {
    let mut run = on_four([1.0, 3.0], 1.0);
    assert_close(&[run.state().log_likelihood], &[-7.158187], 1e-6);
    assert_close(run.seek(2).centers.values(), &[0.655175, 3.344825], 1e-6);
}

#[test]
fn a_tiny_epsilon_follows_k_means_step_for_step() {
    let data = csv("faithful.csv", 0..2);
    let soft = SoftKMeans::new(data.clone(), seeded(4, 1e-9, 3));
    let hard = KMeans::new(data, KMeansOptions { seed: 3, ..KMeansOptions::new(4) });
    let (mut soft, mut hard) = (Run::new(soft.unwrap()), Run::new(hard.unwrap()));
    for (soft, hard) in soft.states().zip(hard.states()).skip(1) {
        assert_eq!(soft.labels, hard.labels);
        assert_close(soft.centers.values(), hard.centers.values(), 1e-10);
        assert_close(&[soft.distortion.unwrap()], &[hard.distortion.unwrap()], 1e-8);
    }
}

/// The four points have variance 2.5.
#[test]
fn centres_merge_once_epsilon_passes_the_variance() {
    assert_close(on_four([1.0, 3.0], 2.8).run().centers.values(), &[2.0; 2], 1e-4);
    assert!(on_four([1.0, 3.0], 2.2).run().centers[(0, 0)] < 1.5);
}

#[test]
fn a_centre_out_of_reach_stays_put() {
    let mut run = on_four([2.0, 1000.0], 1.0);
    assert_eq!(run.run().centers.values(), [2.0, 1000.0]);
    assert_eq!(codes(&run.run().notices), ["empty-component"]);
}

#[test]
fn impossible_epsilons_are_refused() {
    for epsilon in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e-300] {
        let soft = SoftKMeans::new(column(&[0.0, 1.0]), seeded(2, epsilon, 0));
        assert_refused(soft, Code::BadOption, "epsilon");
    }
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_likelihood_never_falls_and_steps_replay(
        data in clouds(), k in 1..4usize, exponent in -4..2i32, seed: u32,
    ) {
        let epsilon = column_variances(&data, &column_means(&data), 0)[0] * 10f64.powi(exponent);
        let options = SoftKMeansOptions { max_iter: 20, ..seeded(k, epsilon, seed) };
        let make = || SoftKMeans::new(data.clone(), options.clone());
        prop_assume!(make().is_ok());
        for step in Run::new(make().unwrap()).states() {
            prop_assert!(step.gain.unwrap_or(0.0) >= -1e-10 * (1.0 + step.log_likelihood.abs()));
        }
        assert_replays(|| make().unwrap());
    }
}
