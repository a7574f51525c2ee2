//! The model behind PPCA and factor analysis: x = μ + Wᵀz + ε, with z ~ N(0, I), ε ~ N(0, Ψ) and
//! Ψ diagonal. As in PCA, W is k×d. EM sees the data only through its covariance S.

use super::conditional::{finite, invert};
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::moments::weighted_scatter;
use crate::numeric::simd::dot;
use crate::numeric::{Matrix, Random};
use crate::options::{Init, check_component_count};
use serde::Deserialize;
use std::f64::consts::TAU;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FactorSeeding {
    /// PPCA's closed form.
    #[default]
    Pca,
    Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Factors {
    /// W, k×d.
    pub loadings: Matrix,
    /// ψ_j, the diagonal of Ψ.
    pub noise: Vec<f64>,
}

/// The E step: z | x ~ N(B (x − μ), G).
#[derive(Clone, Debug, PartialEq)]
pub struct FactorPosterior {
    /// G = (I + W Ψ⁻¹ Wᵀ)⁻¹, k×k.
    pub covariance: Matrix,
    /// B = G W Ψ⁻¹, k×d.
    pub projection: Matrix,
    /// log |G⁻¹|
    log_precision: f64,
}

/// The posterior, averaged over the data.
pub struct Expectations {
    /// The mean of E[z] (x − μ)ᵀ, which is B S.
    cross: Matrix,
    /// The mean of E[z zᵀ], which is G + B S Bᵀ.
    pub second: Matrix,
}

impl Factors {
    pub fn posterior(&self) -> FactorPosterior {
        let (w, k) = (&self.loadings, self.loadings.nrows());
        let weighted = Matrix::from_fn(k, w.ncols(), |a, j| w[(a, j)] / self.noise[j]);
        let entry = |a, b| f64::from(a == b) + dot(weighted.row(a), w.row(b));
        let (covariance, log_precision) = invert(&Matrix::from_fn(k, k, entry));
        FactorPosterior { projection: covariance.times(&weighted), covariance, log_precision }
    }

    /// C = WᵀW + Ψ, the covariance of x.
    pub fn covariance(&self) -> Matrix {
        let mut c = weighted_scatter(&self.loadings, &vec![0.0; self.noise.len()], |_| 1.0);
        self.noise.iter().enumerate().for_each(|(j, psi)| c[(j, j)] += psi);
        c
    }

    /// ℓ / n = −½ (d log 2π + log |C| + tr C⁻¹S), for data with the covariance S about μ.
    ///
    /// The trace is written as the expected squares of ε and z less their doubt, which adds up
    /// to k. That needs no d×d inverse, and does not cancel when the noise is small.
    pub fn mean_log_likelihood(&self, s: &Matrix) -> f64 {
        let posterior = self.posterior();
        let expected = posterior.expectations(s);
        let residuals = expected.residuals(s, &self.loadings);
        let term = |(psi, residual): (&f64, f64)| libm::log(TAU * psi) + residual / psi;
        let of_noise: f64 = self.noise.iter().zip(residuals).map(term).sum();
        let of_z: f64 = (0..self.loadings.nrows()).map(|a| expected.second[(a, a)] - 1.0).sum();
        -0.5 * (of_noise + of_z + posterior.log_precision)
    }

    /// PPCA's maximum. σ² is the mean of the eigenvalues left out, unless `settle` changes it, and
    /// w_j is the j-th eigenvector of S with the length √(λ_j − σ²).
    pub fn closed_form(s: &Matrix, k: usize, settle: impl Fn(f64) -> f64) -> Factors {
        let (eigen, d) = (symmetric_eigen(s), s.ncols());
        let noise = settle(eigen.values[k..].iter().sum::<f64>() / (d - k).max(1) as f64);
        let length = |a: usize| (eigen.values[a] - noise).max(0.0).sqrt();
        let loadings = Matrix::from_fn(k, d, |a, j| length(a) * eigen.vectors[(a, j)]);
        Factors { loadings, noise: vec![noise; d] }
    }
}

impl FactorPosterior {
    pub fn expectations(&self, s: &Matrix) -> Expectations {
        let (b, k) = (&self.projection, self.projection.nrows());
        let cross = b.times(s);
        let entry = |p, q| self.covariance[(p, q)] + dot(cross.row(p), b.row(q));
        Expectations { second: Matrix::from_fn(k, k, entry), cross }
    }

    /// E[z | x] of each row, n×k. Columns are first divided by `scale`.
    pub fn scores(&self, data: &Matrix, mean: &[f64], scale: &[f64]) -> Result<Matrix> {
        data.check_cols("data", mean.len())?;
        let (mut scores, mut offset) = (Vec::new(), vec![0.0; mean.len()]);
        for x in data.rows() {
            (0..x.len()).for_each(|j| offset[j] = (x[j] - mean[j]) / scale[j]);
            scores.extend(self.projection.rows().map(|b| dot(b, &offset)));
        }
        finite(Matrix::new(scores, self.projection.nrows()))
    }
}

impl Expectations {
    /// The M step for W: the regression of x on z.
    pub fn loadings(&self) -> Matrix {
        self.ridge_loadings(|_| 0.0)
    }

    /// The same with `ridge(a)` added to the second moment of each z_a.
    pub fn ridge_loadings(&self, ridge: impl Fn(usize) -> f64) -> Matrix {
        let mut second = self.second.clone();
        (0..second.ncols()).for_each(|a| second[(a, a)] += ridge(a));
        invert(&second).0.times(&self.cross)
    }

    /// The M step for Ψ: the mean of E[(x − μ − Wᵀz)_j²] for each column j.
    pub fn residuals(&self, s: &Matrix, w: &Matrix) -> Vec<f64> {
        let fitted = self.second.times(w);
        let change = |a, j| w[(a, j)] * (fitted[(a, j)] - 2.0 * self.cross[(a, j)]);
        let residual = |j| (0..w.nrows()).fold(s[(j, j)], |sum, a| sum + change(a, j));
        (0..w.ncols()).map(residual).collect()
    }
}

/// k, which by default is 2 if that leaves a dimension for the noise.
pub fn check_components(components: Option<usize>, d: usize) -> Result<usize> {
    let k = components.unwrap_or((d - 1).clamp(1, 2));
    check_component_count(k, d)?;
    Ok(k)
}

/// The starting W, or none for the closed form. `variances` set the size of each column.
pub fn starting_loadings(
    init: Init<FactorSeeding, Vec<Vec<f64>>>,
    seed: u32,
    k: usize,
    variances: &[f64],
) -> Result<Option<Matrix>> {
    let (d, mut random) = (variances.len(), Random::new(seed));
    match init {
        Init::Method(FactorSeeding::Pca) => Ok(None),
        Init::Method(FactorSeeding::Random) => {
            let draw = |_, j: usize| random.normal() * (variances[j] / k as f64).sqrt();
            Ok(Some(Matrix::from_fn(k, d, draw)))
        }
        Init::Given(rows) => {
            let w = Matrix::shaped("init", &rows, k, d)?;
            ensure!(
                w.rows().all(|w| w.iter().zip(variances).all(|(w, v)| w.abs() <= 1e4 * v.sqrt())),
                BadOption,
                "init has a loading of more than 10,000 standard deviations of the data"
            );
            Ok(Some(w))
        }
    }
}
