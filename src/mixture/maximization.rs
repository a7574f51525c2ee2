//! The M step: the θ that is most likely if point i belongs to component k by the share r_ik.

use super::bayes::Findings;
use super::expectation::Responsibilities;
use super::model::{Mixture, Theta, diagonal};
use super::tally::{BATCH, Tally, batches};
use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::gaussian::{Floor, Floored};
use crate::numeric::simd::add_scaled;
use crate::step::Notice;
use serde::Deserialize;
use tsify::Tsify;

/// Which covariance matrices the components may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CovarianceType {
    #[default]
    Full,
    /// Axes along the features.
    Diagonal,
    /// σ_k² I.
    Spherical,
    /// One full matrix for all.
    Tied,
}

impl CovarianceType {
    /// The free numbers in θ: weights, means and covariances.
    pub fn parameter_count(self, k: usize, d: usize) -> usize {
        let in_covariances = match self {
            CovarianceType::Full => k * d * (d + 1) / 2,
            CovarianceType::Diagonal => k * d,
            CovarianceType::Spherical => k,
            CovarianceType::Tied => d * (d + 1) / 2,
        };
        (k - 1) + k * d + in_covariances
    }
}

/// The mixtures that a fit chooses among.
#[derive(Clone, Debug)]
pub struct Family {
    pub kind: CovarianceType,
    floor: Floor,
}

impl Family {
    pub fn new(data: &Matrix, kind: CovarianceType, floor: f64) -> Family {
        let floor = match kind {
            CovarianceType::Spherical => Floor::spherical(data, floor),
            _ => Floor::new(data, floor),
        };
        Family { kind, floor }
    }

    /// φ_k = n_k / n,  μ_k = Σ_i r_ik x_i / n_k,  Σ_k = Σ_i r_ik (x_i − μ_k)(x_i − μ_k)ᵀ / n_k
    ///
    /// A component with n_k = 0 keeps the mean and covariance that it has in `theta`.
    pub fn maximize(&self, data: &Matrix, r: &Responsibilities, theta: Theta) -> Theta {
        let mut tally = Tally::new(self.kind, theta);
        for (points, batch) in batches(data) {
            tally.add(&batch, |k| &r.of_component(k)[points.clone()]);
        }
        tally.theta(data.nrows())
    }

    /// ℓ of a mixture, and the θ that its E step and an M step give. Holds no n × K matrix, and so
    /// stays in the cache.
    pub fn round(&self, data: &Matrix, mixture: &Mixture) -> (f64, Theta) {
        let mut tally = Tally::new(self.kind, mixture.theta.clone());
        let mut found = Findings::<false>::default();
        let mut r = Matrix::zeros(mixture.gaussians.len(), BATCH.min(data.nrows()));
        for (points, batch) in batches(data) {
            found.add(points.len(), &mut mixture.numerators(&batch), &mut r);
            tally.add(&batch, |k| &r.row(k)[..points.len()]);
        }
        (found.log_likelihood, tally.theta(data.nrows()))
    }

    /// Gives each covariance this family's shape and floor, and says where a guard acted.
    /// `None` if a component is left with no density.
    pub fn constrain(&self, mut theta: Theta) -> Option<(Mixture, Vec<Notice>)> {
        let (mut gaussians, mut notices) = (Vec::new(), Vec::new());
        let tied = match self.kind {
            CovarianceType::Tied => Some(self.floor.full(theta.means.row(0), &pooled(&theta))?),
            _ => None,
        };
        for k in 0..theta.weights.len() {
            let mean = theta.means.row(k);
            let Floored { gaussian, covariance, raised } = match &tied {
                Some(tied) => Floored { gaussian: tied.gaussian.moved_to(mean), ..tied.clone() },
                None => self.component(mean, &theta.covariance(k))?,
            };
            theta.covariances.row_mut(k).copy_from_slice(covariance.values());
            gaussians.push(gaussian);
            if theta.weights[k] == 0.0 {
                notices.push(empty_component(k));
            } else if raised > 0 {
                let message = format!(
                    "the component with label {k} has collapsed in {raised} of its directions, \
                     so its covariance is held at the floor"
                );
                notices.push(Notice { code: "covariance-floor", message });
            }
        }
        Some((Mixture { theta, gaussians }, notices))
    }

    fn component(&self, mean: &[f64], covariance: &Matrix) -> Option<Floored> {
        let (d, variances) = (mean.len(), diagonal(covariance));
        match self.kind {
            CovarianceType::Full | CovarianceType::Tied => self.floor.full(mean, covariance),
            CovarianceType::Diagonal => self.floor.diagonal(mean, &variances),
            CovarianceType::Spherical => {
                self.floor.diagonal(mean, &vec![variances.iter().sum::<f64>() / d as f64; d])
            }
        }
    }
}

/// Σ = Σ_k φ_k Σ_k
fn pooled(theta: &Theta) -> Matrix {
    let d = theta.means.ncols();
    let mut sum = Matrix::zeros(d, d);
    for (&weight, covariance) in theta.weights.iter().zip(theta.covariances.rows()) {
        add_scaled(sum.values_mut(), weight, covariance);
    }
    sum
}

pub fn empty_component(k: usize) -> Notice {
    let message =
        format!("the component with label {k} has no share of any point, so it stays put");
    Notice { code: "empty-component", message }
}

/// Beyond this, a floored variance could overflow.
pub fn check_floor(floor: f64) -> Result<()> {
    ensure!(
        (0.0..=1e6).contains(&floor),
        BadOption,
        "floor must be a number from 0 to 1e6, but is {floor:?}"
    );
    Ok(())
}
