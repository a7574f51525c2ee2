//! Bayes' rule for many points: r_ik = p(x_i, z_i = k) / Σ_j p(x_i, z_i = j).
//!
//! A block's terms stay in the cache, and eight points stay in registers while k goes by.

use crate::numeric::Matrix;
use crate::numeric::gaussian::{BLOCK, Block, LEAST_EXPONENT, exp_to_zero, hidden, log_from_one};
use crate::numeric::simd::sum;
use std::ops::Range;
use wide::f64x8;

/// Writes log p(x_i, z_i = k) for these points and this k.
pub type Numerators<'a> = dyn FnMut(Range<usize>, usize, &mut [f64]) + 'a;

/// What is found along with r_ik. Labels and entropy are found only if `WHOLE`.
#[derive(Default)]
pub struct Findings<const WHOLE: bool> {
    /// log p(x_i)
    pub log_densities: Vec<f64>,
    /// argmax_k r_ik
    pub labels: Vec<usize>,
    /// −Σ_i Σ_k r_ik log r_ik
    pub entropy: f64,
}

impl<const WHOLE: bool> Findings<WHOLE> {
    /// Takes in n more points, and writes their r_ik into the first columns of `r`, which has K rows.
    pub fn add(&mut self, n: usize, write: &mut Numerators, r: &mut Matrix) {
        let mut terms = vec![[0.0; BLOCK]; r.nrows()];
        self.log_densities.reserve(n);
        for first in (0..n).step_by(BLOCK) {
            let len = BLOCK.min(n - first);
            for (k, terms) in terms.iter_mut().enumerate() {
                write(first..first + len, k, &mut terms[..len]);
            }
            let inverses = self.add_block(&mut terms, len);
            for (row, terms) in r.rows_mut().zip(&terms) {
                let shares = |at| (get(terms, at) * get(&inverses, at)).to_array();
                let (eights, rest) = row[first..][..len].as_chunks_mut::<8>();
                eights.iter_mut().enumerate().for_each(|(at, eight)| *eight = shares(at));
                if !rest.is_empty() {
                    rest.copy_from_slice(&shares(len / 8)[..len % 8]);
                }
            }
        }
    }

    /// Turns logarithms into numerators, and returns 1 over their sums. Each point's largest term
    /// is divided out first, so that its sum cannot underflow to 0.
    #[inline(never)]
    fn add_block(&mut self, terms: &mut [Block], len: usize) -> Block {
        let ([one, lowest, least], exp) = (hidden([1.0, f64::MIN, LEAST_EXPONENT]), exp_to_zero());
        let [mut sums, mut tops, mut labels, mut weighted_logs] = [[0.0; BLOCK]; 4];
        let eights = 0..len.min(BLOCK).div_ceil(8);
        for at in eights.clone() {
            let [mut top, mut label, mut k] = [lowest, f64x8::ZERO, f64x8::ZERO];
            for terms in &*terms {
                // The label only ever rises, and a maximum is cheaper than a choice.
                label = label.fast_max(get(terms, at).simd_gt(top) & k);
                top = top.fast_max(get(terms, at));
                k += one;
            }
            let [mut sum, mut weighted_log] = [f64x8::ZERO; 2];
            for terms in &mut *terms {
                let log = (get(terms, at) - top).fast_max(least);
                let power = exp(log);
                (sum, weighted_log) = (sum + power, weighted_log + power * log);
                set(terms, at, power);
            }
            set(&mut sums, at, sum);
            set(&mut tops, at, top);
            if WHOLE {
                set(&mut labels, at, label);
                set(&mut weighted_logs, at, weighted_log);
            }
        }

        let (log, mut inverses) = (log_from_one(), [0.0; BLOCK]);
        let [mut log_densities, mut entropies] = [[0.0; BLOCK]; 2];
        for at in eights {
            let (inverse, log_sum) = (one / get(&sums, at), log(get(&sums, at)));
            set(&mut inverses, at, inverse);
            set(&mut log_densities, at, get(&tops, at) + log_sum);
            set(&mut entropies, at, log_sum - get(&weighted_logs, at) * inverse);
        }
        self.log_densities.extend_from_slice(&log_densities[..len]);
        if WHOLE {
            self.labels.extend(labels[..len].iter().map(|&k| k as usize));
            self.entropy += sum(&entropies[..len]);
        }
        inverses
    }
}

#[inline(always)]
fn get(block: &Block, eight: usize) -> f64x8 {
    f64x8::from_array(block.as_chunks().0[eight])
}

#[inline(always)]
fn set(block: &mut Block, eight: usize, values: f64x8) {
    block.as_chunks_mut().0[eight] = values.to_array();
}
