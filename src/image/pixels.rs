//! Arithmetic on whole pictures. Nothing is clipped to 0…255: that is for the display to do.

use crate::ensure;
use crate::error::Result;
use crate::numeric::simd::dot;
use crate::numeric::{Random, Vector};
use crate::options::check_not_negative;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub fn check_length(name: &str, values: &[f64], expected: usize) -> Result<()> {
    let actual = values.len();
    ensure!(
        actual == expected,
        ShapeMismatch,
        "{name} must have {expected} values, but has {actual}"
    );
    Ok(())
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct NoiseOptions {
    pub deviation: f64,
    pub seed: u32,
}

/// x̃ = x + τ ε, with ε standard normal. One seed gives one ε, whatever τ is.
pub fn add_noise(picture: &[f64], options: &NoiseOptions) -> Result<Vector> {
    check_not_negative("deviation", options.deviation)?;
    let mut random = Random::new(options.seed);
    Ok(picture.iter().map(|x| x + options.deviation * random.normal()).collect())
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct BlendOptions {
    pub share: f64,
}

/// (1 − share) · from + share · to
pub fn blend(from: &[f64], to: &[f64], options: &BlendOptions) -> Result<Vector> {
    let share = options.share;
    check_length("to", to, from.len())?;
    ensure!((0.0..=1.0).contains(&share), BadOption, "share must be from 0 to 1, but is {share:?}");
    Ok(from.iter().zip(to).map(|(a, b)| (1.0 - share) * a + share * b).collect())
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Residual {
    /// x − x̂
    pub values: Vector,
    /// ‖x − x̂‖² / d
    pub mean_square: f64,
    /// Its root: the error of a typical pixel.
    pub rms: f64,
}

pub fn residual(original: &[f64], rebuilt: &[f64]) -> Result<Residual> {
    check_length("rebuilt", rebuilt, original.len())?;
    let values: Vector = original.iter().zip(rebuilt).map(|(x, rebuilt)| x - rebuilt).collect();
    let mean_square = dot(&values, &values) / values.len() as f64;
    Ok(Residual { values, mean_square, rms: mean_square.sqrt() })
}
