//! Bayes' rule for many points: r_ik = p(x_i, z_i = k) / Σ_j p(x_i, z_i = j).
//!
//! A block's terms stay in the cache, and each loop is short enough to stay in the registers.

use crate::numeric::Matrix;
use crate::numeric::gaussian::{
    BLOCK, Block, LEAST_EXPONENT, exp_near_zero, hidden, log_from_one, split_exponent,
};
use crate::numeric::simd::sum;
use std::ops::Range;
use wide::f64x8;

/// Writes log p(x_i, z_i = k) for these points and this k.
pub type Numerators<'a> = dyn FnMut(Range<usize>, usize, &mut [f64]) + 'a;

/// What is found along with r_ik. All but ℓ is found only if `WHOLE`.
#[derive(Default)]
pub struct Findings<const WHOLE: bool> {
    /// ℓ = Σ_i log p(x_i)
    pub log_likelihood: f64,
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
        let [one, lowest, least] = hidden([1.0, f64::MIN, LEAST_EXPONENT]);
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
            set(&mut tops, at, top);
            if WHOLE {
                set(&mut labels, at, label);
            }
        }

        let [mut logs, mut rests] = [[0.0; BLOCK]; 2];
        for terms in terms {
            let split = split_exponent();
            for at in eights.clone() {
                let log = (get(terms, at) - get(&tops, at)).fast_max(least);
                let (power_of_two, rest) = split(log);
                set(terms, at, power_of_two);
                set(&mut rests, at, rest);
                if WHOLE {
                    set(&mut logs, at, log);
                }
            }
            let exp = exp_near_zero();
            for at in eights.clone() {
                let power = get(terms, at) * exp(get(&rests, at));
                set(terms, at, power);
                add(&mut sums, at, power);
                if WHOLE {
                    add(&mut weighted_logs, at, power * get(&logs, at));
                }
            }
        }

        // Each sum lies from 1 to K, so one logarithm serves the product of a lane's sixteen.
        sums[len..].fill(1.0);
        let (log, mut inverses, mut product) = (log_from_one(), [0.0; BLOCK], one);
        for at in eights.clone() {
            set(&mut inverses, at, one / get(&sums, at));
            product *= get(&sums, at);
        }
        self.log_likelihood += sum(&tops[..len]) + sum(&log(product).to_array());
        if WHOLE {
            let [mut log_densities, mut entropies] = [tops, [0.0; BLOCK]];
            for at in eights {
                let log_sum = log(get(&sums, at));
                add(&mut log_densities, at, log_sum);
                set(&mut entropies, at, log_sum - get(&weighted_logs, at) * get(&inverses, at));
            }
            self.log_densities.extend_from_slice(&log_densities[..len]);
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

#[inline(always)]
fn add(block: &mut Block, eight: usize, values: f64x8) {
    set(block, eight, get(block, eight) + values);
}
