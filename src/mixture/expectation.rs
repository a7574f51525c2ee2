//! The E step: Bayes' rule, from log p(x_i, z_i = k) to p(z_i = k | x_i).

use super::bayes::{Findings, Numerators};
use crate::numeric::gaussian::Shares;
use crate::numeric::simd::dot;
use crate::numeric::{Indices, Matrix, Vector};
use serde::Serialize;
use tsify::Tsify;

/// r_ik, kept K×n so that loops run along the points. JavaScript gets it n×K.
#[derive(Clone, Debug, PartialEq, Tsify)]
pub struct Responsibilities(#[tsify(type = "Float64Array")] Matrix);

impl Responsibilities {
    /// From n×K.
    pub fn from_points(by_point: &Matrix) -> Self {
        Responsibilities(by_point.transposed())
    }

    /// r_ik = 1 if z_i = k, and 0 if not.
    pub fn one_hot(labels: &[usize], k: usize) -> Self {
        let mut r = Matrix::zeros(k, labels.len());
        labels.iter().enumerate().for_each(|(i, &k)| r[(k, i)] = 1.0);
        Responsibilities(r)
    }

    /// n×K.
    pub fn by_point(&self) -> Matrix {
        self.0.transposed()
    }

    /// r_ik for every i.
    pub fn of_component(&self, k: usize) -> &[f64] {
        self.0.row(k)
    }

    /// Each point's part r_ik / n_k in n_k = Σ_i r_ik. `None` if n_k is 0.
    pub fn shares(&self, k: usize) -> Option<Shares<'_>> {
        Shares::of(self.of_component(k))
    }

    /// Σ_i Σ_k r_ik f_ki, for K×n values f. Given log p(x_i, z_i = k), this is Q.
    pub fn expectation(&self, values: &Matrix) -> f64 {
        dot(self.0.values(), values.values())
    }
}

/// What a mixture makes of some points.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Posterior {
    /// r_ik = p(z_i = k | x_i), n×K.
    pub responsibilities: Responsibilities,
    /// argmax_k r_ik
    pub labels: Indices,
    /// log p(x_i)
    pub log_densities: Vector,
    /// ℓ = Σ_i log p(x_i)
    pub log_likelihood: f64,
    /// H = −Σ_i Σ_k r_ik log r_ik
    pub entropy: f64,
}

/// From log p(x_i, z_i = k), K×n.
pub fn posterior(log_joint: &Matrix) -> Posterior {
    posterior_in_blocks(log_joint.ncols(), log_joint.nrows(), &mut |points, k, terms| {
        terms.copy_from_slice(&log_joint.row(k)[points]);
    })
}

/// Of n points and `count` components.
pub fn posterior_in_blocks(n: usize, count: usize, write: &mut Numerators) -> Posterior {
    let (mut r, mut found) = (Matrix::zeros(count, n), Findings::<true>::default());
    found.add(n, write, &mut r);
    Posterior {
        responsibilities: Responsibilities(r),
        labels: found.labels.into(),
        log_likelihood: found.log_likelihood,
        log_densities: found.log_densities.into(),
        entropy: found.entropy,
    }
}
