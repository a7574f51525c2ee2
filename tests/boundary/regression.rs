use crate::*;
use unlabeled::wasm::exports::regression::LinearRegression;
use wasm_bindgen_test::wasm_bindgen_test;

fn line(settings: &str) -> Result<LinearRegression, JsValue> {
    LinearRegression::new(js("[[0], [1], [2]]"), options(settings))
}

#[wasm_bindgen_test]
fn targets_may_be_a_plain_or_a_typed_array() {
    for settings in ["{ targets: [1, 3, 5] }", "{ targets: Float64Array.of(1, 3, 5) }"] {
        let mut run = line(settings).unwrap();
        assert_eq!(field(&run.state().unwrap(), "intercept"), 3.0);
        let predicted = numbers(&run.predict(js("[[10]]")).unwrap().into());
        assert!((predicted[0] - 21.0).abs() < 1e-12);
        assert_eq!(field(&run.state().unwrap(), "stop"), "converged");
    }
}

#[wasm_bindgen_test]
fn bad_options_name_their_cause_and_a_bad_call_spoils_nothing() {
    assert_throws(line("{}"), "bad-option", "targets");
    assert_throws(line("{ targets: [1, '3', 5] }"), "bad-option", "targets");
    assert_throws(line("{ targets: [1, 3] }"), "shape-mismatch", "3 rows");
    assert_throws(line("{ targets: [1, 3, 5], penalty: NaN }"), "bad-option", "penalty");
    assert_throws(line("{ targets: [1, 3, 5], alpha: 1 }"), "unknown-option", "alpha");
    let mut run = line("{ targets: [1, 3, 5] }").unwrap();
    assert_throws(run.predict(js("[[1, 2]]")), "shape-mismatch", "columns");
    assert_eq!(field(&run.run().unwrap(), "rank"), 1.0);
}
