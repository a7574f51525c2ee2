//! What it costs to keep only the first k components. Every curve here starts at k = 0.

use super::pixels::check_length;
use crate::ensure;
use crate::error::Result;
use crate::numeric::simd::{dot, squared_distance};
use crate::numeric::vector::argmax;
use crate::numeric::{Indices, Vector};
use serde::Serialize;
use tsify::Tsify;

/// 0, t₁, t₁ + t₂, …
fn running_sums(terms: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut sums = vec![0.0];
    terms.for_each(|term| sums.push(sums[sums.len() - 1] + term));
    sums
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Spectrum {
    /// (λ₁ + … + λ_k) / (λ₁ + … + λ_d), by k.
    pub kept: Vector,
    /// √λ_j, the standard deviation of each score.
    pub deviations: Vector,
    /// Numbers to store, by k: the mean, k directions, and k scores for each sample.
    pub stored: Vector,
}

/// `eigenvalues` must be all that are not zero, for n samples of d features.
pub fn spectrum(eigenvalues: &[f64], n: usize, d: usize) -> Result<Spectrum> {
    let kept = kept_variance(eigenvalues)?;
    let (n, d) = (n as f64, d as f64);
    let stored = (0..kept.len()).map(|k| d + k as f64 * (d + n)).collect();
    Ok(Spectrum {
        kept,
        deviations: eigenvalues.iter().map(|value| value.sqrt()).collect(),
        stored,
    })
}

/// Data without variance loses none.
fn kept_variance(eigenvalues: &[f64]) -> Result<Vector> {
    ensure!(
        eigenvalues.iter().all(|&value| value >= 0.0),
        BadValue,
        "eigenvalues cannot be negative"
    );
    let sums = running_sums(eigenvalues.iter().copied());
    let total = sums[eigenvalues.len()];
    Ok(sums.iter().map(|sum| if total > 0.0 { sum / total } else { 1.0 }).collect())
}

/// For each share, the smallest k that keeps at least so much of the variance.
pub fn components_needed(eigenvalues: &[f64], shares: &[f64]) -> Result<Indices> {
    let kept = kept_variance(eigenvalues)?;
    let needed = |share: &f64| {
        ensure!((0.0..=1.0).contains(share), BadValue, "a share is from 0 to 1, not {share:?}");
        // A share that is met exactly on paper must not be missed by rounding.
        Ok(kept.partition_point(|&kept| kept < share * (1.0 - 1e-12)))
    };
    shares.iter().map(needed).collect()
}

/// Mean squared errors of a pixel, by k.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ErrorCurve {
    /// The part of the clean picture that lies outside the first k directions.
    pub lost: Vector,
    /// The part of the noise that lies inside them.
    pub noise: Vector,
    /// Their sum, since the two parts are orthogonal.
    pub total: Vector,
    /// The k of least total error.
    pub best: usize,
}

/// ‖x − x̂‖² = (‖x − μ‖² − Σ_{j ≤ k} z_j²) + Σ_{j ≤ k} (z̃_j − z_j)², where x̂ is rebuilt from the
/// noisy scores z̃. The components need not span the whole space.
pub fn error_curve(clean: &[f64], mean: &[f64], z: &[f64], noisy_z: &[f64]) -> Result<ErrorCurve> {
    check_length("mean", mean, clean.len())?;
    check_length("the noisy scores", noisy_z, z.len())?;
    let d = clean.len() as f64;
    let out_of_reach = (squared_distance(clean, mean) - dot(z, z)).max(0.0);
    let tails = running_sums(z.iter().rev().map(|z| z * z));
    let lost: Vector = tails.iter().rev().map(|tail| (out_of_reach + tail) / d).collect();
    let noise = running_sums(z.iter().zip(noisy_z).map(|(z, noisy)| (noisy - z) * (noisy - z) / d));
    let total: Vector = lost.iter().zip(&noise).map(|(lost, noise)| lost + noise).collect();
    let best = argmax(&total.iter().map(|error| -error).collect::<Vec<_>>());
    Ok(ErrorCurve { lost, noise: noise.into(), total, best })
}
