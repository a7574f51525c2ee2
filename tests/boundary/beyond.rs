use crate::*;
use unlabeled::wasm::exports::beyond::{Autoencoder, KernelPca, Lda, SparsePca};
use wasm_bindgen_test::wasm_bindgen_test;

const DATA: &str = "[[0], [2], [4], [6]]";

#[wasm_bindgen_test]
fn labels_may_be_a_plain_or_a_typed_array_and_a_bad_call_spoils_nothing() {
    for settings in ["{ labels: [0, 0, 1, 1] }", "{ labels: Int32Array.of(0, 0, 1, 1) }"] {
        let mut run = Lda::new(js(DATA), options(settings)).unwrap();
        assert_throws(run.transform(js("[[1, 2]]"), None), "shape-mismatch", "columns");
        let scores = run.transform(js("[[5]]"), None).unwrap().into();
        assert!((numbers(&field(&scores, "values"))[0] - 2.0).abs() < 1e-12);
    }
}

#[wasm_bindgen_test]
fn bad_options_name_their_cause() {
    assert_throws(Lda::new(js(DATA), None), "bad-option", "labels");
    assert_throws(Lda::new(js(DATA), options("{ labels: [0, 0, 1, -1] }")), "bad-option", "labels");
    assert_throws(KernelPca::new(js(DATA), options("{ kernel: 'rbf' }")), "bad-option", "gaussian");
    assert_throws(KernelPca::new(js(DATA), options("{ gamma: 1 }")), "unknown-option", "gamma");
    assert_throws(Autoencoder::new(js(DATA), options("{ hidden: [2.5] }")), "bad-option", "hidden");
    assert_throws(SparsePca::new(js(DATA), options("{ components: 1 }")), "bad-option", "penalty");
}
