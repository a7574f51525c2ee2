//! A hidden Markov model's parameters, and where they start.

use super::chain::Chain;
use crate::ensure;
use crate::error::Result;
use crate::latent::em::stochastic;
use crate::numeric::gaussian::FARTHEST;
use crate::numeric::moments::column_means;
use crate::numeric::{Matrix, Random};
use serde::Deserialize;
use std::f64::consts::TAU;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum HmmSeeding {
    /// The means of K equal bands of the rows, in the order of their first column.
    #[default]
    Quantiles,
    /// Means on random rows.
    Samples,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct HmmParameters {
    pub initial: Vec<f64>,
    pub transitions: Vec<Vec<f64>>,
    pub means: Vec<Vec<f64>>,
    pub variances: Vec<Vec<f64>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub initial: Vec<f64>,
    pub transitions: Matrix,
    pub means: Matrix,
    pub variances: Matrix,
}

impl Model {
    pub fn checked(given: &HmmParameters, k: usize, d: usize) -> Result<Model> {
        let table = |name: &str, rows: &[Vec<f64>]| Matrix::shaped(name, rows, k, d);
        let variances = table("variances", &given.variances)?;
        let is_valid = variances.values().iter().all(|&variance| variance >= 0.0);
        ensure!(is_valid, BadValue, "each of variances must be 0 or more");
        let initial = stochastic("initial", std::slice::from_ref(&given.initial), 1, k)?;
        Ok(Model {
            initial: initial.values().to_vec(),
            transitions: stochastic("transitions", &given.transitions, k, k)?,
            means: table("means", &given.means)?,
            variances,
        })
    }

    /// A chain with no memory, whose states all have these variances. Needs k ≤ n.
    pub fn seeded(data: &Matrix, k: usize, how: HmmSeeding, seed: u32, variances: &[f64]) -> Model {
        let n = data.nrows();
        let means = match how {
            HmmSeeding::Samples => data.select_rows(&Random::new(seed).subset(n, k)),
            HmmSeeding::Quantiles => {
                let mut order: Vec<usize> = (0..n).collect();
                order.sort_by(|&a, &b| data[(a, 0)].total_cmp(&data[(b, 0)]));
                let band = |c: usize| data.select_rows(&order[c * n / k..(c + 1) * n / k]);
                Matrix::new((0..k).flat_map(|c| column_means(&band(c)).0).collect(), data.ncols())
            }
        };
        Model {
            initial: vec![1.0 / k as f64; k],
            transitions: Matrix::from_fn(k, k, |_, _| 1.0 / k as f64),
            means,
            variances: Matrix::from_fn(k, data.ncols(), |_, j| variances[j]),
        }
    }

    /// The chain for this sequence, with b_t(k) = N(x_t; μ_k, diag σ_k²).
    pub fn chain(&self, data: &Matrix) -> Chain {
        let log_peak = |row: &[f64]| row.iter().map(|v| -0.5 * libm::log(TAU * v)).sum();
        let log_peaks: Vec<f64> = self.variances.rows().map(log_peak).collect();
        let log_b = Matrix::from_fn(data.nrows(), log_peaks.len(), |t, k| {
            let columns = data.row(t).iter().zip(self.means.row(k)).zip(self.variances.row(k));
            let distance: f64 = columns.map(|((x, mean), v)| (x - mean) * (x - mean) / v).sum();
            log_peaks[k] - 0.5 * distance.min(FARTHEST)
        });
        Chain::new(&self.initial, &self.transitions, log_b)
    }
}
