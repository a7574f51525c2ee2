//! Gaussian densities and their weighted sum, factor by factor.

use super::check_hand_sized;
use crate::error::Result;
use crate::mixture::model::Mixture;
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::moments::weighted_scatter;
use crate::numeric::{Matrix, Vector};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct WorkedGaussian {
    /// |Σ|
    pub determinant: f64,
    /// Σ⁻¹, d×d.
    pub inverse: Matrix,
    /// x_i − μ, n×d.
    pub offsets: Matrix,
    /// Δ_i² = (x_i − μ)ᵀ Σ⁻¹ (x_i − μ)
    pub mahalanobis: Vector,
    /// N(x_i; μ, Σ)
    pub densities: Vector,
    /// φ N(x_i; μ, Σ)
    pub weighted: Vector,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkedDensities {
    pub components: Vec<WorkedGaussian>,
    /// p(x_i)
    pub totals: Vector,
    /// log p(x_i), which stays finite where p(x_i) underflows.
    pub log_totals: Vector,
}

pub fn worked_densities(data: &Matrix, mixture: &Mixture) -> Result<WorkedDensities> {
    check_hand_sized(data)?;
    mixture.check_data(data)?;
    let log_totals = mixture.posterior(data).log_densities;
    Ok(WorkedDensities {
        components: (0..mixture.gaussians.len()).map(|k| component(data, mixture, k)).collect(),
        totals: log_totals.iter().map(|&log| libm::exp(log)).collect(),
        log_totals,
    })
}

fn component(data: &Matrix, Mixture { theta, gaussians }: &Mixture, k: usize) -> WorkedGaussian {
    let (d, covariance) = (data.ncols(), theta.covariance(k));
    // Through the correlation matrix, so that columns of unlike scale keep their digits.
    let s: Vec<f64> = (0..d).map(|j| covariance[(j, j)].sqrt()).collect();
    let rescaled = |matrix: &Matrix| Matrix::from_fn(d, d, |i, j| matrix[(i, j)] / s[i] / s[j]);
    let eigen = symmetric_eigen(&rescaled(&covariance));
    let inverse = weighted_scatter(&eigen.vectors, &vec![0.0; d], |j| 1.0 / eigen.values[j]);
    let densities: Vector = gaussians[k].log_densities(data).into_iter().map(libm::exp).collect();
    WorkedGaussian {
        determinant: (0..d).map(|j| eigen.values[j] * covariance[(j, j)]).product(),
        inverse: rescaled(&inverse),
        offsets: data.offsets_from(theta.means.row(k)),
        mahalanobis: gaussians[k].squared_mahalanobis(data).into(),
        weighted: densities.iter().map(|density| theta.weights[k] * density).collect(),
        densities,
    }
}
