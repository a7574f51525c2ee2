use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::kmeans::{KMeans, KMeansOptions, KMeansPhase};
use unlabeled::cluster::seeding::Seeding;
use unlabeled::error::{Code, Result};
use unlabeled::numeric::{Matrix, Random};
use unlabeled::options::Init;
use unlabeled::step::{Run, Stop};

const SEEDINGS: [Seeding; 4] =
    [Seeding::KMeansPlusPlus, Seeding::Samples, Seeding::Uniform, Seeding::Farthest];

fn from_centers(centers: Matrix) -> KMeansOptions {
    let init = Init::Given(nested(&centers));
    KMeansOptions { init, ..KMeansOptions::new(centers.nrows()) }
}

fn seeded(data: &Matrix, k: usize, seeding: Seeding, seed: u32) -> Result<KMeans> {
    let options = KMeansOptions { init: Init::Method(seeding), seed, ..KMeansOptions::new(k) };
    KMeans::new(data.clone(), options)
}

fn start(data: Matrix, centers: Matrix) -> Run<KMeans> {
    Run::new(KMeans::new(data, from_centers(centers)).unwrap())
}

fn rectangle() -> Matrix {
    rows(&[[0.0, 0.0], [0.0, 1.0], [4.0, 0.0], [4.0, 1.0]])
}

#[test]
fn five_points_by_hand() {
    let mut run = start(column(&[0.0, 2.0, 4.0, 10.0, 12.0]), column(&[0.0, 2.0]));
    assert_eq!((run.state().distortion, run.state().labels.clone()), (None, None));
    let distortions: Vec<f64> = run.states().filter_map(|step| step.distortion).collect();
    assert_close(&distortions, &[168.0, 68.0, 47.0, 36.667, 23.889, 10.0, 10.0], 5e-4);
    let last = run.state();
    assert_eq!(last.centers.values(), [2.0, 11.0]);
    assert_eq!(
        (last.index, last.phase, last.stop),
        (7, KMeansPhase::Assign, Some(Stop::Converged))
    );
}

#[test]
fn the_rectangle_has_a_local_optimum() {
    assert_eq!(start(rectangle(), rows(&[[2.0, 0.0], [2.0, 1.0]])).run().distortion, Some(16.0));
    assert_eq!(start(rectangle(), rows(&[[0.0, 0.0], [4.0, 0.0]])).run().distortion, Some(1.0));
}

#[test]
fn seedings_reach_the_bad_end_as_often_as_theory_says() {
    let share_bad = |seeding| {
        let end = |seed| Run::new(seeded(&rectangle(), 2, seeding, seed).unwrap()).run().distortion;
        (0..20_000).filter(|&seed| end(seed) == Some(16.0)).count() as f64 / 20_000.0
    };
    assert_close(&[share_bad(Seeding::Samples)], &[1.0 / 3.0], 0.01);
    assert_close(&[share_bad(Seeding::KMeansPlusPlus)], &[1.0 / 34.0], 0.004);
    assert_eq!(share_bad(Seeding::Farthest), 0.0);
}

#[test]
fn iris_reaches_scikit_learns_best() {
    let iris = csv("iris.csv", 0..4);
    let end = |seed| Run::new(seeded(&iris, 3, Seeding::default(), seed).unwrap()).run().distortion;
    assert_close(&[(0..20).filter_map(end).fold(f64::MAX, f64::min)], &[78.851441], 1e-6);
}

#[test]
fn an_empty_cluster_keeps_its_centre_and_says_so() {
    let mut run = start(column(&[0.0, 1.0, 10.0, 11.0]), column(&[0.0, 10.0, 100.0]));
    let last = run.run();
    assert_eq!((last.centers.values(), last.distortion), (&[0.5, 10.5, 100.0][..], Some(1.0)));
    assert_eq!(
        last.notices.iter().map(|notice| notice.code).collect::<Vec<_>>(),
        ["empty-cluster"]
    );
}

#[test]
fn ties_go_to_the_lower_index() {
    let mut run = start(column(&[1.0; 5]), column(&[2.0, 0.0]));
    assert_eq!(run.seek(1).labels.as_deref(), Some(&vec![0; 5]));
}

#[test]
fn max_iter_ends_after_an_update() {
    let options = KMeansOptions { max_iter: 2, ..from_centers(column(&[0.0, 2.0])) };
    let mut run = Run::new(KMeans::new(column(&[0.0, 2.0, 4.0, 10.0, 12.0]), options).unwrap());
    let last = run.run();
    assert_eq!((last.index, last.phase, last.stop), (4, KMeansPhase::Update, Some(Stop::MaxIter)));
}

#[test]
fn distortion_survives_far_from_the_origin() {
    let mut run = start(column(&[1e9, 1e9 + 1.0, 1e9 + 2.0]), column(&[0.0]));
    assert_eq!(run.run().distortion, Some(2.0));
}

#[test]
fn impossible_starts_are_refused() {
    let twins = column(&[1.0, 1.0, 2.0, 2.0]);
    for seeding in SEEDINGS {
        assert_refused(seeded(&twins, 3, seeding, 0), Code::TooFewPoints, "only 2 distinct points");
    }
    assert_refused(seeded(&twins, 0, Seeding::default(), 0), Code::BadOption, "at least 1");
    assert_refused(seeded(&twins, 5, Seeding::default(), 0), Code::TooFewPoints, "k is 5");
    let wide = from_centers(rows(&[[0.0, 0.0]]));
    assert_refused(KMeans::new(twins.clone(), wide), Code::ShapeMismatch, "1 columns, but has 2");
    let short = KMeansOptions { k: 2, ..from_centers(column(&[0.0])) };
    assert_refused(KMeans::new(twins, short), Code::ShapeMismatch, "2 rows, but has 1");
}

#[test]
fn sampled_starts_are_distinct_points() {
    let data = column(&[1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 3.0]);
    for seeding in [Seeding::KMeansPlusPlus, Seeding::Samples, Seeding::Farthest] {
        for seed in 0..50 {
            let mut centers = seeding.centers(&data, 3, seed).values().to_vec();
            centers.sort_by(f64::total_cmp);
            assert_eq!(centers, [1.0, 2.0, 3.0]);
        }
    }
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn distortion_never_rises_and_belongs_to_its_state(
        data in clouds(), k in 1..5usize, way in 0..4usize, seed: u32,
    ) {
        let kmeans = seeded(&data, k, SEEDINGS[way], seed);
        prop_assume!(kmeans.is_ok());
        let mut before = f64::INFINITY;
        for step in Run::new(kmeans.unwrap()).states().skip(1) {
            let labels = step.labels.as_ref().unwrap();
            let gap = |i: usize, j| data[(i, j)] - step.centers[(labels[i], j)];
            let gaps = Matrix::from_fn(data.nrows(), data.ncols(), gap);
            let plain: f64 = gaps.values().iter().map(|gap| gap * gap).sum();
            let now = step.distortion.unwrap();
            prop_assert!((now - plain).abs() <= 1e-12 * plain);
            prop_assert!(now <= before * (1.0 + 1e-12), "{now} after {before}");
            before = now;
        }
    }

    /// Whole numbers tie often and take the path of exact sums; the other scales strain the bounds.
    #[test]
    fn running_to_the_end_equals_stepping_there(
        n in 1..1200usize, d in prop::sample::select(&[1, 2, 2, 3, 3, 4, 6, 11, 33][..]),
        k in 1..9usize, max_iter in 1..30usize, seed: u32,
        (scale, offset) in prop::sample::select(
            &[(1.0, 0.0), (0.1, 0.0), (1e-160, 0.0), (1e140, 0.0), (0.1, 1e9), (1e14, 0.0)][..]
        ),
    ) {
        let mut random = Random::new(seed);
        let data = Matrix::from_fn(n, d, |_, _| offset + scale * (random.uniform() * 12.0).floor());
        let init = Init::Method(Seeding::Uniform);
        let make = || KMeans::new(data.clone(), KMeansOptions { k, init: init.clone(), seed, max_iter });
        prop_assume!(make().is_ok());
        let (mut fast, mut plain) = (Run::new(make().unwrap()), Run::new(make().unwrap()));
        prop_assert_eq!(fast.run(), plain.seek(usize::MAX));
    }

    #[test]
    fn back_then_forward_is_identical(data in clouds(), k in 1..5usize, way in 0..4usize, seed: u32) {
        prop_assume!(seeded(&data, k, SEEDINGS[way], seed).is_ok());
        assert_replays(|| seeded(&data, k, SEEDINGS[way], seed).unwrap());
    }
}
