use super::tables;
use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::factorize::nmf::{Nmf, NmfFactors, NmfOptions, NmfPhase};
use unlabeled::numeric::Matrix;
use unlabeled::numeric::simd::squared_distance;
use unlabeled::numeric::svd::svd;
use unlabeled::options::Init;
use unlabeled::step::{Run, Stop};

fn from(scores: &Matrix, components: &Matrix) -> NmfOptions {
    let init = Init::Given(NmfFactors { scores: nested(scores), components: nested(components) });
    NmfOptions { init, ..NmfOptions::new(components.nrows()) }
}

fn three_points() -> Matrix {
    rows(&[[9., 0.], [0., 9.], [6., 6.]])
}

fn start(data: Matrix, options: NmfOptions) -> Run<Nmf> {
    Run::new(Nmf::new(data, options).unwrap())
}

#[test]
fn one_round_by_hand() {
    let mut run = start(three_points(), from(&rows(&[[1., 1.]; 3]), &rows(&[[2., 1.], [1., 2.]])));
    assert_eq!(run.state().error, 108.0);
    let first = run.step().unwrap();
    assert_eq!(first.phase, NmfPhase::Scores);
    assert_close(first.scores.values(), &[2., 1., 1., 2., 2., 2.], 1e-14);
    assert_close(&[first.error], &[64.0], 1e-12);
    assert_close(
        run.step().unwrap().components.values(),
        &[60. / 26., 0.84, 0.84, 60. / 26.],
        1e-14,
    );
    assert_eq!(run.run().stop, Some(Stop::Converged));
    assert!(run.run().error < 0.01);
}

#[test]
fn iris_matches_scikit_learn_from_the_same_start() {
    let z = Matrix::from_fn(150, 2, |i, j| (1 + (i + 2 * j) % 5) as f64);
    let w = Matrix::from_fn(2, 4, |i, j| (1 + (3 * i + j) % 4) as f64);
    let mut run =
        start(csv("iris.csv", 0..4), NmfOptions { tol: 0.0, max_iter: 50, ..from(&z, &w) });
    assert_close(&[run.seek(2).error], &[649.825342], 1e-6);
    assert_close(run.state().scores.row(0), &[0.1676470588, 0.7184210526], 1e-9);
    let last = run.run();
    assert_eq!((last.index, last.stop), (100, Some(Stop::MaxIter)));
    assert_close(&[last.error], &[16.05515181], 1e-7);
    assert_close(
        last.components.row(0),
        &[3.113804017, 0.3988417077, 4.966479454, 1.961056194],
        1e-8,
    );
    assert_close(
        last.components.row(1),
        &[5.866547317, 4.011080208, 1.51939517, 0.2080264447],
        1e-8,
    );

    // SciPy's non-negative least squares.
    let new = rows(&[[5., 3., 4., 1.], [0., 0., 1., 5.], [1., 9., 0., 0.]]);
    let expected = [0.5695440773, 0.6017419956, 0.3850170508, 0.0, 0.0, 0.7939589123];
    assert_close(last.transform(&new).unwrap().values(), &expected, 1e-8);
}

#[test]
fn empty_rows_columns_and_parts_stay_finite() {
    let mut run = start(rows(&[[0., 0., 0.], [1., 0., 2.], [3., 0., 1.]]), NmfOptions::new(2));
    let last = run.run();
    assert_eq!(last.scores.row(0), [0.0, 0.0]);
    assert!(last.components.column(1).all(|w| w == 0.0) && last.error < 0.01);

    let mut run = start(Matrix::zeros(2, 2), NmfOptions::new(1));
    assert_eq!((run.run().error, run.run().notices[0].code), (0.0, "empty-component"));
    assert_eq!(run.run().transform(&rows(&[[1., 2.]])).unwrap().values(), [0.0]);
}

#[test]
fn a_zero_stays_zero() {
    let mut run = start(three_points(), from(&rows(&[[1., 1.]; 3]), &rows(&[[1., 0.], [2., 0.]])));
    assert!(run.run().components.column(1).all(|w| w == 0.0));
    assert_close(&[run.run().error], &[81.0 + 36.0], 1e-9);
}

#[test]
fn an_overflow_keeps_the_last_finite_factors() {
    let mut run = start(column(&[1e140]), from(&column(&[1e140]), &column(&[1e-140])));
    let last = run.run();
    assert_eq!((last.stop, last.notices[0].code), (Some(Stop::Diverged), "overflow"));
    assert!(last.error.is_finite() && last.scores[(0, 0)].is_finite());
}

#[test]
fn bad_input_is_refused_by_name() {
    let make = |options| Nmf::new(three_points(), options);
    let ones = rows(&[[1., 1.]; 3]);
    assert_refused(
        Nmf::new(rows(&[[1., -2.]]), NmfOptions::new(1)),
        Code::BadData,
        "row 1, column 2",
    );
    assert_refused(make(NmfOptions::new(0)), Code::BadOption, "components");
    assert_refused(make(NmfOptions::new(usize::MAX)), Code::TooLarge, "factors");
    assert_refused(
        make(from(&ones, &rows(&[[1., 1.], [-1., 1.]]))),
        Code::BadData,
        "init.components",
    );
    assert_refused(make(from(&ones, &rows(&[[1., 1.]]))), Code::ShapeMismatch, "init.scores");
    let huge = from(&rows(&[[1e149]; 3]), &rows(&[[1e149, 1.]]));
    assert_refused(make(huge), Code::BadValue, "overflows");
    let mut run = start(three_points(), NmfOptions::new(1));
    assert_refused(run.run().transform(&column(&[1.])), Code::ShapeMismatch, "2 columns");
}

#[test]
fn replays() {
    assert_replays(|| Nmf::new(three_points(), NmfOptions::new(2)).unwrap());
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_error_never_rises_and_nothing_goes_negative(x in tables(), k in 1..=4usize, seed: u32) {
        let floor: f64 = svd(&x).singular_values.iter().skip(k).map(|sigma| sigma * sigma).sum();
        let options = NmfOptions { seed, max_iter: 40, ..NmfOptions::new(k) };
        let mut before = f64::INFINITY;
        for state in start(x.clone(), options).states() {
            let (z, w) = (&state.scores, &state.components);
            let rounding = 1e-12 * state.sum_of_squares;
            let own = squared_distance(x.values(), z.times(w).values());
            prop_assert!((state.error - own).abs() <= rounding);
            prop_assert!(floor - rounding <= state.error && state.error <= before + rounding);
            prop_assert!(z.values().iter().chain(w.values()).all(|&entry| entry >= 0.0));
            before = state.error;
        }
    }

    #[test]
    fn transform_is_no_worse_than_the_fitted_scores(x in tables(), k in 1..=3usize) {
        let mut run = start(x.clone(), NmfOptions { max_iter: 5, ..NmfOptions::new(k) });
        let fit = run.run();
        let z = fit.transform(&x).unwrap();
        let error = squared_distance(x.values(), z.times(&fit.components).values());
        prop_assert!(z.values().iter().all(|&z| z >= 0.0));
        prop_assert!(error <= fit.error + 1e-10 * fit.sum_of_squares);
    }
}
