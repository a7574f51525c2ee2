use crate::*;
use unlabeled::wasm::exports::latent::{FactorAnalysis, Hmm, MissingData, Plsa, Ppca};
use wasm_bindgen_test::wasm_bindgen_test;

const ROWS: &str = "[[0, 0], [1, 2], [3, 4], [4, NaN]]";

#[wasm_bindgen_test]
fn nan_is_a_blank_in_both_forms_of_data() {
    for data in [ROWS, "{ values: Float64Array.of(0, 0, 1, 2, 3, 4, 4, NaN), cols: 2 }"] {
        let mut run = MissingData::new(js(data), None).unwrap();
        let filled = numbers(&field(&run.step().unwrap(), "filled"));
        assert!((filled[7] - 3.2).abs() < 1e-12);
        let scores = Ppca::new(js(data), None).unwrap().transform(js(data)).unwrap().into();
        assert!(numbers(&field(&scores, "values")).iter().all(|z| z.is_finite()));
    }
}

#[wasm_bindgen_test]
fn nothing_else_is_a_blank_and_the_other_models_take_none() {
    assert_throws(MissingData::new(js("[[1, null]]"), None), "bad-value", "row 1, column 2");
    assert_throws(Ppca::new(js("[[NaN, Infinity]]"), None), "bad-value", "column 2");
    assert_throws(FactorAnalysis::new(js(ROWS), None), "bad-value", "row 4, column 2");
    assert_throws(Hmm::new(js(ROWS), options("{ k: 2 }")), "bad-value", "NaN");
    assert_throws(Plsa::new(js(ROWS), options("{ k: 2 }")), "bad-value", "NaN");
    assert_throws(Hmm::new(js("[[1]]"), options("{ k: 1.5 }")), "bad-option", "k");
}
