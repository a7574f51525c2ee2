//! Gaussian densities, in log space and in any dimension.

mod blocks;
mod elementary;
mod floor;
mod pairs;
mod plane;
mod shares;

pub use blocks::{BLOCK, Block};
pub use elementary::{LEAST_EXPONENT, exp_near_zero, hidden, log_from_one, split_exponent};
pub use floor::{Floor, Floored, default_floor};
pub use plane::{Ellipse, Grid};
pub use shares::Shares;

use super::Matrix;
use super::simd::add_scaled;
use blocks::for_each_block;
use wide::f64x2;

/// Squared distances stop here, so that every log density, and any sum of them, is finite.
pub const FARTHEST: f64 = 1e290;

/// log 2π
const LOG_TAU: f64 = 1.837_877_066_409_345_3;

/// N(μ, Σ), ready to evaluate. [`Floor`] makes one from a mean and a covariance.
#[derive(Clone, Debug, PartialEq)]
pub struct Gaussian {
    mean: Vec<f64>,
    whitening: Whitening,
    /// log |Σ|
    log_determinant: f64,
}

/// A matrix W with WᵀW = Σ⁻¹, so that (x − μ)ᵀ Σ⁻¹ (x − μ) = ‖W (x − μ)‖².
#[derive(Clone, Debug, PartialEq)]
enum Whitening {
    Diagonal(Vec<f64>),
    Full(Matrix),
}

impl Gaussian {
    /// The same covariance about another mean.
    pub fn moved_to(&self, mean: &[f64]) -> Gaussian {
        Gaussian { mean: mean.to_vec(), ..self.clone() }
    }

    /// log N(μ; μ, Σ) = −½ (d log 2π + log |Σ|), the largest log density.
    pub fn log_peak(&self) -> f64 {
        -0.5 * (self.mean.len() as f64 * LOG_TAU + self.log_determinant)
    }

    /// log N(x_i; μ, Σ) for each row.
    pub fn log_densities(&self, data: &Matrix) -> Vec<f64> {
        let mut values = vec![0.0; data.nrows()];
        self.write_log_densities(&mut values, data.values(), 0.0);
        values
    }

    /// Writes `log_weight` + log N(x_i; μ, Σ) for each row, from the start of `values`.
    pub fn write_log_densities(&self, values: &mut [f64], rows: &[f64], log_weight: f64) {
        let top = log_weight + self.log_peak();
        if let (Whitening::Full(w), 2) = (&self.whitening, self.mean.len()) {
            // Hidden from the compiler, as the constants in `elementary` are.
            let [half, farthest] = std::hint::black_box([0.5, FARTHEST]).map(f64x2::splat);
            return pairs::write_distances(values, rows, (&self.mean, w), |distance| {
                f64x2::splat(top) - half * distance.simd_lt(farthest).select(distance, farthest)
            });
        }
        let distances = self.distances_of(rows);
        values
            .iter_mut()
            .zip(distances)
            .for_each(|(value, distance)| *value = top - 0.5 * distance);
    }

    /// (x_i − μ)ᵀ Σ⁻¹ (x_i − μ) for each row.
    pub fn squared_mahalanobis(&self, data: &Matrix) -> Vec<f64> {
        self.distances_of(data.values())
    }

    fn distances_of(&self, rows: &[f64]) -> Vec<f64> {
        let mut distances = Vec::with_capacity(rows.len() / self.mean.len());
        for_each_block(rows, &self.mean, &mut |rows, offsets| {
            let mut sums = [0.0; BLOCK];
            for j in 0..self.mean.len() {
                let mut z = [0.0; BLOCK];
                match &self.whitening {
                    Whitening::Diagonal(w) => add_scaled(&mut z, w[j], &offsets[j]),
                    Whitening::Full(w) => {
                        w.row(j).iter().zip(offsets).for_each(|(&w, x)| add_scaled(&mut z, w, x));
                    }
                }
                sums.iter_mut().zip(&z).for_each(|(sum, z)| *sum += z * z);
            }
            // An overflow may have left NaN, which also fails this comparison.
            let capped = |&sum: &f64| if sum < FARTHEST { sum } else { FARTHEST };
            distances.extend(sums[..rows.len()].iter().map(capped));
        });
        distances
    }
}

/// log Σ_k exp(a_k). Taking out the largest term first keeps the sum from underflowing to 0.
pub fn log_sum_exp(terms: &[f64]) -> f64 {
    let largest = terms.iter().fold(f64::NEG_INFINITY, |largest, &a| largest.max(a));
    if largest.is_infinite() {
        return largest;
    }
    largest + libm::log(terms.iter().map(|a| libm::exp(a - largest)).sum())
}
