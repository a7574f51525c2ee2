//! Results as plain JavaScript values that own their arrays.

use crate::error::Error;
use crate::mixture::expectation::Responsibilities;
use crate::numeric::{Indices, Matrix, Table, Vector};
use crate::step::{Notice, Step, Stop};
use js_sys::{Float64Array, Int32Array, Object, Reflect};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_wasm_bindgen::preserve;
use std::cell::Cell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STEPPING: &str = "/** An algorithm's own fields, with those that every state has. */
export type Step<State> = State & StepInfo;

export interface Stepping<State> {
    /** The current state. */
    state(): Step<State>;
    /** The next state, or `undefined` once stopped. */
    step(): Step<State> | undefined;
    /** Runs to the end, and returns the last state. */
    run(): Step<State>;
    /** Goes to a step, or to the last one if the run ends before it. */
    seek(step: number): Step<State>;
    /** Works on a long step for about `budget` milliseconds, and returns the share done. */
    advance(budget: number): number;
    /** The states after the current one. */
    [Symbol.iterator](): IterableIterator<Step<State>>;
}";

#[derive(serde::Serialize, Tsify)]
struct StepInfo {
    step: usize,
    stop: Option<Stop>,
    notices: Vec<Notice>,
}

const SERIALIZER: serde_wasm_bindgen::Serializer =
    serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(value.serialize(&SERIALIZER)?))
}

pub fn step_to_js<State: Serialize>(step: &Step<State>) -> Result<JsValue, JsValue> {
    let info = StepInfo { step: step.index, stop: step.stop, notices: step.notices.clone() };
    let info: Object = info.serialize(&SERIALIZER)?.unchecked_into();
    Ok(Object::assign(&info, step.state.serialize(&SERIALIZER)?.unchecked_ref()).into())
}

thread_local! {
    /// While set, long typed arrays are left out, as `undefined`.
    static OUTLINING: Cell<bool> = const { Cell::new(false) };
}

/// A state less its long typed arrays, so that following a run's objective copies nothing of size n.
pub fn outline_to_js<State: Serialize>(step: &Step<State>) -> Result<JsValue, JsValue> {
    OUTLINING.set(true);
    let outline = step_to_js(step);
    OUTLINING.set(false);
    outline
}

/// An outline keeps arrays up to this length, such as a few centres.
const SHORT: usize = 32;

fn array<S: Serializer>(
    len: usize,
    copy: impl FnOnce() -> JsValue,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    preserve::serialize(
        &if OUTLINING.get() && len > SHORT { JsValue::UNDEFINED } else { copy() },
        serializer,
    )
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.message);
        Reflect::set(&thrown, &"code".into(), &error.code.as_str().into())
            .map_or_else(|failure| failure, |_| thrown.into())
    }
}

impl Serialize for Vector {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        array(self.len(), || Float64Array::from(self.as_slice()).into(), serializer)
    }
}

impl Serialize for Matrix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        array(self.values().len(), || Float64Array::from(self.values()).into(), serializer)
    }
}

impl Serialize for Indices {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let indices = || self.iter().map(|&index| index as i32).collect::<Vec<_>>();
        array(self.len(), || Int32Array::from(indices().as_slice()).into(), serializer)
    }
}

impl Serialize for Responsibilities {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        array(usize::MAX, || Float64Array::from(self.by_point().values()).into(), serializer)
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut table = serializer.serialize_struct("Table", 2)?;
        table.serialize_field("values", &self.0)?;
        table.serialize_field("cols", &self.0.ncols())?;
        table.end()
    }
}
