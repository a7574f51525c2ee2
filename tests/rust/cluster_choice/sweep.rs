use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::sweep::{KMeansSweep, KMeansSweepOptions};
use unlabeled::error::{Code, Result};
use unlabeled::numeric::Matrix;
use unlabeled::step::Run;

fn sweep(data: Matrix, max_k: usize, runs: usize) -> Result<KMeansSweep> {
    KMeansSweep::new(data, KMeansSweepOptions { max_k, runs, seed: 0 })
}

#[test]
fn iris_agrees_with_scikit_learn() {
    let last = Run::new(sweep(csv("iris.csv", 0..4), 5, 100).unwrap()).run().clone();
    assert_close(&last.distortions, &[681.3706, 152.347952, 78.851441, 57.228473, 46.446182], 1e-6);
    assert_close(&last.silhouettes, &[0.681046, 0.552819, 0.498051, 0.488749], 1e-6);
    assert_eq!((last.best_k, last.notices.len()), (Some(2), 0));
}

#[test]
fn five_points_by_hand() {
    let mut run = Run::new(sweep(column(&[0.0, 2.0, 4.0, 10.0, 12.0]), 5, 10).unwrap());
    assert_eq!((run.seek(1).best_k, run.state().silhouettes.len()), (None, 0));
    assert_close(&run.run().distortions, &[107.2, 10.0, 4.0, 2.0, 0.0], 1e-12);
    assert_close(&run.run().drops, &[97.2 / 107.2, 0.6, 0.5, 1.0], 1e-12);
}

#[test]
fn ends_with_a_notice_when_distinct_points_run_out() {
    for (values, distinct) in [(&[1.0, 1.0, 2.0, 2.0][..], 2), (&[3.0], 1)] {
        let last = Run::new(sweep(column(values), usize::MAX, 2).unwrap()).run().clone();
        assert_eq!((last.index, last.distortions.last()), (distinct, Some(&0.0)));
        assert_eq!(last.notices[0].code, "few-points");
    }
}

#[test]
fn impossible_options_are_refused() {
    assert_refused(sweep(column(&[1.0]), 0, 1), Code::BadOption, "maxK");
    assert_refused(sweep(column(&[1.0]), 1, 0), Code::BadOption, "runs");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn replays_and_stays_finite(data in clouds()) {
        assert_replays(|| sweep(data.clone(), 4, 2).unwrap());
        let last = Run::new(sweep(data, 4, 2).unwrap()).run().clone();
        let curves = [&last.distortions, &last.drops, &last.silhouettes];
        prop_assert!(curves.iter().all(|curve| curve.iter().all(|value| value.is_finite())));
    }
}
