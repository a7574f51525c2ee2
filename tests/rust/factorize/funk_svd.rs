use crate::common::*;
use proptest::prelude::*;
use std::io::Read;
use unlabeled::error::Code;
use unlabeled::factorize::figures::{BlanksOptions, fill_blanks};
use unlabeled::factorize::funk_svd::{FunkSvd, FunkSvdFactors, FunkSvdOptions};
use unlabeled::factorize::ratings::Catalog;
use unlabeled::numeric::Matrix;
use unlabeled::options::Init;
use unlabeled::step::{Run, Stop};

/// The table [[1, 2], [2, blank]].
fn three_cells() -> Matrix {
    rows(&[[0., 0., 1.], [0., 1., 2.], [1., 0., 2.]])
}

fn by_hand() -> FunkSvdOptions {
    let ones = vec![vec![1.0]; 2];
    let init = Init::Given(FunkSvdFactors { user_factors: ones.clone(), item_factors: ones });
    let plain = FunkSvdOptions { biases: false, shuffle: false, ..Default::default() };
    FunkSvdOptions { components: 1, rate: 0.1, penalty: 0.0, init, ..plain }
}

fn start(data: Matrix, options: FunkSvdOptions) -> Run<FunkSvd> {
    Run::new(FunkSvd::new(data, options).unwrap())
}

fn movielens() -> Matrix {
    let mut text = String::new();
    let file = data_file("movielens.csv.gz");
    flate2::read::GzDecoder::new(&file[..]).read_to_string(&mut text).unwrap();
    let cells = text.lines().skip(1).flat_map(|line| line.split(',').take(3));
    Matrix::new(cells.map(|cell| cell.parse().unwrap()).collect(), 3)
}

#[test]
fn one_epoch_by_hand_and_the_blank_in_the_end() {
    let mut run = start(three_cells(), FunkSvdOptions { max_iter: 1000, ..by_hand() });
    let first = &run.step().unwrap().model;
    assert_close(first.user_factors.values(), &[1.1, 1.1], 1e-15);
    assert_close(first.item_factors.values(), &[1.1, 1.1], 1e-15);
    assert_close(&run.run().model.predict(&rows(&[[1., 1.]])).unwrap(), &[4.0], 1e-9);
}

#[test]
fn biases_and_the_penalty_by_hand() {
    // μ = 3, so the first error is 5 − (3 + 1) = 1, and the second is −3.
    let options = FunkSvdOptions { biases: true, penalty: 0.5, ..by_hand() };
    let mut run = start(rows(&[[0., 0., 5.], [1., 1., 1.]]), options);
    let model = &run.step().unwrap().model;
    assert_close(&model.user_biases, &[0.1, -0.3], 1e-15);
    assert_close(model.item_factors.values(), &[1.05, 0.65], 1e-15);
    // Now the first error is 5 − (3.2 + 1.05²) = 0.6975.
    assert_close(&run.step().unwrap().model.item_biases[..1], &[0.16475], 1e-15);
}

#[test]
fn zeros_for_blanks_give_another_answer() {
    let (biases, factors) = (vec![0.0; 2], column(&[1., 2.]));
    let options = BlanksOptions {
        components: 1,
        mean: 0.0,
        user_biases: biases.clone(),
        item_biases: biases,
    };
    let filled = fill_blanks(&three_cells(), &factors, &factors, &options).unwrap();
    assert_eq!((filled.factors.rmse, filled.factors.blank_mean), (0.0, Some(4.0)));
    assert_close(&[filled.zero_filled.blank_mean.unwrap()], &[4.0 / 17f64.sqrt()], 1e-12);
}

#[test]
fn movielens_is_predicted_within_0_86_stars() {
    let options = FunkSvdOptions { hold_out_every: Some(5), max_iter: 30, ..Default::default() };
    let mut run = start(movielens(), options.clone());
    let last = run.run();
    let held_out = last.held_out_rmse.unwrap();
    assert!(last.rmse < held_out && held_out <= 0.86, "{} and {held_out}", last.rmse);

    // NumPy gives 1.0145 for the mean alone, which shows that the same rows are held out.
    let zeros = |count| vec![vec![0.0]; count];
    let init = Init::Given(FunkSvdFactors { user_factors: zeros(671), item_factors: zeros(1303) });
    let mut mean = start(movielens(), FunkSvdOptions { components: 1, init, ..options });
    assert_close(&[mean.state().held_out_rmse.unwrap()], &[1.0145], 5e-5);
}

#[test]
fn a_new_user_matches_ridge_regression() {
    let factors = rows(&[[1., 0.], [0.5, -1.], [-1., 2.]]);
    let items = Catalog { mean: 3.0, biases: &[0.5, 0., -0.25], factors: &factors };
    let rated = rows(&[[0., 5.], [2., 1.]]);
    assert_close(
        &items.fold_in(&rated, 0.1, true).unwrap(),
        &[4.863636364, 4.44611437, 1.056451613],
        1e-8,
    );
    // Without a penalty, two opinions of one item are averaged.
    assert_close(
        &items.fold_in(&rows(&[[1., 5.], [1., 3.]]), 0.0, false).unwrap()[1..2],
        &[4.0],
        1e-12,
    );
    assert_refused(items.fold_in(&rows(&[[3., 5.]]), 0.1, true), Code::BadData, "from 0 to 2");
}

#[test]
fn an_unrated_item_gets_the_users_usual_rating() {
    let mut run = start(three_cells(), FunkSvdOptions { items: Some(3), ..Default::default() });
    let last = run.run();
    assert_eq!(last.notices[0].code, "unrated");
    assert_eq!(last.model.rating(1, 2), last.model.mean + last.model.user_biases[1]);
}

#[test]
fn too_large_a_rate_stops_at_the_last_finite_state() {
    for rate in [2.0, 1e300] {
        let mut run = start(three_cells(), FunkSvdOptions { rate, ..by_hand() });
        let last = run.run().clone();
        assert_eq!((last.stop, last.notices[0].code), (Some(Stop::Diverged), "rate-too-large"));
        assert_eq!(run.seek(last.index - 1).state, last.state);
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let make = |data| FunkSvd::new(data, FunkSvdOptions::default());
    assert_refused(make(rows(&[[0., 1.]])), Code::ShapeMismatch, "user, item and rating");
    assert_refused(make(rows(&[[0., 1.5, 3.]])), Code::BadData, "row 1, column 2");
    assert_refused(make(rows(&[[-1., 1., 3.]])), Code::BadData, "whole number");
    assert_refused(make(rows(&[[6e7, 1., 3.]])), Code::TooLarge, "factors");
    let with = |options| FunkSvd::new(three_cells(), options);
    assert_refused(with(FunkSvdOptions { users: Some(1), ..by_hand() }), Code::BadOption, "users");
    assert_refused(
        with(FunkSvdOptions { hold_out_every: Some(1), ..by_hand() }),
        Code::BadOption,
        "holdOutEvery",
    );
    assert_refused(
        with(FunkSvdOptions { components: 2, ..by_hand() }),
        Code::ShapeMismatch,
        "userFactors",
    );
    let mut run = start(three_cells(), by_hand());
    assert_refused(run.run().model.predict(&rows(&[[2., 0.]])), Code::BadData, "from 0 to 1");
}

#[test]
fn replays() {
    assert_replays(|| {
        FunkSvd::new(three_cells(), FunkSvdOptions { max_iter: 9, ..Default::default() }).unwrap()
    });
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn held_out_ratings_teach_nothing(
        cells in prop::collection::vec((0..5u8, 0..5u8, 1..=5u8), 2..30),
        seed: u32,
    ) {
        let data = |shift: f64| Matrix::from_fn(cells.len(), 3, |i, j| {
            let (user, item, stars) = cells[i];
            f64::from([user, item, stars][j]) + if j == 2 && i % 2 == 1 { shift } else { 0.0 }
        });
        let options =
            FunkSvdOptions { hold_out_every: Some(2), max_iter: 5, seed, ..Default::default() };
        let [a, b] = [0.0, 70.0].map(|shift| start(data(shift), options.clone()).run().clone());
        prop_assert_eq!(&a.model, &b.model);
        prop_assert!(a.held_out_rmse < b.held_out_rmse);
    }
}
