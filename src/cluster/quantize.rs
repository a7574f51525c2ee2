//! Vector quantisation: what is lost and what is saved when each point is replaced by its centre.

use crate::error::Result;
use crate::options::{check_at_least, check_not_negative};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One byte each for red, green and blue.
const BITS_PER_COLOR: f64 = 24.0;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct QuantizationOptions {
    pub n: usize,
    pub k: usize,
    pub distortion: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuantizationCost {
    /// √(J / n), the root mean square distance from a point to its centre.
    pub error: f64,
    /// ⌈log₂ K⌉
    pub bits_per_label: u32,
    /// The size of n colours.
    pub raw_bytes: f64,
    /// The size of n labels and a palette of K colours.
    pub coded_bytes: f64,
    /// How many times smaller that is.
    pub ratio: f64,
}

pub fn quantization_cost(options: &QuantizationOptions) -> Result<QuantizationCost> {
    let QuantizationOptions { n, k, distortion } = *options;
    check_at_least("n", n, 1)?;
    check_at_least("k", k, 1)?;
    check_not_negative("distortion", distortion)?;
    let bits_per_label = usize::BITS - (k - 1).leading_zeros();
    let (n, k) = (n as f64, k as f64);
    let raw_bytes = BITS_PER_COLOR * n / 8.0;
    let coded_bytes = ((f64::from(bits_per_label) * n + BITS_PER_COLOR * k) / 8.0).ceil();
    let (error, ratio) = ((distortion / n).sqrt(), raw_bytes / coded_bytes);
    Ok(QuantizationCost { error, bits_per_label, raw_bytes, coded_bytes, ratio })
}
