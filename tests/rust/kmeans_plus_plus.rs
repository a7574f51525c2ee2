use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::kmeans_plus_plus::{KMeansPlusPlus, KMeansPlusPlusOptions};
use unlabeled::cluster::seeding::Seeding;
use unlabeled::error::{Code, Result};
use unlabeled::numeric::Matrix;
use unlabeled::step::{Run, Stop};

fn picker(data: &Matrix, k: usize, seed: u32) -> Result<KMeansPlusPlus> {
    KMeansPlusPlus::new(data.clone(), KMeansPlusPlusOptions { k, seed })
}

#[test]
fn the_second_pick_is_drawn_in_proportion_to_squared_distance() {
    let data = column(&[0.0, 1.0, 3.0]);
    let mut seconds = [0.0; 3];
    for seed in 0..30_000 {
        let mut run = Run::new(picker(&data, 2, seed).unwrap());
        assert_close(&run.state().probabilities, &[1.0 / 3.0; 3], 0.0);
        if run.seek(1).chosen[0] == 0 {
            assert_close(&run.state().probabilities, &[0.0, 0.1, 0.9], 1e-15);
            seconds[run.run().chosen[1]] += 1.0 / 10_000.0;
        }
    }
    assert_close(&seconds, &[0.0, 0.1, 0.9], 0.02);
}

#[test]
fn picking_every_distinct_point_leaves_no_chances() {
    let data = column(&[1.0, 1.0, 2.0, 2.0]);
    let mut run = Run::new(picker(&data, 2, 0).unwrap());
    let last = run.run();
    assert_eq!((last.index, last.stop), (2, Some(Stop::Converged)));
    assert_eq!(*last.probabilities, [0.0; 4]);
    assert_refused(picker(&data, 3, 0), Code::TooFewPoints, "only 2 distinct points");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn it_replays_and_picks_what_kmeans_starts_from(data in clouds(), k in 1..5usize, seed: u32) {
        prop_assume!(picker(&data, k, seed).is_ok());
        assert_replays(|| picker(&data, k, seed).unwrap());
        let picked = data.select_rows(&Run::new(picker(&data, k, seed).unwrap()).run().chosen);
        prop_assert_eq!(picked, Seeding::KMeansPlusPlus.centers(&data, k, seed));
    }
}
