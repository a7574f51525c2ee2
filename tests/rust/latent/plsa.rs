use super::*;
use crate::common::*;
use unlabeled::error::Code;
use unlabeled::latent::plsa::{Plsa, PlsaOptions, PlsaParameters, PlsaSeeding};
use unlabeled::options::Init;

fn two() -> Matrix {
    rows(&[[2.0, 1.0, 0.0], [0.0, 1.0, 2.0]])
}

fn from(weights: [f64; 2], first: [f64; 3]) -> PlsaOptions {
    let topics = vec![first.to_vec(), vec![0.25, 0.25, 0.5]];
    let init = Init::Given(PlsaParameters { weights: vec![weights.to_vec(); 2], topics });
    PlsaOptions { init, ..PlsaOptions::new(2) }
}

#[test]
fn two_documents_by_hand() {
    let mut run = Run::new(Plsa::new(two(), from([0.5, 0.5], [0.5, 0.25, 0.25])).unwrap());
    let first: Vec<f64> = run.seek(1).responsibilities.as_ref().unwrap().column(0).collect();
    assert_close(&first, &[2.0 / 3.0, 0.5, 0.5, 1.0 / 3.0], 1e-12);
    let m = run.seek(2);
    assert_close(m.weights.row(0), &[11.0 / 18.0, 7.0 / 18.0], 1e-12);
    assert_close(m.topics.row(0), &[4.0 / 9.0, 1.0 / 3.0, 2.0 / 9.0], 1e-12);
}

#[test]
fn it_reaches_the_optimum_of_scikit_learns_kl_nmf() {
    let counts = [4, 3, 1, 0, 0, 3, 5, 2, 1, 0, 0, 1, 2, 4, 3, 1, 0, 2, 3, 5, 2, 2, 3, 2, 2];
    let counts = Matrix::new(counts.map(f64::from).to_vec(), 5);
    let options = PlsaOptions { tol: 0.0, max_iter: 3000, ..PlsaOptions::new(2) };
    let fit = end(Plsa::new(counts.clone(), options));
    assert_close(&[fit.log_likelihood], &[-68.100766], 1e-5);
    let chances = fit.weights.times(&fit.topics);
    assert_close(chances.row(4), &[0.189002, 0.205222, 0.197061, 0.203084, 0.205631], 1e-5);
    assert_replays(|| Plsa::new(counts.clone(), PlsaOptions::new(2)).unwrap());
}

#[test]
fn equal_topics_stay_equal() {
    let options = PlsaOptions { init: Init::Method(PlsaSeeding::Uniform), ..PlsaOptions::new(2) };
    let fit = end(Plsa::new(two(), options));
    assert_close(fit.topics.values(), &[1.0 / 3.0; 6], 1e-12);
    assert_close(&[fit.perplexity], &[3.0], 1e-12);
}

#[test]
fn an_empty_document_and_an_unused_topic_keep_their_shares() {
    let counts = rows(&[[2.0, 1.0, 0.0], [0.0; 3]]);
    let fit = end(Plsa::new(counts, from([1.0, 0.0], [0.5, 0.25, 0.25])));
    assert_eq!(codes(&fit.notices), ["empty-document", "empty-component"]);
    assert_close(fit.topics.values(), &[2.0 / 3.0, 1.0 / 3.0, 0.0, 0.25, 0.25, 0.5], 1e-12);
    assert_eq!(fit.weights.row(1), [1.0, 0.0]);
}

#[test]
fn bad_counts_and_starts_are_named() {
    let refusal = |counts| Plsa::new(counts, PlsaOptions::new(2));
    assert_refused(refusal(rows(&[[1.0, -1.0]])), Code::BadValue, "row 1, column 2");
    assert_refused(refusal(rows(&[[0.0, 0.0]])), Code::BadData, "every count is 0");
    let blind = Plsa::new(two(), from([1.0, 0.0], [0.5, 0.5, 0.0]));
    assert_refused(blind, Code::BadOption, "word 3 in document 2");
    assert_refused(Plsa::new(two(), PlsaOptions::new(usize::MAX)), Code::TooLarge, "shares");
}

proptest! {
    #![proptest_config(quick())]
    #[test]
    fn the_likelihood_never_falls(counts in prop::collection::vec(0..4u8, 30), k in 1..=6usize, seed: u32) {
        let counts = Matrix::new(counts.into_iter().map(f64::from).collect(), 6);
        let options = PlsaOptions { seed, tol: 0.0, max_iter: 60, ..PlsaOptions::new(k) };
        assert_climbs(Plsa::new(counts, options).unwrap(), |state| state.log_likelihood);
    }
}
