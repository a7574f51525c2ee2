use crate::*;
use unlabeled::wasm::exports::reduce::{Pca, PowerIteration, svd, whiten};
use wasm_bindgen_test::wasm_bindgen_test;

const FOUR: &str = "[[12, 21], [11, 22], [8, 19], [9, 18]]";
const FOUR_BYTES: &str = "{ values: Uint8Array.of(12, 21, 11, 22, 8, 19, 9, 18), cols: 2 }";

#[track_caller]
fn assert_near(list: &JsValue, expected: &[f64]) {
    let actual = numbers(list);
    let near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(near && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}

#[wasm_bindgen_test]
fn pca_steps_through_components_from_rows_or_bytes() {
    for data in [FOUR, FOUR_BYTES] {
        let mut run = Pca::new(js(data), None).unwrap();
        assert!(field(&run.state().unwrap(), "components").is_null());
        assert_near(&field(&run.step().unwrap(), "ratios"), &[0.9]);
        let last = run.step().unwrap();
        assert_near(&field(&last, "eigenvalues"), &[4.5, 0.5]);
        assert_eq!(field(&last, "stop"), "converged");
        assert_eq!(field(&last, "totalVariance"), 5.0);
    }
}

#[wasm_bindgen_test]
fn transform_and_reconstruct_finish_the_run() {
    let mut run = Pca::new(js(FOUR), None).unwrap();
    let scores = JsValue::from(run.transform(js(FOUR_BYTES), None).unwrap());
    assert_eq!(field(&scores, "cols"), 2);
    let rebuilt = run.reconstruct(scores.unchecked_into(), options("{ components: 1 }")).unwrap();
    let values = field(&rebuilt.into(), "values");
    assert_near(&values, &[11.5, 21.5, 11.5, 21.5, 8.5, 18.5, 8.5, 18.5]);
}

/// 255² summed this often is past 2³¹, in every lane.
#[wasm_bindgen_test]
fn byte_sums_do_not_overflow_in_slices() {
    let data = "{ values: new Uint8Array(4e5).map((_, i) => 255 - 2 * (i % 2)), cols: 1 }";
    let mut run = Pca::new(js(data), None).unwrap();
    while run.advance(0.into()).unwrap() < 1.0 {}
    assert_eq!(numbers(&field(&run.run().unwrap(), "eigenvalues")), [1.0]);
}

#[wasm_bindgen_test]
fn refusals_leave_pca_usable() {
    for (settings, code, words) in [
        ("{ components: 1.5 }", "bad-option", "components"),
        ("{ components: 3 }", "bad-option", "2 columns"),
        ("{ standardize: 1 }", "bad-option", "standardize"),
        ("{ ddof: 2 }", "bad-option", "ddof"),
        ("{ k: 1 }", "unknown-option", "components"),
    ] {
        assert_throws(Pca::new(js(FOUR), options(settings)), code, words);
    }
    let mut run = Pca::new(js(FOUR), options("{ components: 1 }")).unwrap();
    assert_throws(run.transform(js("[[1, 2, 3]]"), None), "shape-mismatch", "2 columns");
    assert_throws(run.transform(js(FOUR), options("{ components: 2 }")), "bad-option", "only 1");
    assert_throws(run.reconstruct(js("[[NaN]]"), None), "bad-value", "scores[0][0]");
    assert_near(&field(&run.reconstruct(js("[[0]]"), None).unwrap().into(), "values"), &[10., 20.]);
}

#[wasm_bindgen_test]
fn power_iteration_shows_its_search() {
    let mut run = PowerIteration::new(js(FOUR), options("{ init: [1, 0] }")).unwrap();
    assert_near(&field(&field(&run.state().unwrap(), "search"), "product"), &[2.5, 2.0]);
    let last = run.run().unwrap();
    assert!(field(&last, "search").is_null());
    assert_near(&field(&last, "eigenvalues"), &[4.5, 0.5]);
    assert_throws(PowerIteration::new(js(FOUR), options("{ tol: -1 }")), "bad-option", "tol");
}

#[wasm_bindgen_test]
fn svd_and_whiten_return_tables() {
    let factors = JsValue::from(svd(js("[[3, 0, 0], [0, 0, -4]]")).unwrap());
    assert_near(&field(&factors, "singularValues"), &[4.0, 3.0]);
    assert_near(&field(&field(&factors, "vt"), "values"), &[0., 0., 1., 1., 0., 0.]);
    let white = JsValue::from(whiten(js(FOUR), options("{ components: 1 }")).unwrap());
    assert_near(&field(&field(&white, "data"), "values"), &[1.0, 1.0, -1.0, -1.0]);
    assert_throws(svd(js("[[1, Infinity]]")), "bad-value", "column 2");
}
