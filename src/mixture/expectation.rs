//! The E step: Bayes' rule, from log p(x_i, z_i = k) to p(z_i = k | x_i).

use crate::numeric::gaussian::{BLOCK, Block, Shares, exp_below, log_from_one};
use crate::numeric::simd::{dot, sum};
use crate::numeric::{Indices, Matrix, Vector};
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;
use wide::f64x2;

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
        terms[..points.len()].copy_from_slice(&log_joint.row(k)[points]);
    })
}

/// r_ik = p(x_i, z_i = k) / Σ_j p(x_i, z_i = j). `write` gives the numerators' logarithms, for one
/// block of points and one k at a time.
///
/// Each point's largest term is divided out first, so that the sum cannot underflow to 0.
pub fn posterior_in_blocks(
    n: usize,
    count: usize,
    write: &mut dyn FnMut(Range<usize>, usize, &mut Block),
) -> Posterior {
    let (mut r, mut terms) = (Matrix::zeros(count, n), vec![[0.0; BLOCK]; count]);
    let (mut labels, mut log_densities) = (Vec::with_capacity(n), Vec::with_capacity(n));
    let mut entropy = 0.0;
    for first in (0..n).step_by(BLOCK) {
        let len = BLOCK.min(n - first);
        for (k, terms) in terms.iter_mut().enumerate() {
            write(first..first + len, k, terms);
        }
        let [largest, label] = largest_terms(&terms, len);
        let [mut sums, mut weighted_logs] = [[0.0; BLOCK]; 2];
        for terms in &mut terms {
            exp_below(&mut terms[..len], &largest, &mut sums, &mut weighted_logs);
        }
        let (inverses, mut log_sums) = (sums.map(|sum| 1.0 / sum), sums);
        log_from_one(&mut log_sums[..len]);
        for (row, terms) in r.rows_mut().zip(&terms) {
            let shares = terms.iter().zip(&inverses).map(|(term, inverse)| term * inverse);
            row[first..].iter_mut().zip(shares).for_each(|(r, share)| *r = share);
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

/// Each point's largest term, and the first k that has it.
fn largest_terms(terms: &[Block], len: usize) -> [Block; 2] {
    let [mut largest, mut labels] = [[0.0; BLOCK]; 2];
    let one = std::hint::black_box(f64x2::ONE);
    // Eight points stay in registers while k goes by.
    for first in (0..len.min(BLOCK)).step_by(8) {
        let (mut top, mut label, mut k) =
            ([f64x2::splat(f64::MIN); 4], [f64x2::ZERO; 4], f64x2::ZERO);
        for terms in terms {
            let twos = terms[first..][..8].as_chunks::<2>().0;
            for j in 0..4 {
                let term = f64x2::from_array(twos[j]);
                // The label only ever rises, and a maximum is cheaper than a choice.
                label[j] = label[j].fast_max(term.simd_gt(top[j]) & k);
                top[j] = top[j].fast_max(term);
            }
            k += one;
        }
        largest[first..][..8].copy_from_slice(top.map(f64x2::to_array).as_flattened());
        labels[first..][..8].copy_from_slice(label.map(f64x2::to_array).as_flattened());
    }
    [largest, labels]
}
