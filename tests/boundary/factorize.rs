use crate::*;
use unlabeled::wasm::exports::factorize::{FunkSvd, Lsa, Nmf};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn nmf_takes_bytes_and_a_given_start() {
    let data = || js("{ values: Uint8Array.of(1, 3, 2, 6), cols: 2 }");
    let given = "{ components: 1, init: { scores: [[1], [1]], components: [[1, 1]] } }";
    let mut run = Nmf::new(data(), options(given)).unwrap();
    assert_eq!(numbers(&field(&run.step().unwrap(), "scores")), [2.0, 4.0]);
    assert_throws(run.transform(js("[[1, -1]]")), "bad-data", "negative");
    assert_eq!(field(&run.run().unwrap(), "stop"), "converged");
    assert_throws(Nmf::new(data(), options("{}")), "bad-option", "components");
    assert_throws(Nmf::new(data(), options("{ components: 1.5 }")), "bad-option", "components");
}

#[wasm_bindgen_test]
fn funk_svd_has_no_held_out_error_unless_asked() {
    let make = |settings| FunkSvd::new(js("[[0, 0, 1], [1, 1, 5]]"), options(settings));
    assert!(field(&make("{}").unwrap().state().unwrap(), "heldOutRmse").is_null());
    assert_eq!(field(&make("{ holdOutEvery: 2 }").unwrap().state().unwrap(), "heldOutRmse"), 4.0);
    assert_throws(make("{ epochs: 3 }"), "unknown-option", "epochs");
    assert_throws(make("{ rate: NaN }"), "bad-option", "rate");
}

#[wasm_bindgen_test]
fn lsa_names_its_weightings() {
    let make = |settings| Lsa::new(js("[[3, 0], [0, 4]]"), options(settings));
    assert_eq!(numbers(&field(&make("{}").unwrap().run().unwrap(), "singularValues")), [4.0, 3.0]);
    assert_throws(make("{ weighting: 'idf' }"), "bad-option", "tf-idf");
}
