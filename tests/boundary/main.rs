//! The exported classes, given what JavaScript can give them. Runs as wasm, in Node.
#![cfg(target_arch = "wasm32")]

mod anomaly;
mod beyond;
mod cluster;
mod factorize;
mod hierarchy;
mod latent;
mod mixture;
mod reduce;
mod regression;
mod views;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

/// The value of a JavaScript expression, as whichever type the binding declares.
fn js<T: JsCast>(expression: &str) -> T {
    let function = Function::new_no_args(&format!("return ({expression})"));
    function.call0(&JsValue::NULL).unwrap().unchecked_into()
}

fn options<T: tsify::Tsify>(expression: &str) -> Option<tsify::Ts<T>> {
    Some(tsify::Ts::new_unchecked(js(expression)))
}

fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn numbers(list: &JsValue) -> Vec<f64> {
    Array::from(list).iter().map(|item| item.as_f64().unwrap()).collect()
}

#[track_caller]
fn assert_throws<T>(result: Result<T, JsValue>, code: &str, words: &str) {
    let error = result.err().expect("the input should be refused");
    let message = field(&error, "message").as_string().unwrap();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(field(&error, "code"), code, "{message}");
    assert!(message.contains(words), "{message:?} does not say {words:?}");
}
