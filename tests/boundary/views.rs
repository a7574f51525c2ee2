use crate::*;
use unlabeled::wasm::exports::views::{Cca, Ica, Mds};
use wasm_bindgen_test::wasm_bindgen_test;

const POINTS: &str = "[[0, 0], [3, 0], [0, 4]]";

#[wasm_bindgen_test]
fn mds_takes_points_only_when_told_to() {
    assert_throws(Mds::new(js(POINTS), None), "shape-mismatch", "points");
    assert_throws(Mds::new(js(POINTS), options("{ input: 'rows' }")), "bad-option", "input");
    let mut run = Mds::new(js(POINTS), options("{ input: 'points' }")).unwrap();
    assert!(field(&run.run().unwrap(), "stress").as_f64().unwrap() < 1e-20);
}

#[wasm_bindgen_test]
fn cca_needs_its_split_and_a_bad_call_spoils_no_ica() {
    assert_throws(Cca::new(js(POINTS), options("{}")), "bad-option", "split");
    assert_throws(Ica::new(js(POINTS), options("{ k: 2 }")), "unknown-option", "k");
    let mut run = Ica::new(js(POINTS), None).unwrap();
    assert!(field(&run.state().unwrap(), "unmixing").is_null());
    assert_throws(run.transform(js("[[1]]")), "shape-mismatch", "2 columns");
    assert_eq!(numbers(&field(&run.transform(js(POINTS)).unwrap().into(), "values")).len(), 6);
}
