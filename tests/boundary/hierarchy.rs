use crate::*;
use js_sys::{Float64Array, Int32Array};
use unlabeled::wasm::exports::hierarchy::Hac;
use wasm_bindgen_test::wasm_bindgen_test;

const FOUR: &str = "[[7], [0], [1], [3]]";

#[wasm_bindgen_test]
fn merges_are_a_flat_typed_array_that_starts_empty() {
    let mut run = Hac::new(js(FOUR), None).unwrap();
    let merges = |state: JsValue| field(&state, "merges").dyn_into::<Float64Array>().unwrap();
    assert_eq!(merges(run.state().unwrap()).length(), 0);
    assert_eq!(merges(run.step().unwrap()).to_vec(), [1.0, 2.0, 1.0, 2.0]);
    assert_eq!(field(&run.state().unwrap(), "phase"), "merge");
}

#[wasm_bindgen_test]
fn cut_finishes_the_run_and_refuses_an_impossible_k() {
    let mut run = Hac::new(js(FOUR), options("{ linkage: 'ward' }")).unwrap();
    for k in ["0", "5", "-1", "2.7", "NaN", "'2'", "2 ** 32 + 2"] {
        assert_throws(run.cut(js(k)), "bad-argument", "k must be");
    }
    let labels = JsValue::from(run.cut(js("2")).unwrap());
    assert_eq!(labels.dyn_into::<Int32Array>().unwrap().to_vec(), [0, 1, 1, 1]);
    assert_eq!(field(&run.state().unwrap(), "stop"), "converged");
    assert_eq!(numbers(&run.leaves().unwrap().into()), [0.0, 3.0, 1.0, 2.0]);
}

#[wasm_bindgen_test]
fn bad_options_and_a_table_too_large_are_refused() {
    assert_throws(Hac::new(js(FOUR), options("{ linkage: 'median' }")), "bad-option", "ward");
    assert_throws(Hac::new(js(FOUR), options("{ k: 2 }")), "unknown-option", "k");
    // n² would overflow a 32-bit count.
    let many = js("{ values: new Uint8Array(70000), cols: 1 }");
    assert_throws(Hac::new(many, options("{ linkage: 'average' }")), "too-large", "70000");
}
