//! The E step: Bayes' rule, from log p(x_i, z_i = k) to p(z_i = k | x_i).

use crate::numeric::gaussian::{BLOCK, exp_of_negatives, log_from_one};
use crate::numeric::simd::{dot, sum};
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

    /// n_k = Σ_i r_ik, and each point's part in it, r_ik / n_k. `None` if n_k is 0.
    pub fn shares(&self, k: usize) -> Option<(f64, Vec<f64>)> {
        let n_k = sum(self.0.row(k));
        (n_k > 0.0).then(|| (n_k, self.0.row(k).iter().map(|r| r / n_k).collect()))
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

/// r_ik = p(x_i, z_i = k) / Σ_j p(x_i, z_i = j), written over the numerators' K×n logarithms.
///
/// Each point's largest term is divided out first, so that the sum cannot underflow to 0.
pub fn posterior(log_joint: Matrix) -> Posterior {
    let (n, mut r) = (log_joint.ncols(), log_joint);
    let (mut labels, mut log_densities) = (Vec::with_capacity(n), Vec::with_capacity(n));
    let mut entropy = 0.0;
    for first in (0..n).step_by(BLOCK) {
        let len = BLOCK.min(n - first);
        let (mut largest, mut label) = ([f64::MIN; BLOCK], [0; BLOCK]);
        for (k, row) in (0u64..).zip(r.rows()) {
            for ((&term, largest), label) in row[first..].iter().zip(&mut largest).zip(&mut label) {
                *label = if term > *largest { k } else { *label };
                *largest = if term > *largest { term } else { *largest };
            }
        }
        let [mut sums, mut weighted_logs, mut log_shares] = [[0.0; BLOCK]; 3];
        for row in r.rows_mut() {
            let terms = &mut row[first..][..len];
            for ((term, log_share), largest) in terms.iter_mut().zip(&mut log_shares).zip(&largest)
            {
                *term -= largest;
                *log_share = *term;
            }
            exp_of_negatives(terms);
            for i in 0..len {
                sums[i] += terms[i];
                weighted_logs[i] += terms[i] * log_shares[i];
            }
        }
        let (inverses, mut log_sums) = (sums.map(|sum| 1.0 / sum), sums);
        log_from_one(&mut log_sums[..len]);
        for row in r.rows_mut() {
            row[first..].iter_mut().zip(&inverses).for_each(|(term, inverse)| *term *= inverse);
        }
        entropy += sum(&log_sums[..len]) - dot(&weighted_logs[..len], &inverses[..len]);
        log_densities.extend((0..len).map(|i| largest[i] + log_sums[i]));
        labels.extend(label[..len].iter().map(|&k| k as usize));
    }
    Posterior {
        responsibilities: Responsibilities(r),
        labels: labels.into(),
        log_likelihood: sum(&log_densities),
        log_densities: log_densities.into(),
        entropy,
    }
}
