//! Reads arguments without coercion: 2.7 is not a count, and "3" is not a number.

use crate::error::{Error, Result};
use crate::latent::incomplete::Incomplete;
use crate::numeric::matrix::{cell_name, check_row_length, check_shape, check_size};
use crate::numeric::{Indices, Matrix, Vector};
use crate::reduce::samples::Samples;
use crate::{ensure, error};
use js_sys::{Array, ArrayBuffer, Float64Array, Int32Array, Object, Reflect, Uint8Array};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_wasm_bindgen::Deserializer;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const DATA: &str = "/** One sample a row. */
export type Data = readonly (readonly number[])[] | { values: Float64Array | Uint8Array; cols: number };";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Data")]
    pub type JsData;
    #[wasm_bindgen(typescript_type = "readonly number[] | Float64Array | Int32Array")]
    pub type JsList;
    #[wasm_bindgen(typescript_type = "number")]
    pub type JsNumber;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A Rust type that an exported function can take.
pub trait Argument: Sized {
    /// Gives the argument its TypeScript type.
    type Js;
    fn read(name: &str, value: &Self::Js) -> Result<Self>;
}

impl Argument for Samples {
    type Js = JsData;
    fn read(name: &str, data: &JsData) -> Result<Self> {
        if Array::is_array(data) {
            return read_rows(name, data.unchecked_ref()).map(Samples::Floats);
        }
        match read_flat(name, data)? {
            (Flat::Floats(floats), cols) => {
                Ok(Matrix::checked(name, floats.to_vec(), cols)?.into())
            }
            (Flat::Bytes(bytes), cols) => Samples::bytes(name, bytes.to_vec(), cols),
        }
    }
}

impl Argument for Matrix {
    type Js = JsData;
    fn read(name: &str, data: &JsData) -> Result<Self> {
        Samples::read(name, data).map(Samples::into_matrix)
    }
}

impl Argument for Incomplete {
    type Js = JsData;
    fn read(name: &str, data: &JsData) -> Result<Self> {
        let (values, cols) = if Array::is_array(data) {
            read_cells(name, data.unchecked_ref())?
        } else if let (Flat::Floats(floats), cols) = read_flat(name, data)? {
            (floats.to_vec(), cols)
        } else {
            return Matrix::read(name, data).map(Incomplete::from);
        };
        Incomplete::checked(name, values, cols)
    }
}

impl Argument for Vector {
    type Js = JsList;
    fn read(name: &str, list: &JsList) -> Result<Self> {
        if let Some(floats) = list.dyn_ref::<Float64Array>() {
            let len = floats.length() as usize;
            return Ok(Matrix::checked(name, floats.to_vec(), len)?.values().to_vec().into());
        }
        Ok(read_rows(name, &Array::of1(list))?.values().to_vec().into())
    }
}

impl Argument for Indices {
    type Js = JsList;
    fn read(name: &str, list: &JsList) -> Result<Self> {
        // A million labels are copied at once, unless one of them needs an error message.
        let whole = list.dyn_ref::<Int32Array>().map(Int32Array::to_vec);
        if let Some(items) = whole.filter(|items| items.iter().all(|&item| item >= 0)) {
            return Ok(items.into_iter().map(|item| item as usize).collect());
        }
        let items = list_items(list).ok_or_else(|| expected(name, "a list", list))?;
        items.iter().map(|item| read_count(&format!("each of {name}"), &item)).collect()
    }
}

impl Argument for usize {
    type Js = JsNumber;
    fn read(name: &str, value: &JsNumber) -> Result<Self> {
        read_count(name, value)
    }
}

/// A whole number. Anything past the largest `usize`, infinity included, becomes that.
pub fn read_count(name: &str, value: &JsValue) -> Result<usize> {
    let count = value.as_f64().filter(|&count| count >= 0.0 && count.floor() == count);
    Ok(count.ok_or_else(|| expected(name, "a whole number, 0 or more", value))? as usize)
}

enum Flat {
    Floats(Float64Array),
    Bytes(Uint8Array),
}

/// Checks the shape of `{values, cols}` before anything is copied.
fn read_flat(name: &str, data: &JsValue) -> Result<(Flat, usize)> {
    let field = |key: &str| Reflect::get(data, &key.into()).unwrap_or_default();
    let values = field("values");
    // By tag, since `instanceof` fails on an array from another frame.
    let tag = Reflect::get(&values, &js_sys::Symbol::to_string_tag()).unwrap_or_default();
    let (len, values) = match tag.as_string().as_deref() {
        Some("Float64Array") => {
            let floats: Float64Array = values.unchecked_into();
            (floats.length(), Flat::Floats(floats))
        }
        Some("Uint8Array") => {
            let bytes: Uint8Array = values.unchecked_into();
            (bytes.length(), Flat::Bytes(bytes))
        }
        _ => {
            let forms = "an array of rows, or {values, cols} with a Float64Array or Uint8Array";
            return Err(error!(BadData, "{name} must be {forms}, but is {}", describe(data)));
        }
    };
    let cols = read_count(&format!("{name}.cols"), &field("cols"))
        .map_err(|cause| error!(BadData, "{cause}"))?;
    check_shape(name, len as usize, cols)?;
    Ok((values, cols))
}

fn read_rows(name: &str, rows: &Array) -> Result<Matrix> {
    read_cells(name, rows).and_then(|(values, cols)| Matrix::checked(name, values, cols))
}

fn read_cells(name: &str, rows: &Array) -> Result<(Vec<f64>, usize)> {
    let (mut values, mut cols) = (Vec::new(), 0);
    for (i, row) in rows.iter().enumerate() {
        let row = list_items(&row).ok_or_else(|| {
            let found = describe(&row);
            error!(
                BadData,
                "row {} ({name}[{i}]) must be an array of numbers, but is {found}",
                i + 1
            )
        })?;
        if i == 0 {
            cols = row.length() as usize;
            check_size(name, rows.length() as usize, cols)?;
            values.reserve_exact(rows.length() as usize * cols);
        }
        check_row_length(name, i, row.length() as usize, cols)?;
        for cell in row.iter() {
            let value = cell.as_f64().ok_or_else(|| {
                let place = cell_name(name, values.len(), cols);
                error!(BadValue, "{place} is {}, not a number", describe(&cell))
            })?;
            values.push(value);
        }
    }
    Ok((values, cols))
}

/// Plain and typed arrays alike answer to `length` and to an index.
fn list_items(list: &JsValue) -> Option<Array> {
    let is_typed = ArrayBuffer::is_view(list) && Reflect::has(list, &"length".into()) == Ok(true);
    (Array::is_array(list) || is_typed).then(|| list.clone().unchecked_into())
}

/// Feeds the object's own keys to serde, which would otherwise look up only the keys it knows.
pub fn read_options<Options: DeserializeOwned>(options: Option<JsValue>) -> Result<Options> {
    let entries = option_entries(options)?;
    let current = Cell::new(None);
    let pairs = entries.iter().map(|(key, value)| {
        current.set(Some(key.as_str()));
        (key.as_str(), Deserializer::from(value.clone()))
    });
    let then_none = std::iter::from_fn(|| current.take().and(None));
    Options::deserialize(MapDeserializer::new(pairs.chain(then_none)))
        .map_err(|cause| option_error(current.get(), cause))
}

fn option_entries(options: Option<JsValue>) -> Result<Vec<(String, JsValue)>> {
    let options = options.unwrap_or_else(|| Object::new().into());
    ensure!(
        options.is_object() && !Array::is_array(&options),
        BadOption,
        "options must be an object, but is {}",
        describe(&options)
    );
    let entry = |key: JsValue| Some((key.as_string()?, Reflect::get(&options, &key).ok()?));
    let entries = Object::keys(options.unchecked_ref::<Object>()).into_iter().filter_map(entry);
    Ok(entries.filter(|(_, value)| !value.is_undefined()).collect())
}

/// Rewords serde's message, which speaks of Rust's fields and types.
fn option_error(key: Option<&str>, cause: serde_wasm_bindgen::Error) -> Error {
    let cause = String::from(JsValue::from(cause).unchecked_into::<js_sys::Error>().message());
    let message = [
        ("field `", "option `"),
        ("variant", "choice"),
        ("expected usize", "expected a whole number, 0 or more"),
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected f64", "expected a number"),
    ]
    .iter()
    .fold(cause, |message, (rust, plain)| message.replace(rust, plain));
    match key {
        _ if message.starts_with("unknown option") => error!(UnknownOption, "{message}"),
        Some(key) => error!(BadOption, "option {key}: {message}"),
        None => error!(BadOption, "{message}"),
    }
}

/// Repeats `slice` until it reports 1 or `budget` milliseconds have passed.
pub fn within_budget(budget: &JsValue, slice: &mut dyn FnMut() -> f64) -> Result<f64> {
    let milliseconds = budget.as_f64().filter(|&milliseconds| milliseconds >= 0.0);
    let deadline = now() + milliseconds.ok_or_else(|| expected("budget", "0 or more", budget))?;
    loop {
        let share = slice();
        if share >= 1.0 || now() >= deadline {
            return Ok(share);
        }
    }
}

fn expected(name: &str, wanted: &str, value: &JsValue) -> Error {
    error!(BadArgument, "{name} must be {wanted}, but is {}", describe(value))
}

fn describe(value: &JsValue) -> String {
    match (value.as_f64(), value.as_string()) {
        (Some(number), _) => format!("{number:?}"),
        (_, Some(text)) => format!("the text \"{}\"", text.chars().take(40).collect::<String>()),
        _ if value.is_null() => "null".into(),
        _ if value.is_undefined() => "missing".into(),
        _ if Array::is_array(value) => "an array".into(),
        _ => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    }
}
