//! A mixture's parameters θ, and the checks that they pass on their way in.

use super::expectation::{Posterior, Responsibilities, posterior_in_blocks};
use crate::error::Result;
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::gaussian::{FARTHEST, Floor, Gaussian};
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{scales, weighted_scatter};
use crate::numeric::simd::dot;
use crate::numeric::{Matrix, Vector};
use crate::{ensure, error};
use serde::Deserialize;
use std::ops::Range;
use tsify::Tsify;

/// How far, relatively, typed or rounded parameters may be from valid ones.
const SLACK: f64 = 1e-6;

/// θ as nested arrays.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MixtureParameters {
    /// K numbers that sum to 1.
    pub weights: Vec<f64>,
    /// K×d.
    pub means: Vec<Vec<f64>>,
    /// K×d×d.
    pub covariances: Vec<Vec<Vec<f64>>>,
}

/// θ = (φ, μ, Σ)
#[derive(Clone, Debug, PartialEq)]
pub struct Theta {
    pub weights: Vector,
    /// K×d.
    pub means: Matrix,
    /// K×d², one Σ_k a row.
    pub covariances: Matrix,
}

/// θ with each component's density.
#[derive(Clone, Debug, PartialEq)]
pub struct Mixture {
    pub theta: Theta,
    pub gaussians: Vec<Gaussian>,
}

impl Theta {
    pub fn checked(given: &MixtureParameters) -> Result<Theta> {
        let means = Matrix::from_rows("means", &given.means)?;
        let (k, d) = (means.nrows(), means.ncols());
        for (name, len) in
            [("weights", given.weights.len()), ("covariances", given.covariances.len())]
        {
            ensure!(len == k, ShapeMismatch, "there are {k} means, but {len} {name}");
        }
        let total = check_distribution("weights", &given.weights)?;
        let mut covariances = Vec::new();
        for (index, rows) in given.covariances.iter().enumerate() {
            let name = format!("covariances[{index}]");
            let covariance = Matrix::shaped(&name, rows, d, d)?;
            ensure!(
                square_root(&covariance).is_some(),
                BadOption,
                "{name} must be symmetric, with no negative eigenvalue"
            );
            let symmetric = Matrix::from_fn(d, d, |i, j| covariance[(i.max(j), i.min(j))]);
            covariances.extend_from_slice(symmetric.values());
        }
        let weights = given.weights.iter().map(|weight| weight / total).collect();
        Ok(Theta { weights, means, covariances: Matrix::new(covariances, d * d) })
    }

    /// Σ_k, d×d.
    pub fn covariance(&self, k: usize) -> Matrix {
        Matrix::new(self.covariances.row(k).to_vec(), self.means.ncols())
    }
}

impl Mixture {
    /// Exactly as given, with no floor.
    pub fn checked(given: &MixtureParameters) -> Result<Mixture> {
        let theta = Theta::checked(given)?;
        let gaussian = |k| {
            let covariance = theta.covariance(k);
            let floor = Floor::in_units_of(&diagonal(&covariance), 0.0);
            let found = floor.full(theta.means.row(k), &covariance).map(|found| found.gaussian);
            found
                .ok_or_else(|| error!(BadOption, "covariances[{k}] is singular, so has no density"))
        };
        let gaussians = (0..theta.weights.len()).map(gaussian).collect::<Result<_>>()?;
        Ok(Mixture { theta, gaussians })
    }

    pub fn check_data(&self, data: &Matrix) -> Result<()> {
        data.check_cols("data", self.theta.means.ncols())?;
        check_working_size(data, self.gaussians.len())
    }

    /// log p(x_i, z_i = k) = log φ_k + log N(x_i; μ_k, Σ_k), K×n.
    pub fn log_joint(&self, data: &Matrix) -> Matrix {
        let mut values = Matrix::zeros(self.gaussians.len(), data.nrows());
        for ((gaussian, log_weight), row) in self.components().zip(values.rows_mut()) {
            gaussian.write_log_densities(row, data.values(), log_weight);
        }
        values
    }

    /// The posterior of these points.
    pub fn posterior(&self, data: &Matrix) -> Posterior {
        self.posterior_and_q(data, None).0
    }

    /// Also Q = Σ_i Σ_k r_ik log p(x_i, z_i = k) for an earlier r, while the terms are in the cache.
    pub fn posterior_and_q(&self, data: &Matrix, r: Option<&Responsibilities>) -> (Posterior, f64) {
        let (write, mut q) = (self.numerators(data), 0.0);
        let count = self.gaussians.len();
        let found = posterior_in_blocks(data.nrows(), count, &mut |points, k, terms| {
            write(points.clone(), k, terms);
            q += r.map_or(0.0, |r| dot(&r.of_component(k)[points], terms));
        });
        (found, q)
    }

    /// Writes log p(x_i, z_i = k) for some of the points and one k.
    pub fn numerators(&self, data: &Matrix) -> impl Fn(Range<usize>, usize, &mut [f64]) {
        let (d, components) = (data.ncols(), self.components().collect::<Vec<_>>());
        move |points, k, terms| {
            let (gaussian, log_weight) = components[k];
            let rows = &data.values()[points.start * d..points.end * d];
            gaussian.write_log_densities(terms, rows, log_weight);
        }
    }

    /// Each with log φ_k, which is finite even for a weight of 0, so that 0 · log 0 comes out as 0.
    fn components(&self) -> impl Iterator<Item = (&Gaussian, f64)> {
        let log_weights = self.theta.weights.iter().map(|&weight| libm::log(weight).max(-FARTHEST));
        self.gaussians.iter().zip(log_weights)
    }
}

/// EM holds about four copies each of the responsibilities and the covariances.
pub fn check_working_size(data: &Matrix, k: usize) -> Result<()> {
    let (copies, d) = (k.saturating_mul(4), data.ncols());
    check_size("the working copies of the responsibilities", data.nrows(), copies)?;
    check_size("the working copies of the covariances", copies.saturating_mul(d), d)
}

/// Returns the sum, which may miss 1 by rounding.
pub fn check_distribution(name: &str, shares: &[f64]) -> Result<f64> {
    let total: f64 = shares.iter().sum();
    ensure!(shares.iter().all(|&p| p >= 0.0), BadValue, "each of {name} must be 0 or more");
    ensure!(
        (total - 1.0).abs() <= SLACK,
        BadValue,
        "{name} must sum to 1, but the sum is {total:?}"
    );
    Ok(total)
}

pub fn diagonal(matrix: &Matrix) -> Vec<f64> {
    (0..matrix.ncols()).map(|j| matrix[(j, j)]).collect()
}

/// A matrix A with AAᵀ = Σ that varies smoothly with Σ, or `None` if Σ is no covariance.
pub fn square_root(covariance: &Matrix) -> Option<Matrix> {
    let (d, variances) = (covariance.ncols(), diagonal(covariance));
    let s = scales(&variances);
    let correlation = Matrix::from_fn(d, d, |i, j| covariance[(i, j)] / s[i] / s[j]);
    let is_plausible = |i: usize, j: usize| {
        let limit = variances[i].sqrt() * variances[j].sqrt() * (1.0 + SLACK);
        covariance[(i, j)].abs() <= limit
            && (correlation[(i, j)] - correlation[(j, i)]).abs() <= SLACK
    };
    if !(0..d * d).all(|at| is_plausible(at / d, at % d)) {
        return None;
    }
    let eigen = symmetric_eigen(&correlation);
    let root = weighted_scatter(&eigen.vectors, &vec![0.0; d], |j| eigen.values[j].max(0.0).sqrt());
    (eigen.values[d - 1] >= -SLACK).then(|| Matrix::from_fn(d, d, |i, j| s[i] * root[(i, j)]))
}
