//! The floor under a covariance's eigenvalues, which keeps a Gaussian from collapsing.
//!
//! Clamping, unlike adding a ridge, leaves a healthy covariance as the textbook has it. It also
//! gives the most likely covariance of those allowed, so EM's likelihood still never falls.

use super::{Gaussian, Whitening};
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::moments::{column_means, column_variances, scales, weighted_scatter};
use crate::numeric::{Matrix, Vector};

pub fn default_floor() -> f64 {
    1e-6
}

/// The least eigenvalue allowed, measured in units of each column's variance.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    least: f64,
    /// The standard deviation that counts as 1 in each column.
    scales: Vector,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Floored {
    pub gaussian: Gaussian,
    /// Σ after clamping, d×d.
    pub covariance: Matrix,
    /// How many eigenvalues were raised. If none, Σ is exactly the one given.
    pub raised: usize,
}

impl Floor {
    /// In units of the variances of `data`'s columns. A constant column has unit scale.
    pub fn new(data: &Matrix, least: f64) -> Floor {
        Floor::in_units_of(&column_variances(data, &column_means(data), 0), least)
    }

    /// In units of the mean column variance, so that a sphere stays a sphere.
    pub fn spherical(data: &Matrix, least: f64) -> Floor {
        let (variances, d) = (column_variances(data, &column_means(data), 0), data.ncols());
        Floor::in_units_of(&vec![variances.iter().sum::<f64>() / d as f64; d], least)
    }

    pub fn in_units_of(variances: &[f64], least: f64) -> Floor {
        Floor { least, scales: scales(variances) }
    }

    /// N(mean, Σ) for a symmetric Σ. `None` if it has no density: Σ is singular and the floor is
    /// 0, or Σ overflows in these units.
    pub fn full(&self, mean: &[f64], covariance: &Matrix) -> Option<Floored> {
        let (d, s) = (mean.len(), &self.scales);
        let standard = Matrix::from_fn(d, d, |i, j| covariance[(i, j)] / s[i] / s[j]);
        if !standard.values().iter().all(|x| (x * d as f64).is_finite()) {
            return None;
        }
        let eigen = symmetric_eigen(&standard);
        // Rounding leaves a zero eigenvalue at about this size, with either sign.
        let noise = 4.0 * d as f64 * f64::EPSILON * eigen.values[0];
        if self.least == 0.0 && eigen.values[d - 1] <= noise {
            return None;
        }
        let (values, raised) = self.clamp(&eigen.values);
        let covariance = if raised == 0 {
            covariance.clone()
        } else {
            let rebuilt = weighted_scatter(&eigen.vectors, &vec![0.0; d], |j| values[j]);
            Matrix::from_fn(d, d, |i, j| rebuilt[(i, j)] * (s[i] * s[j]))
        };
        let w = Matrix::from_fn(d, d, |i, j| eigen.vectors[(i, j)] / values[i].sqrt() / s[j]);
        let gaussian = self.gaussian(mean, Whitening::Full(w), &values)?;
        Some(Floored { gaussian, covariance, raised })
    }

    /// N(mean, diag(variances)), or `None` as for [`Floor::full`].
    pub fn diagonal(&self, mean: &[f64], variances: &[f64]) -> Option<Floored> {
        let (d, s) = (mean.len(), &self.scales);
        let standard: Vec<f64> = (0..d).map(|j| variances[j] / s[j] / s[j]).collect();
        let (values, raised) = self.clamp(&standard);
        let mut covariance = Matrix::zeros(d, d);
        for j in 0..d {
            let is_kept = values[j] == standard[j];
            covariance[(j, j)] = if is_kept { variances[j] } else { values[j] * s[j] * s[j] };
        }
        let w = (0..d).map(|j| 1.0 / values[j].sqrt() / s[j]).collect();
        let gaussian = self.gaussian(mean, Whitening::Diagonal(w), &values)?;
        Some(Floored { gaussian, covariance, raised })
    }

    fn clamp(&self, eigenvalues: &[f64]) -> (Vec<f64>, usize) {
        let raised = eigenvalues.iter().filter(|&&value| value < self.least).count();
        (eigenvalues.iter().map(|value| value.max(self.least)).collect(), raised)
    }

    fn gaussian(&self, mean: &[f64], whitening: Whitening, values: &[f64]) -> Option<Gaussian> {
        let pairs = values.iter().zip(self.scales.iter());
        let log_determinant: f64 = pairs.map(|(&v, &s)| libm::log(v) + 2.0 * libm::log(s)).sum();
        let gaussian = Gaussian { mean: mean.to_vec(), whitening, log_determinant };
        log_determinant.is_finite().then_some(gaussian)
    }
}
