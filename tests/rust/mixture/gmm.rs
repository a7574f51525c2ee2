use super::{codes, unit_mixture};
use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::{Code, Result};
use unlabeled::mixture::gmm::{Gmm, GmmOptions, GmmPhase, GmmState};
use unlabeled::mixture::maximization::CovarianceType::{self, *};
use unlabeled::mixture::model::MixtureParameters;
use unlabeled::mixture::start::GmmSeeding;
use unlabeled::numeric::Matrix;
use unlabeled::numeric::moments::weighted_scatter;
use unlabeled::options::Init;
use unlabeled::step::{Run, Step, Stop};

const TYPES: [CovarianceType; 4] = [Full, Diagonal, Spherical, Tied];

fn from_means(means: Matrix) -> GmmOptions {
    GmmOptions { init: Init::Given(unit_mixture(&means)), ..GmmOptions::new(means.nrows()) }
}

fn start(data: &Matrix, options: GmmOptions) -> Run<Gmm> {
    Run::new(Gmm::new(data.clone(), options).unwrap())
}

fn fit(data: &Matrix, options: GmmOptions) -> Step<GmmState> {
    start(data, options).run().clone()
}

fn four() -> Matrix {
    column(&[0.0, 1.0, 3.0, 4.0])
}

#[test]
fn four_points_by_hand() {
    let mut run = start(&four(), from_means(column(&[1.0, 3.0])));
    assert_eq!((run.state().responsibilities.clone(), run.state().bound), (None, None));

    let e = run.seek(1);
    let first: Vec<f64> = e.responsibilities.as_ref().unwrap().by_point().column(0).collect();
    assert_close(&first, &[0.982014, 0.880797, 0.119203, 0.017986], 1e-6);
    assert_close(&[e.log_likelihood, e.bound.unwrap()], &[-7.158187; 2], 1e-6);

    let m = run.seek(2);
    assert_close(m.means.values(), &[0.655175, 3.344825], 1e-6);
    assert_close(m.covariances.values(), &[0.691447; 2], 1e-6);
    assert_close(&[m.bound.unwrap(), m.log_likelihood], &[-6.799547, -6.461856], 1e-6);
    assert!(m.notices.is_empty());
}

#[test]
fn old_faithful_matches_scikit_learn() {
    let last = fit(&csv("faithful.csv", 0..2), GmmOptions { tol: 1e-12, ..GmmOptions::new(2) });
    let mut weights = last.weights.to_vec();
    weights.sort_by(f64::total_cmp);
    assert_close(&weights, &[0.355873, 0.644127], 1e-6);
    assert_close(&[last.log_likelihood, last.bic], &[-1130.26396, 2322.1917], 1e-4);
    assert_eq!((last.phase, last.stop), (GmmPhase::E, Some(Stop::Converged)));
}

/// ℓ, BIC, φ_2 and the last number of μ_3 after ten rounds, with `reg_covar=0`.
#[test]
fn every_covariance_type_matches_scikit_learn_on_iris() {
    let iris = csv("iris.csv", 0..4);
    for (covariance, expected) in [
        (Full, [-184.653093767, 589.774140475, 0.352833175, 2.040367343]),
        (Diagonal, [-307.181561752, 744.639641151, 0.411825803, 2.103500652]),
        (Spherical, [-384.314753399, 853.810306798, 0.413115066, 2.073391332]),
        (Tied, [-256.788621780, 633.832490617, 0.346740066, 2.050997335]),
    ] {
        let given = from_means(iris.select_rows(&[0, 50, 100]));
        let last = fit(&iris, GmmOptions { covariance, tol: 0.0, max_iter: 10, ..given });
        let found = [last.log_likelihood, last.bic, last.weights[1], last.means[(2, 3)]];
        assert_close(&found, &expected, 1e-8);
        assert_eq!((last.index, last.stop), (20, Some(Stop::MaxIter)));
    }
}

#[test]
fn a_far_point_does_not_underflow() {
    let mut run = start(&four(), from_means(column(&[0.0, 1.0])));
    let far = run.state().predict(&column(&[50.0])).unwrap();
    assert_close(&far.log_densities, &[-1202.112], 1e-3);
    assert_close(far.responsibilities.by_point().values(), &[0.0, 1.0], 1e-20);
}

#[test]
fn collapse_onto_a_point_stops_at_the_floor_or_diverges_without_one() {
    let data = column(&[0.0, 1.0, 2.0, 10.0]);
    let floored = fit(&data, from_means(column(&[1.0, 10.0])));
    assert_eq!(codes(&floored.notices), ["covariance-floor"]);
    assert_close(floored.covariances.values(), &[2.0 / 3.0, 15.6875e-6], 1e-12);

    let bare = fit(&data, GmmOptions { floor: 0.0, ..from_means(column(&[1.0, 10.0])) });
    assert_eq!(
        (bare.stop, codes(&bare.notices)),
        (Some(Stop::Diverged), vec!["singular-covariance"])
    );
    assert!(bare.log_likelihood.is_finite() && bare.log_likelihood > floored.log_likelihood);
}

#[test]
fn a_line_a_constant_column_and_one_point_give_finite_fits() {
    let line = rows(&[[0.0, 0.0], [1.0, 2.0], [2.0, 4.0], [5.0, 10.0]]);
    for data in [line, rows(&[[0.1, 1.0], [0.1, 2.0], [0.1, 4.0]]), rows(&[[3.0, 4.0]])] {
        let last = fit(&data, GmmOptions::new(1));
        assert!(last.log_likelihood.is_finite());
        assert_eq!(codes(&last.notices), ["covariance-floor"]);
        let bare = fit(&data, GmmOptions { floor: 0.0, ..GmmOptions::new(1) });
        assert_eq!((bare.index, bare.stop), (0, Some(Stop::Diverged)));
    }
}

#[test]
fn the_fit_is_the_same_in_any_units_and_far_from_the_origin() {
    for scale in [1e-100, 1e-12, 1e100] {
        let data = column(&[0.0, 1.0, 2.0, 10.0].map(|x| x * scale));
        let last = fit(&data, GmmOptions::new(2));
        let mut variances: Vec<f64> =
            last.covariances.column(0).map(|v| v / scale / scale).collect();
        variances.sort_by(f64::total_cmp);
        assert_close(&variances, &[15.6875e-6, 2.0 / 3.0], 1e-12);
    }
    let far = fit(&column(&[1e9, 1e9 + 1.0, 1e9 + 2.0]), GmmOptions::new(1));
    assert_close(far.covariances.values(), &[2.0 / 3.0], 1e-12);
}

#[test]
fn a_component_that_no_point_wants_keeps_its_place() {
    let last = fit(&four(), from_means(column(&[2.0, 1000.0])));
    assert_eq!((&last.weights[..], last.means.values()), (&[1.0, 0.0][..], &[2.0, 1000.0][..]));
    assert_eq!(codes(&last.notices), ["empty-component"]);
    assert_close(&[last.bound.unwrap()], &[fit(&four(), GmmOptions::new(1)).log_likelihood], 1e-12);
}

#[test]
fn twins_never_part() {
    let last = fit(&four(), GmmOptions { tol: 0.0, ..from_means(column(&[1.0, 1.0])) });
    assert_eq!((last.means.values(), last.index), (&[2.0, 2.0][..], 600));
}

#[test]
fn a_given_start_is_floored_and_takes_the_covariance_type() {
    let data = rows(&[[0.0, 0.0], [2.0, 2.0]]);
    let first = |covariance, given: [[f64; 2]; 2]| {
        let covariances = vec![given.map(Vec::from).to_vec()];
        let init =
            Init::Given(MixtureParameters { covariances, ..unit_mixture(&rows(&[[0.0; 2]])) });
        start(&data, GmmOptions { covariance, init, ..GmmOptions::new(1) }).state().clone()
    };
    assert_eq!(
        first(Diagonal, [[1.0, 1.0], [1.0, 3.0]]).covariances.values(),
        [1.0, 0.0, 0.0, 3.0]
    );
    assert_eq!(
        first(Spherical, [[1.0, 1.0], [1.0, 3.0]]).covariances.values(),
        [2.0, 0.0, 0.0, 2.0]
    );
    assert_eq!(codes(&first(Full, [[0.0; 2]; 2]).notices), ["covariance-floor"]);
}

#[test]
fn bad_options_are_refused() {
    let with = |options| Gmm::new(four(), options);
    let changed = |change: fn(&mut MixtureParameters)| {
        let mut given = unit_mixture(&column(&[1.0, 3.0]));
        change(&mut given);
        with(GmmOptions { init: Init::Given(given), ..GmmOptions::new(2) })
    };
    assert_refused(changed(|m| m.weights = vec![0.5, 0.6]), Code::BadValue, "sum to 1");
    assert_refused(changed(|m| m.weights = vec![1.5, -0.5]), Code::BadValue, "0 or more");
    assert_refused(changed(|m| m.weights = vec![1.0]), Code::ShapeMismatch, "1 weights");
    assert_refused(changed(|m| m.covariances[1][0][0] = -1.0), Code::BadOption, "covariances[1]");
    assert_refused(changed(|m| m.means[0][0] = f64::NAN), Code::BadValue, "means[0][0]");
    assert_refused(with(from_means(rows(&[[0.0, 0.0]]))), Code::ShapeMismatch, "1 columns");
    assert_refused(
        with(GmmOptions { k: 2, ..from_means(column(&[0.0])) }),
        Code::ShapeMismatch,
        "k is 2",
    );
    assert_refused(
        with(GmmOptions { floor: -1.0, ..GmmOptions::new(2) }),
        Code::BadOption,
        "floor",
    );
    assert_refused(
        with(GmmOptions { tol: f64::NAN, ..GmmOptions::new(2) }),
        Code::BadOption,
        "tol",
    );
    for way in 0..2 {
        let twins = seeded(&column(&[1.0, 1.0, 2.0, 2.0]), 3, 0, way, 0);
        assert_refused(twins, Code::TooFewPoints, "only 2 distinct points");
    }
    assert_refused(Gmm::new(Matrix::zeros(1, 10_000), GmmOptions::new(1)), Code::TooLarge, "limit");
}

#[test]
fn preparing_in_slices_changes_nothing() {
    let iris = csv("iris.csv", 0..4);
    let mut sliced = start(&iris, GmmOptions::new(3));
    assert!((0..1000).take_while(|_| sliced.prepare() < 1.0).count() > 2);
    assert_eq!(sliced.run(), &fit(&iris, GmmOptions::new(3)));
}

/// Several batches of points, with a drift that gives each batch a mean of its own.
fn long_cloud(d: usize) -> Matrix {
    Matrix::from_fn(5001, d, |i, j| 1e4 + (i / 900) as f64 + ((i * i + 7 * j * i) as f64).sin())
}

#[test]
fn sums_in_batches_give_the_plain_moments() {
    for (d, covariance) in [(2, Full), (3, Full), (3, Diagonal)] {
        let data = long_cloud(d);
        let step = start(&data, GmmOptions { covariance, ..GmmOptions::new(2) }).seek(2).clone();
        let r = step.responsibilities.as_ref().unwrap().by_point();
        for k in 0..2 {
            let n_k: f64 = r.column(k).sum();
            let along = |j| data.column(j).zip(r.column(k)).map(|(x, r)| x * r / n_k).sum();
            let mean: Vec<f64> = (0..d).map(along).collect();
            let scatter = weighted_scatter(&data, &mean, |i| r[(i, k)] / n_k);
            let kept = |i, j| if covariance == Full || i == j { scatter[(i, j)] } else { 0.0 };
            assert_close(&[step.weights[k]], &[n_k / 5001.0], 1e-12);
            assert_close(step.means.row(k), &mean, 1e-9);
            assert_close(step.covariances.row(k), Matrix::from_fn(d, d, kept).values(), 1e-10);
        }
    }
}

#[test]
fn skipping_rounds_ends_where_stepping_does() {
    let data = long_cloud(2);
    for (covariance, tol) in TYPES.into_iter().zip([0.0, 1e-3, 0.0, 1e-2]) {
        let options = GmmOptions { covariance, tol, max_iter: 6, ..GmmOptions::new(3) };
        assert_replays(|| Gmm::new(data.clone(), options.clone()).unwrap());
    }
}

fn seeded(data: &Matrix, k: usize, kind: usize, way: usize, seed: u32) -> Result<Gmm> {
    let init = Init::Method([GmmSeeding::KMeans, GmmSeeding::Samples][way]);
    let options =
        GmmOptions { covariance: TYPES[kind], init, seed, max_iter: 25, ..GmmOptions::new(k) };
    Gmm::new(data.clone(), options)
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_bound_and_the_likelihood_leapfrog_upwards(
        data in clouds(), k in 1..5usize, kind in 0..4usize, way in 0..2usize, seed: u32,
    ) {
        let gmm = seeded(&data, k, kind, way, seed);
        prop_assume!(gmm.is_ok());
        let mut run = Run::new(gmm.unwrap());
        let mut before = run.state().log_likelihood;
        for step in run.states().skip(1) {
            let (bound, now) = (step.bound.unwrap(), step.log_likelihood);
            prop_assert!(before - 1e-8 <= bound && bound <= now, "{before}, {bound}, {now}");
            prop_assert_eq!(step.predict(&data).unwrap().log_likelihood, now);
            assert_close(&[step.weights.iter().sum()], &[1.0], 1e-12);
            for r in step.responsibilities.as_ref().unwrap().by_point().rows() {
                assert_close(&[r.iter().sum()], &[1.0], 1e-12);
            }
            before = now;
        }
    }

    #[test]
    fn back_then_forward_is_identical(
        data in clouds(), k in 1..4usize, kind in 0..4usize, way in 0..2usize, seed: u32,
    ) {
        prop_assume!(seeded(&data, k, kind, way, seed).is_ok());
        assert_replays(|| seeded(&data, k, kind, way, seed).unwrap());
    }

    #[test]
    fn extreme_scales_and_floors_stay_finite(
        data in clouds(), exponent in -175..140i32, floor in prop::sample::select(&[0.0, 1e-300, 1e-6, 1e6]),
        k in 1..4usize, kind in 0..4usize, is_given: bool,
    ) {
        let scaled = |i, j| data[(i, j)] * 10f64.powi(exponent);
        let data = Matrix::from_fn(data.nrows(), data.ncols(), scaled);
        let base = if is_given { from_means(Matrix::zeros(k, data.ncols())) } else { GmmOptions::new(k) };
        let options = GmmOptions { covariance: TYPES[kind], floor, max_iter: 10, ..base };
        for step in Gmm::new(data, options).map(Run::new).iter_mut().flat_map(Run::states) {
            let scalars = [step.log_likelihood, step.bound.unwrap_or(0.0)];
            let numbers = [&scalars, step.means.values(), step.covariances.values()].concat();
            prop_assert!(numbers.iter().all(|x| x.is_finite()), "{step:?}");
        }
    }
}
