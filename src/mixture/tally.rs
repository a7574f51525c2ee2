//! The M step's sums, gathered a batch of points at a time.

use super::maximization::CovarianceType;
use super::model::Theta;
use crate::numeric::Matrix;
use crate::numeric::gaussian::Shares;
use std::ops::Range;

/// Few enough points that they and their responsibilities stay in the cache.
pub const BATCH: usize = 2048;

/// Each batch's row numbers, and its rows.
pub fn batches(data: &Matrix) -> impl Iterator<Item = (Range<usize>, Matrix)> {
    let d = data.ncols();
    data.values().chunks(BATCH * d).enumerate().map(move |(index, rows)| {
        (index * BATCH..index * BATCH + rows.len() / d, Matrix::new(rows.to_vec(), d))
    })
}

/// Each component's moments over the points so far, with n_k in the place of φ_k.
pub struct Tally {
    kind: CovarianceType,
    sums: Theta,
}

impl Tally {
    /// A component that gets no share of any point keeps its mean and covariance in `theta`.
    pub fn new(kind: CovarianceType, mut theta: Theta) -> Tally {
        theta.weights.fill(0.0);
        Tally { kind, sums: theta }
    }

    /// `weights(k)` gives r_ik for the points of this batch.
    pub fn add<'a>(&mut self, batch: &Matrix, weights: impl Fn(usize) -> &'a [f64]) {
        for k in 0..self.sums.weights.len() {
            let Some(shares) = Shares::of(weights(k)) else { continue };
            let mean = shares.mean(batch);
            let covariance = if self.is_full() {
                shares.covariance(batch, &mean)
            } else {
                let (d, variances) = (mean.len(), shares.variances(batch, &mean));
                Matrix::from_fn(d, d, |i, j| if i == j { variances[j] } else { 0.0 })
            };
            self.merge(k, shares.total, &mean, covariance.values());
        }
    }

    pub fn theta(mut self, n: usize) -> Theta {
        self.sums.weights.iter_mut().for_each(|n_k| *n_k /= n as f64);
        self.sums
    }

    fn is_full(&self) -> bool {
        matches!(self.kind, CovarianceType::Full | CovarianceType::Tied)
    }

    /// Of parts with shares a and b, μ = a μ_a + b μ_b and Σ = a Σ_a + b Σ_b + ab δδᵀ, δ = μ_b − μ_a.
    fn merge(&mut self, k: usize, count: f64, mean: &[f64], covariance: &[f64]) {
        let (d, is_full, before) = (mean.len(), self.is_full(), self.sums.weights[k]);
        let Theta { weights, means, covariances } = &mut self.sums;
        let (all_mean, all_covariance) = (means.row_mut(k), covariances.row_mut(k));
        weights[k] += count;
        if before == 0.0 {
            all_mean.copy_from_slice(mean);
            return all_covariance.copy_from_slice(covariance);
        }
        let (a, b) = (before / weights[k], count / weights[k]);
        let gap = |j: usize| mean[j] - all_mean[j];
        for (at, value) in all_covariance.iter_mut().enumerate() {
            let (i, j) = (at / d, at % d);
            let between = if is_full || i == j { a * b * (gap(i) * gap(j)) } else { 0.0 };
            *value = a * *value + b * covariance[at] + between;
        }
        // From the heavier part, whose mean then stays exact if the other weighs next to nothing.
        for (all, &new) in all_mean.iter_mut().zip(mean) {
            *all = if a < b { new - a * (new - *all) } else { *all + b * (new - *all) };
        }
    }
}
