use crate::*;
use js_sys::{Float64Array, Int32Array};
use unlabeled::wasm::exports::mixture::*;
use wasm_bindgen_test::wasm_bindgen_test;

const FOUR: &str = "[[0], [1], [3], [4]]";
const TWO: &str = "{ weights: [0.5, 0.5], means: [[1], [3]], covariances: [[[1]], [[1]]] }";

fn gmm(settings: &str) -> Result<Gmm, JsValue> {
    Gmm::new(js(FOUR), options(settings))
}

fn millionths(object: &JsValue, key: &str) -> f64 {
    (field(object, key).as_f64().unwrap() * 1e6).round()
}

#[wasm_bindgen_test]
fn gmm_steps_through_e_and_m() {
    let mut run = gmm(&format!("{{ k: 2, init: {TWO} }}")).unwrap();
    let start = run.state().unwrap();
    assert!(["responsibilities", "bound", "stop"].iter().all(|key| field(&start, key).is_null()));
    assert!(field(&start, "gaussians").is_undefined());
    assert_eq!(field(&run.step().unwrap(), "phase"), "e");
    let m = run.step().unwrap();
    assert_eq!(field(&m, "phase"), "m");
    assert_eq!(
        [millionths(&m, "bound"), millionths(&m, "logLikelihood")],
        [-6799547.0, -6461856.0]
    );
    assert_eq!(field(&m, "responsibilities").dyn_into::<Float64Array>().unwrap().length(), 8);

    assert_throws(run.predict(js("[[1, 2]]")), "shape-mismatch", "1 columns");
    let found: JsValue = run.predict(js("[[9], [-9]]")).unwrap().into();
    assert_eq!(field(&found, "labels").dyn_into::<Int32Array>().unwrap().to_vec(), [1, 0]);
}

#[wasm_bindgen_test]
fn gmm_options_name_their_fault() {
    for (settings, code, words) in [
        ("{ k: 2.5 }", "bad-option", "option k"),
        ("{ k: 2, covariance: 'diag' }", "bad-option", "diagonal"),
        ("{ k: 2, init: 'kmeans++' }", "bad-option", "samples"),
        ("{ k: 2, init: [[1], [3]] }", "bad-option", "option init"),
        ("{ k: 2, init: { means: [[1], [3]] } }", "bad-option", "weights"),
        ("{ k: 2, floor: NaN }", "bad-option", "floor"),
        ("{ k: 2, tolerance: 1 }", "unknown-option", "tolerance"),
        (&format!("{{ k: 2, init: {{ ...{TWO}, variances: 1 }} }}"), "unknown-option", "variances"),
    ] {
        assert_throws(gmm(settings), code, words);
    }
}

#[wasm_bindgen_test]
fn soft_k_means_needs_its_epsilon() {
    assert_throws(SoftKMeans::new(js(FOUR), options("{ k: 2 }")), "bad-option", "epsilon");
    let run = SoftKMeans::new(js(FOUR), options("{ k: 2, epsilon: 0.01, init: [[1], [3]] }"));
    assert_eq!(numbers(&field(&run.unwrap().run().unwrap(), "centers")), [0.5, 3.5]);
}

#[wasm_bindgen_test]
fn the_functions_take_and_give_plain_data() {
    let drawn: JsValue =
        sampleMixture(options(&format!("{{ mixture: {TWO}, n: 40 }}"))).unwrap().into();
    let (data, labels) = (field(&drawn, "data"), field(&drawn, "labels"));
    let fit = fitLabeledMixture(data.unchecked_into(), labels.unchecked_into(), None).unwrap();
    assert_eq!(numbers(&field(&fit.into(), "weights")).len(), 2);
    assert_throws(fitLabeledMixture(js(FOUR), js("[0, 0, 1, -1]"), None), "bad-argument", "labels");

    let bound = emBound(js(FOUR), js("Array(4).fill([0.5, 0.5])"), options(TWO)).unwrap();
    assert_eq!(millionths(&bound.into(), "entropy"), 2772589.0);
}
