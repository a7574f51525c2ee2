//! Gaussian densities, in log space and in any dimension.

mod blocks;
mod elementary;
mod floor;
mod pairs;
mod plane;

pub use blocks::{BLOCK, weighted_covariance, weighted_mean, weighted_variances};
pub use elementary::{exp_of_negatives, log_from_one};
pub use floor::{Floor, Floored, default_floor};
pub use plane::{Ellipse, Grid};

use super::Matrix;
use super::simd::add_scaled;
use blocks::for_each_block;
use wide::f64x2;

/// Squared distances stop here, so that every log density, and any sum of them, is finite.
pub const FARTHEST: f64 = 1e290;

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
        -0.5 * (self.mean.len() as f64 * libm::log(std::f64::consts::TAU) + self.log_determinant)
    }

    /// log N(x_i; μ, Σ) for each row.
    pub fn log_densities(&self, data: &Matrix) -> Vec<f64> {
        let mut values = Vec::with_capacity(data.nrows());
        self.extend_with_log_densities(&mut values, data, 0.0);
        values
    }

    /// Appends `log_weight` + log N(x_i; μ, Σ) for each row.
    pub fn extend_with_log_densities(&self, values: &mut Vec<f64>, data: &Matrix, log_weight: f64) {
        let log_peak = self.log_peak();
        if let (Whitening::Full(w), 2) = (&self.whitening, data.ncols()) {
            // Hidden from the compiler, as the constants in `elementary` are.
            let [log_weight, log_peak, half, farthest] =
                std::hint::black_box([log_weight, log_peak, 0.5, FARTHEST]).map(f64x2::splat);
            return pairs::extend_with_distances(values, data, (&self.mean, w), |distance| {
                log_weight
                    + (log_peak - half * distance.simd_lt(farthest).select(distance, farthest))
            });
        }
        let distances = self.squared_mahalanobis(data);
        values.extend(distances.iter().map(|distance| log_weight + (log_peak - 0.5 * distance)));
    }

    /// (x_i − μ)ᵀ Σ⁻¹ (x_i − μ) for each row.
    pub fn squared_mahalanobis(&self, data: &Matrix) -> Vec<f64> {
        let mut distances = Vec::with_capacity(data.nrows());
        for_each_block(data, &self.mean, &mut |rows, offsets| {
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
