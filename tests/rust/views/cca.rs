use super::reference::WINE_CORRELATIONS;
use super::*;
use unlabeled::views::cca::{Cca, CcaOptions, CcaState};
use unlabeled::views::turning::{Turning, TurningOptions, TwoViewsOptions, two_views};

fn cca(data: &Matrix, split: usize) -> unlabeled::error::Result<Cca> {
    Cca::new(data.clone(), CcaOptions { split, components: None })
}

fn fit(data: &Matrix, split: usize) -> Step<CcaState> {
    Run::new(cca(data, split).unwrap()).run().clone()
}

fn rho(data: &Matrix, split: usize) -> Vec<f64> {
    fit(data, split).state.correlations.unwrap().0
}

#[test]
fn heads_and_wines_have_the_known_correlations() {
    assert_close(&rho(&csv("frets.csv", 0..4), 2), &[0.788508, 0.053740], 1e-6);
    assert_close(&rho(&csv("wine.csv", 0..7), 3), &WINE_CORRELATIONS, 1e-9);
    assert_replays(|| cca(&csv("wine.csv", 0..7), 3).unwrap());
}

#[test]
fn units_do_not_matter() {
    let heads = csv("frets.csv", 0..4);
    let rescaled = heads.times(&diagonal(&[1e-9, 1e9, -3.0, 1e-3]));
    assert_close(&rho(&rescaled, 2), &rho(&heads, 2), 1e-10);
}

#[test]
fn a_repeated_column_is_left_out_and_too_few_rows_are_named() {
    let heads = csv("frets.csv", 0..4);
    let repeated = fit(&Matrix::from_fn(25, 4, |i, j| heads[(i, j.max(1))]), 2);
    assert_eq!(codes(&repeated.notices), ["flat-direction"]);
    assert_close(
        repeated.correlations.as_ref().unwrap(),
        &[rho(&csv("frets.csv", 1..4), 1)[0], 0.0],
        1e-12,
    );
    let few = fit(&heads.select_rows(&[0, 1, 2, 4]), 2);
    assert_eq!(codes(&few.notices), ["few-rows"]);
    assert_close(&few.correlations.as_ref().unwrap()[..1], &[1.0], 1e-12);
}

#[test]
fn bad_splits_are_refused() {
    let heads = csv("frets.csv", 0..4);
    assert_refused(cca(&heads, 0), Code::BadOption, "split");
    assert_refused(cca(&heads, 4), Code::BadOption, "4 columns");
    assert_refused(cca(&heads.select_rows(&[0]), 2), Code::TooFewPoints, "2 rows");
    assert_refused(
        Cca::new(heads, CcaOptions { split: 1, components: Some(2) }),
        Code::BadOption,
        "only 1",
    );
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn each_score_correlates_with_its_partner_alone(data in clouds()) {
        prop_assume!(data.nrows() > 1 && data.ncols() > 1);
        let found = fit(&data, data.ncols() / 2);
        let scores = found.transform(&data).unwrap();
        let expected = diagonal(found.correlations.as_ref().unwrap());
        assert_close(correlations(&scores.x.0, &scores.y.0).unwrap().values(), expected.values(), 1e-7);
    }

    #[test]
    fn turning_in_turn_climbs_to_the_first_correlation(seed in any::<u32>(), a in -180.0..180.0, b in -180.0..180.0) {
        let data = two_views(&TwoViewsOptions { count: 60, shared: 0.9, seed }).unwrap();
        let turning = Turning::new(data.clone(), TurningOptions { angles: vec![a, b] }).unwrap();
        let states: Vec<_> = Run::new(turning).states().collect();
        let best = rho(&data, 2)[0];
        for state in &states {
            assert_close(&[state.correlation], &[correlations(&state.scores, &state.scores).unwrap()[(0, 1)]], 1e-12);
            prop_assert!(state.curves.values().iter().all(|&rho| rho <= best + 1e-12));
        }
        prop_assert!(states.windows(2).all(|pair| pair[1].correlation >= pair[0].correlation - 1e-12));
        assert_close(&[states.last().unwrap().correlation], &[best], 1e-7);
    }
}
