use crate::*;
use js_sys::{Float64Array, Int32Array};
use unlabeled::wasm::exports::cluster::{
    KMeans, KMeansPlusPlus, KMeansRestarts, KMeansSweep, silhouette,
};
use wasm_bindgen_test::wasm_bindgen_test;

const FIVE: &str = "[[0], [2], [4], [10], [12]]";

fn kmeans(data: &str, settings: &str) -> Result<KMeans, JsValue> {
    KMeans::new(js(data), options(settings))
}

#[wasm_bindgen_test]
fn states_are_plain_objects_with_typed_arrays_and_nulls() {
    let mut run = kmeans(FIVE, "{ k: 2, init: [[0], [2]] }").unwrap();
    let start = run.state().unwrap();
    assert_eq!(field(&start, "phase"), "start");
    assert!(["labels", "distortion", "stop"].iter().all(|key| field(&start, key).is_null()));
    assert_eq!(field(&run.step().unwrap(), "distortion"), 168.0);

    let last = run.seek(f64::INFINITY.into()).unwrap();
    assert_eq!((field(&last, "step"), field(&last, "stop")), (7.into(), "converged".into()));
    assert_eq!(field(&last, "centers").dyn_into::<Float64Array>().unwrap().to_vec(), [2.0, 11.0]);
    assert_eq!(field(&last, "labels").dyn_into::<Int32Array>().unwrap().to_vec(), [0, 0, 0, 1, 1]);
    assert!(run.step().unwrap().is_undefined());
}

#[wasm_bindgen_test]
fn every_form_of_data_gives_the_same_run() {
    for data in [
        "{ values: new Float64Array([0, 2, 4, 10, 12]), cols: 1 }",
        "{ values: new Uint8Array([9, 0, 2, 4, 10, 12]).subarray(1), cols: 1 }",
        "[0, 2, 4, 10, 12].map((x) => Float64Array.of(x))",
    ] {
        let last = kmeans(data, "{ k: 2, init: [[0], [2]], seed: undefined }").unwrap().run();
        assert_eq!(numbers(&field(&last.unwrap(), "centers")), [2.0, 11.0]);
    }
}

#[wasm_bindgen_test]
fn bad_data_names_its_cause() {
    for (data, code, words) in [
        ("[]", "empty-data", "empty"),
        ("[[]]", "empty-data", "empty"),
        ("[[1, 2], [3]]", "ragged-data", "row 2"),
        ("[[1, 2], [3, NaN]]", "bad-value", "row 2, column 2"),
        ("[[1, 2], ['3', 4]]", "bad-value", "row 2, column 1"),
        ("[[1, null]]", "bad-value", "null"),
        ("[[1e200]]", "bad-value", "too large"),
        ("[1, 2, 3]", "bad-data", "row 1"),
        ("null", "bad-data", "array of rows"),
        ("{ values: [1, 2], cols: 1 }", "bad-data", "Float64Array"),
        ("{ values: new Float64Array(3), cols: 2 }", "ragged-data", "3 values"),
        ("{ values: new Float64Array(3), cols: 1.5 }", "bad-data", "cols"),
        ("{ values: new Float64Array(3), cols: 0 }", "bad-data", "cols"),
        ("Object.assign([[1]], { length: 2 ** 31 })", "too-large", "limit"),
    ] {
        assert_throws(kmeans(data, "{ k: 1 }"), code, words);
    }
}

#[wasm_bindgen_test]
fn options_are_not_coerced() {
    for k in ["-1", "2.7", "NaN", "'2'", "2 ** 32 + 2", "null"] {
        assert_throws(kmeans(FIVE, &format!("{{ k: {k} }}")), "bad-option", "option k");
    }
    for (settings, code, words) in [
        ("{}", "bad-option", "missing option `k`"),
        ("2", "bad-option", "must be an object"),
        ("{ k: 2, maxiter: 3 }", "unknown-option", "maxiter"),
        ("{ k: 2, seed: -1 }", "bad-option", "seed"),
        ("{ k: 2, init: 'best' }", "bad-option", "kmeans++"),
        ("{ k: 2, init: [[0], [NaN]] }", "bad-value", "init[1][0]"),
    ] {
        assert_throws(kmeans(FIVE, settings), code, words);
    }
}

#[wasm_bindgen_test]
fn a_refused_call_leaves_the_run_usable() {
    let mut run = kmeans(FIVE, "{ k: 2, init: [[0], [2]] }").unwrap();
    for step in ["-1", "1.5", "NaN", "'1'", "undefined"] {
        assert_throws(run.seek(js(step)), "bad-argument", "whole number");
    }
    assert_throws(run.advance(js("NaN")), "bad-argument", "budget");
    assert_eq!(field(&run.run().unwrap(), "distortion"), 10.0);
}

#[wasm_bindgen_test]
fn a_state_outlives_the_growth_of_memory() {
    let last = kmeans(FIVE, "{ k: 2, init: [[0], [2]] }").unwrap().run().unwrap();
    core::arch::wasm32::memory_grow::<0>(16);
    assert_eq!(numbers(&field(&last, "centers")), [2.0, 11.0]);
}

#[wasm_bindgen_test]
fn memory_levels_off_over_ten_thousand_runs() {
    let (data, settings): (JsValue, JsValue) = (js(FIVE), js("{ k: 2 }"));
    let pages_after = |runs: usize| {
        for _ in 0..runs {
            let settings = Some(tsify::Ts::new_unchecked(settings.clone()));
            let mut run = KMeans::new(data.clone().unchecked_into(), settings).unwrap();
            run.seek(9.into()).and(run.seek(0.into())).unwrap();
        }
        core::arch::wasm32::memory_size::<0>()
    };
    assert_eq!(pages_after(100), pages_after(10_000));
}

/// ChaCha8's first word for seed 0 is the share 0.8369 of its range, as it is natively.
#[wasm_bindgen_test]
fn wasm_draws_what_native_draws() {
    let first = KMeansPlusPlus::new(js(FIVE), options("{ k: 1 }")).unwrap().run().unwrap();
    assert_eq!(field(&first, "draw"), (0xd6405f892fef003e_u64 >> 11) as f64 / 2f64.powi(53));
    assert_eq!(numbers(&field(&first, "chosen")), [4.0]);
}

#[wasm_bindgen_test]
fn restarts_start_empty_and_end_on_the_best_run() {
    let restarts = |settings| KMeansRestarts::new(js(FIVE), options(settings));
    let mut run = restarts("{ k: 2, runs: 3, init: 'uniform' }").unwrap();
    let start = run.state().unwrap();
    assert!(["best", "centers", "labels"].iter().all(|key| field(&start, key).is_null()));
    let last = run.run().unwrap();
    assert_eq!(field(&last, "distortions").dyn_into::<Float64Array>().unwrap().length(), 3);
    assert_eq!(field(&last, "distortion"), 10.0);

    assert_throws(restarts("{ k: 2, runs: 2.5 }"), "bad-option", "option runs");
    assert_throws(restarts("{ k: 2, runs: 2 ** 31 }"), "too-large", "limit");
    assert_throws(restarts("{ k: 2, init: [[0], [2]] }"), "bad-option", "option init");
}

#[wasm_bindgen_test]
fn a_sweep_steps_through_k() {
    let mut run = KMeansSweep::new(js(FIVE), options("{ maxK: 3 }")).unwrap();
    assert_eq!(numbers(&field(&run.seek(2.into()).unwrap(), "centers")).len(), 2);
    assert_eq!(field(&run.run().unwrap(), "bestK"), 2);
    assert_throws(KMeansSweep::new(js(FIVE), options("{ k: 3 }")), "unknown-option", "maxK");
}

#[wasm_bindgen_test]
fn the_silhouette_takes_labels_as_states_give_them() {
    let of = |labels| silhouette(js("[[0], [1], [10]]"), js(labels)).map(JsValue::from);
    assert_eq!(numbers(&field(&of("Int32Array.of(0, 0, 1)").unwrap(), "scores"))[0], 0.9);
    for labels in ["[0, 0, -1]", "[0, 0, 0.5]", "[0, 0, 2 ** 40]", "null"] {
        assert_throws(of(labels), "bad-argument", "labels");
    }
}
