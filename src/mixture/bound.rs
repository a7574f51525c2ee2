//! EM's lower bound for any guess q about the labels: ℓ(θ) = Q + H + KL(q ‖ posterior).

use super::expectation::{Responsibilities, posterior};
use super::model::{Mixture, check_distribution};
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::gaussian::log_sum_exp;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EmBound {
    /// ℓ = Σ_i log p(x_i)
    pub log_likelihood: f64,
    /// Q = Σ_i Σ_k q_ik log p(x_i, z_i = k)
    pub expected: f64,
    /// H = −Σ_i Σ_k q_ik log q_ik
    pub entropy: f64,
    /// Q + H
    pub bound: f64,
    /// Σ_i Σ_k q_ik log (q_ik / r_ik), from this definition and not from the gap that it equals.
    pub kl: f64,
    /// r_ik, the q that closes the gap, n×K.
    pub posterior: Responsibilities,
}

/// `q` is n×K, and each row sums to 1.
pub fn em_bound(data: &Matrix, q: &Matrix, mixture: &Mixture) -> Result<EmBound> {
    mixture.check_data(data)?;
    q.check_rows("q", data.nrows())?;
    q.check_cols("q", mixture.gaussians.len())?;
    let mut q = q.clone();
    for (i, row) in q.rows_mut().enumerate() {
        let total = check_distribution(&format!("q[{i}]"), row)?;
        row.iter_mut().for_each(|share| *share /= total);
    }

    let log_joint = mixture.log_joint(data);
    let (mut entropy, mut kl) = (0.0, 0.0);
    for (i, row) in q.rows().enumerate() {
        let log_density = log_sum_exp(&log_joint.column(i).collect::<Vec<_>>());
        for (k, &q_ik) in row.iter().enumerate().filter(|(_, q_ik)| **q_ik > 0.0) {
            let (log_q, log_r) = (libm::log(q_ik), log_joint[(k, i)] - log_density);
            entropy -= q_ik * log_q;
            kl += q_ik * (log_q - log_r);
        }
    }
    let expected = Responsibilities::from_points(&q).expectation(&log_joint);
    let found = posterior(&log_joint);
    Ok(EmBound {
        log_likelihood: found.log_likelihood,
        expected,
        entropy,
        bound: expected + entropy,
        kl: f64::max(kl, 0.0),
        posterior: found.responsibilities,
    })
}
