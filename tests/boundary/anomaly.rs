use crate::*;
use unlabeled::wasm::exports::anomaly::{GaussianDetector, confusion, sweepThreshold};
use wasm_bindgen_test::wasm_bindgen_test;

const CLOUD: &str = "[[12, 21], [11, 22], [8, 19], [9, 18]]";

#[wasm_bindgen_test]
fn a_detector_steps_through_its_mean_and_its_covariance() {
    let mut run = GaussianDetector::new(js(CLOUD), None).unwrap();
    let first = run.step().unwrap();
    assert_eq!(numbers(&field(&first, "mean")), [10.0, 20.0]);
    assert!(field(&first, "covariance").is_null());
    assert_throws(run.logDensities(js("[[1]]")), "shape-mismatch", "2 columns");
    assert_eq!(numbers(&field(&run.state().unwrap(), "covariance")), [2.5, 2.0, 2.0, 2.5]);
    let tied = GaussianDetector::new(js(CLOUD), options("{ covariance: 'tied' }"));
    assert_throws(tied, "bad-option", "diagonal");
}

#[wasm_bindgen_test]
fn even_the_lowest_score_can_be_swept() {
    let mut run = GaussianDetector::new(js(CLOUD), options("{ ddof: 1 }")).unwrap();
    let scores = JsValue::from(run.logDensities(js("[[10, 20], [1e149, 0]]")).unwrap());
    let sweep = JsValue::from(sweepThreshold(scores.unchecked_into(), js("[0, 1]")).unwrap());
    assert_eq!(field(&field(&sweep, "best"), "f1"), 1.0);
    assert!(field(&field(&field(&sweep, "thresholds"), "0"), "precision").is_null());
}

#[wasm_bindgen_test]
fn labels_and_thresholds_are_not_coerced() {
    for labels in ["[0, -1]", "[0, 0.5]", "[false, true]"] {
        assert_throws(sweepThreshold(js("[1, 2]"), js(labels)), "bad-argument", "labels");
    }
    assert_throws(sweepThreshold(js("[1, NaN]"), js("[0, 1]")), "bad-value", "NaN");
    assert_throws(confusion(js("[1, 2]"), js("[0, 1]"), None), "bad-option", "logEpsilon");
}
