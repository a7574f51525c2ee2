use super::{reference::*, *};
use proptest::prelude::*;
use unlabeled::beyond::figures::sparse_path;
use unlabeled::beyond::sparse_pca::{SparsePca, SparsePcaOptions};
use unlabeled::error::Code;
use unlabeled::numeric::moments::standardize;

fn options(components: usize, penalty: f64) -> SparsePcaOptions {
    SparsePcaOptions { components, penalty, tol: 1e-15, max_iter: 300 }
}

fn run(data: &Matrix, k: usize, penalty: f64) -> Run<SparsePca> {
    Run::new(SparsePca::new(data.clone(), options(k, penalty)).unwrap())
}

fn wine() -> Matrix {
    standardize(&csv("wine.csv", 0..13), &Default::default()).unwrap().data.0
}

#[test]
fn wine_agrees_with_scikit_learn() {
    let end = run(&wine(), 3, 0.3).run().clone();
    assert_close(end.components.values(), SPARSE_COMPONENTS, 1e-5);
    assert_close(&[end.objective], SPARSE_OBJECTIVE, 1e-8);
    assert_eq!(end.nonzero, SPARSE_COMPONENTS.iter().filter(|&&v| v != 0.0).count());
    assert_replays(|| SparsePca::new(wine(), options(3, 0.3)).unwrap());
    let path = sparse_path(wine(), &[0.0, 0.3], options(3, 0.0)).unwrap();
    assert_close(&path.kept, &[0.6653, end.kept], 1e-4);
}

#[test]
fn one_score_by_hand() {
    // The score is ±1, so the features' covariances with it are 3, 2 and 0.5.
    let data = rows(&[[3.0, 2.0, 0.5], [-3.0, -2.0, -0.5]]);
    let end = run(&data, 1, 1.0).run().clone();
    assert_close(end.loadings.values(), &[2.0, 1.0, 0.0], 1e-12);
    assert_close(&[end.objective, end.kept], &[2.25 / 2.0 + 3.0, 12.8 / 13.25], 1e-12);
    let z = 8.0 / 5f64.sqrt();
    assert_close(end.transform(&data, ALL).unwrap().values(), &[z, -z], 1e-12);
}

#[test]
fn no_penalty_is_pca_and_a_large_one_leaves_nothing() {
    let plain = pca(&wine(), 3).components.unwrap();
    assert_close(run(&wine(), 3, 0.0).run().components.values(), plain.values(), 1e-9);
    let end = run(&wine(), 3, 1.0).run().clone();
    assert_eq!((end.nonzero, end.kept, end.notices[0].code), (0, 0.0, "empty-component"));
    assert_refused(SparsePca::new(wine(), options(3, -1.0)), Code::BadOption, "penalty");
    assert_refused(SparsePca::new(wine(), options(14, 0.0)), Code::BadOption, "13 columns");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_objective_never_rises_and_pca_keeps_the_most(
        data in clouds(), k in 1..=7usize, share in 0.0..0.5f64,
    ) {
        let k = k.min(data.ncols());
        let plain = pca(&data, k);
        let total = plain.total_variance;
        let states: Vec<_> = run(&data, k, share * total.sqrt()).states().collect();
        assert_close(&[states[0].kept], &[plain.ratios.unwrap().iter().sum()], 1e-9);
        for pair in states.windows(2) {
            prop_assert!(pair[1].objective <= pair[0].objective + 1e-9 * total);
            prop_assert!(pair[1].kept <= states[0].kept + 1e-9);
        }
    }
}
