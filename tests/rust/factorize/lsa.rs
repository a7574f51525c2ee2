use super::tables;
use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::factorize::lsa::{Lsa, LsaOptions, Weighting};
use unlabeled::numeric::Matrix;
use unlabeled::numeric::simd::squared_distance;
use unlabeled::numeric::svd::svd;
use unlabeled::reduce::pca::ProjectionOptions;
use unlabeled::step::Run;

fn deerwester(weighting: Weighting) -> Lsa {
    Lsa::new(csv("deerwester.csv", 1..10).transposed(), LsaOptions { components: None, weighting })
        .unwrap()
}

fn rank(k: usize) -> ProjectionOptions {
    ProjectionOptions { components: Some(k) }
}

/// Of "human computer" with each title.
fn cosines(weighting: Weighting, k: usize) -> Vec<f64> {
    let mut run = Run::new(deerwester(weighting));
    let (lsa, fit) = run.finish();
    let query = Matrix::from_fn(1, 12, |_, j| f64::from(j == 0 || j == 2));
    lsa.similarities(fit, query, &rank(k)).unwrap().values().to_vec()
}

#[test]
fn deerwesters_singular_values() {
    let sigmas = [3.3409, 2.5417, 2.3539, 1.6445, 1.5048, 1.3064, 0.8459, 0.5601, 0.3637];
    let mut run = Run::new(deerwester(Weighting::Counts));
    assert_close(run.run().singular_values.as_ref().unwrap(), &sigmas, 5e-5);
}

#[test]
fn titles_that_share_no_word_with_the_query_become_close() {
    let by_words = [2. / 6f64.sqrt(), 1. / 12f64.sqrt(), 0., 1. / 12f64.sqrt(), 0., 0., 0., 0., 0.];
    assert_close(&cosines(Weighting::Counts, 0), &by_words, 1e-15);
    let expected = [
        0.998093, 0.937486, 0.998445, 0.986589, 0.907559, -0.124168, -0.106393, -0.098795, 0.050042,
    ];
    assert_close(&cosines(Weighting::Counts, 2), &expected, 1e-6);
}

#[test]
fn tf_idf_matches_scikit_learn() {
    let mut run = Run::new(deerwester(Weighting::TfIdf));
    assert_close(run.seek(2).singular_values.as_ref().unwrap(), &[1.616930754, 1.500517335], 1e-8);
    let expected = [
        0.999956, 0.995488, 0.999960, 0.999924, 0.999662, -0.075146, -0.041051, -0.016827, 0.198834,
    ];
    assert_close(&cosines(Weighting::TfIdf, 2), &expected, 1e-6);
}

#[test]
fn what_has_no_direction_is_similar_to_nothing() {
    let table = rows(&[[3., 3., 0.], [0., 0., 1.], [0., 0., 0.]]);
    let mut run = Run::new(Lsa::new(table.clone(), LsaOptions::default()).unwrap());
    let (lsa, fit) = run.finish();
    assert_eq!(fit.notices[0].code, "empty-document");
    let found = lsa.similarities(fit, table, &rank(1)).unwrap();
    assert_close(found.values(), &[1., 0., 0., 0., 0., 0., 0., 0., 0.], 1e-15);
}

#[test]
fn bad_input_is_refused_by_name() {
    assert_refused(
        Lsa::new(rows(&[[1., -1.]]), LsaOptions::default()),
        Code::BadData,
        "row 1, column 2",
    );
    let two = LsaOptions { components: Some(2), ..Default::default() };
    assert_refused(Lsa::new(rows(&[[1., 1.]]), two), Code::BadOption, "only 1");
    let mut run = Run::new(deerwester(Weighting::Counts));
    let (lsa, fit) = run.finish();
    assert_refused(
        lsa.similarities(fit, column(&[1.]), &rank(2)),
        Code::ShapeMismatch,
        "12 columns",
    );
    assert_refused(lsa.transform(fit, Matrix::zeros(1, 12), &rank(10)), Code::BadOption, "only 9");
}

#[test]
fn replays() {
    assert_replays(|| deerwester(Weighting::TfIdf));
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn each_rank_is_the_truncated_svd(x in tables()) {
        let sigmas = svd(&x).singular_values;
        let mut run = Run::new(Lsa::new(x.clone(), LsaOptions::default()).unwrap());
        let states: Vec<_> = run.states().collect();
        let (lsa, fit) = run.finish();
        assert_close(fit.singular_values.as_ref().unwrap(), &sigmas, 1e-9 * sigmas[0]);
        for state in &states[1..] {
            let scores = lsa.transform(fit, x.clone(), &rank(state.index)).unwrap();
            let error = squared_distance(x.values(), fit.reconstruct(&scores).unwrap().values());
            prop_assert!((error - state.error).abs() <= 1e-12 * fit.sum_of_squares);
        }
    }
}
