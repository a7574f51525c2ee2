use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::kmeans::{KMeans, KMeansOptions, distortion};
use unlabeled::cluster::restarts::{KMeansRestarts, KMeansRestartsOptions, RunTally, tally_runs};
use unlabeled::cluster::seeding::{Seeding, count_distinct_points};
use unlabeled::error::Code;
use unlabeled::numeric::Matrix;
use unlabeled::options::Init;
use unlabeled::step::{Run, Stop};

fn from_samples(k: usize, runs: usize, seed: u32) -> KMeansRestartsOptions {
    KMeansRestartsOptions { runs, seed, init: Seeding::Samples, ..KMeansRestartsOptions::new(k) }
}

fn start(data: Matrix, options: KMeansRestartsOptions) -> Run<KMeansRestarts> {
    Run::new(KMeansRestarts::new(data, options).unwrap())
}

#[test]
fn iris_reaches_scikit_learns_best() {
    let mut run = start(csv("iris.csv", 0..4), KMeansRestartsOptions::new(3));
    let last = run.run();
    assert_close(&[last.distortion.unwrap()], &[78.851441], 1e-6);
    assert_eq!((last.index, last.stop), (10, Some(Stop::Converged)));
}

#[test]
fn reports_the_best_run_wherever_it_comes() {
    let rectangle = rows(&[[0.0, 0.0], [0.0, 1.0], [4.0, 0.0], [4.0, 1.0]]);
    let mut orders = Vec::new();
    for seed in 0..40 {
        let last = start(rectangle.clone(), from_samples(2, 2, seed)).run().clone();
        if last.distortions.contains(&1.0) {
            let labels = last.labels.as_ref().unwrap();
            assert_eq!(last.distortion, Some(1.0));
            assert!(labels[0] == labels[1] && labels[2] == labels[3] && labels[0] != labels[2]);
            orders.push((last.distortions.to_vec(), last.best.unwrap()));
        }
    }
    for order in [(vec![1.0, 16.0], 0), (vec![16.0, 1.0], 1), (vec![1.0, 1.0], 0)] {
        assert!(orders.contains(&order), "{order:?} did not occur");
    }
}

#[test]
fn says_when_the_best_run_was_cut_short() {
    let options = KMeansRestartsOptions { max_iter: 1, ..from_samples(3, 4, 0) };
    let mut run = start(csv("iris.csv", 0..4), options);
    assert_eq!((run.run().index, run.run().stop), (4, Some(Stop::MaxIter)));
}

#[test]
fn impossible_options_are_refused() {
    let make = |options| KMeansRestarts::new(column(&[1.0, 1.0, 2.0, 2.0]), options);
    assert_refused(make(from_samples(3, 1, 0)), Code::TooFewPoints, "only 2 distinct points");
    assert_refused(make(from_samples(0, 1, 0)), Code::BadOption, "k must be");
    assert_refused(make(from_samples(2, 0, 0)), Code::BadOption, "runs must be");
    assert_refused(make(from_samples(2, usize::MAX, 0)), Code::TooLarge, "runs");
}

#[test]
fn a_tally_judges_runs_against_their_rivals() {
    let tally = tally_runs(&[100.5, 102.0, 157.5], &[100.0, 300.0]);
    assert_eq!(
        tally,
        RunTally { least: 100.0, mean: 120.0, limit: 101.0, good: 1, needed: Some(12) }
    );
    assert_eq!(tally_runs(&[0.0, 0.0], &[0.0]).needed, Some(1));
    assert_eq!(tally_runs(&[2.0], &[1.0]).needed, None);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn every_run_replays_from_its_seed(data in clouds(), k in 1..5usize, back in 0..8u32) {
        let (k, seed) = (count_distinct_points(&data, k), u32::MAX - back);
        let make = || KMeansRestarts::new(data.clone(), from_samples(k, 5, seed)).unwrap();
        assert_replays(make);

        let last = Run::new(make()).run().clone();
        for (r, &j) in last.distortions.iter().enumerate() {
            let (init, seed) = (Init::Method(Seeding::Samples), seed.wrapping_add(r as u32));
            let options = KMeansOptions { init, seed, ..KMeansOptions::new(k) };
            let mut alone = Run::new(KMeans::new(data.clone(), options).unwrap());
            prop_assert_eq!(alone.run().distortion, Some(j));
            prop_assert!(last.distortion <= Some(j));
        }
        let own = distortion(&data, last.centers.as_ref().unwrap(), last.labels.as_ref().unwrap());
        assert_close(&[own], &[last.distortions[last.best.unwrap()]], 1e-12 * own);
    }
}
