//! Option types and checks that several algorithms share.

use crate::ensure;
use crate::error::Result;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::marker::PhantomData;
use tsify::Tsify;

pub fn default_max_iter() -> usize {
    300
}

pub fn default_tol() -> f64 {
    1e-6
}

pub fn check_at_least(name: &str, value: usize, least: usize) -> Result<()> {
    ensure!(value >= least, BadOption, "{name} must be at least {least}, but is {value}");
    Ok(())
}

/// `k` components of data with `d` columns.
pub fn check_component_count(k: usize, d: usize) -> Result<()> {
    check_at_least("components", k, 1)?;
    ensure!(k <= d, BadOption, "components is {k}, but the data has only {d} columns");
    Ok(())
}

pub fn check_positive(name: &str, value: f64) -> Result<()> {
    let usable = value.is_finite() && value > 0.0;
    ensure!(usable, BadOption, "{name} must be a finite number above 0, but is {value:?}");
    Ok(())
}

pub fn check_not_negative(name: &str, value: f64) -> Result<()> {
    ensure!(
        value.is_finite() && value >= 0.0,
        BadOption,
        "{name} must be a finite number, 0 or more, but is {value:?}"
    );
    Ok(())
}

/// Where a run starts: by a named method, or from parameters that the caller gives.
#[derive(Clone, Debug, PartialEq, Tsify)]
#[serde(untagged)]
pub enum Init<Method, Given> {
    Method(Method),
    Given(Given),
}

impl<Method: Default, Given> Default for Init<Method, Given> {
    fn default() -> Self {
        Init::Method(Method::default())
    }
}

// A derived `untagged` would only say that no variant matched, and hide the cause.
impl<'de, M: Deserialize<'de>, G: Deserialize<'de>> Deserialize<'de> for Init<M, G> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        input.deserialize_any(InitVisitor(PhantomData))
    }
}

struct InitVisitor<M, G>(PhantomData<(M, G)>);

impl<'de, M: Deserialize<'de>, G: Deserialize<'de>> Visitor<'de> for InitVisitor<M, G> {
    type Value = Init<M, G>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("the name of a method, or the starting parameters")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> std::result::Result<Self::Value, E> {
        M::deserialize(StrDeserializer::new(name)).map(Init::Method)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> std::result::Result<Self::Value, A::Error> {
        G::deserialize(SeqAccessDeserializer::new(rows)).map(Init::Given)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> std::result::Result<Self::Value, A::Error> {
        G::deserialize(MapAccessDeserializer::new(map)).map(Init::Given)
    }
}
