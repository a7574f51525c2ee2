//! Inference along a Markov chain, in log space. `log_b` holds log p(x_t | z_t = k), n×K.

use crate::numeric::gaussian::log_sum_exp;
use crate::numeric::vector::argmax;
use crate::numeric::{Indices, Matrix};

/// The E step.
#[derive(Clone, Debug, PartialEq)]
pub struct Smoothed {
    /// r_tk = p(z_t = k | all of x), n×K.
    pub responsibilities: Matrix,
    /// p(z_t = k | x up to t), n×K.
    pub filtered: Matrix,
    /// N_jk = Σ_t p(z_t = j, z_t+1 = k | all of x).
    pub transition_counts: Matrix,
    pub log_likelihood: f64,
}

pub struct Chain {
    log_initial: Vec<f64>,
    log_a: Matrix,
    log_b: Matrix,
}

impl Chain {
    pub fn new(initial: &[f64], transitions: &Matrix, log_b: Matrix) -> Chain {
        let logs = |shares: &[f64]| shares.iter().map(|&p| libm::log(p)).collect();
        let log_a = Matrix::new(logs(transitions.values()), initial.len());
        Chain { log_initial: logs(initial), log_a, log_b }
    }

    /// α_t(k) = b_t(k) Σ_j α_t−1(j) A_jk. Each row is scaled to sum to 1, and the scales make up ℓ.
    fn forward(&self) -> (Matrix, f64) {
        let (mut alpha, k) = (self.log_b.clone(), self.log_initial.len());
        let (mut terms, mut log_likelihood) = (vec![0.0; k], 0.0);
        for t in 0..alpha.nrows() {
            for to in 0..k {
                alpha[(t, to)] += if t == 0 {
                    self.log_initial[to]
                } else {
                    (0..k).for_each(|j| terms[j] = alpha[(t - 1, j)] + self.log_a[(j, to)]);
                    log_sum_exp(&terms)
                };
            }
            log_likelihood += rescale(alpha.row_mut(t));
        }
        (alpha, log_likelihood)
    }

    /// β_t(j) = Σ_k A_jk b_t+1(k) β_t+1(k); then r_tk ∝ α_t(k) β_t(k), and the chance of a move
    /// from j to k is ∝ α_t(j) A_jk b_t+1(k) β_t+1(k).
    pub fn smooth(&self) -> Smoothed {
        let (mut alpha, log_likelihood) = self.forward();
        let (n, k) = (alpha.nrows(), alpha.ncols());
        let (mut responsibilities, mut transition_counts) = (alpha.clone(), Matrix::zeros(k, k));
        let (mut beta, mut moves) = (vec![0.0; k], Matrix::zeros(k, k));
        for t in (0..n - 1).rev() {
            for (j, row) in moves.rows_mut().enumerate() {
                (0..k).for_each(|to| {
                    row[to] = self.log_a[(j, to)] + self.log_b[(t + 1, to)] + beta[to]
                });
            }
            for (j, row) in moves.rows_mut().enumerate() {
                beta[j] = log_sum_exp(row);
                row.iter_mut().for_each(|term| *term += alpha[(t, j)]);
            }
            rescale(&mut beta);
            responsibilities.row_mut(t).iter_mut().zip(&beta).for_each(|(r, beta)| *r += beta);
            to_shares(moves.values_mut());
            transition_counts
                .values_mut()
                .iter_mut()
                .zip(moves.values())
                .for_each(|(n, p)| *n += p);
        }
        responsibilities.rows_mut().chain(alpha.rows_mut()).for_each(to_shares);
        Smoothed { responsibilities, filtered: alpha, transition_counts, log_likelihood }
    }

    /// Viterbi's most probable sequence of states: the forward pass with max in place of Σ.
    pub fn best_path(&self) -> Indices {
        let (n, k) = (self.log_b.nrows(), self.log_initial.len());
        let mut best: Vec<f64> = (0..k).map(|j| self.log_initial[j] + self.log_b[(0, j)]).collect();
        let (mut came_from, mut terms) = (vec![0; n * k], vec![0.0; k]);
        for t in 1..n {
            let arrive = |to: usize| {
                (0..k).for_each(|j| terms[j] = best[j] + self.log_a[(j, to)]);
                came_from[t * k + to] = argmax(&terms);
                terms[came_from[t * k + to]] + self.log_b[(t, to)]
            };
            best = (0..k).map(arrive).collect();
            rescale(&mut best);
        }
        let mut path = vec![argmax(&best); n];
        (1..n).rev().for_each(|t| path[t - 1] = came_from[t * k + path[t]]);
        path.into()
    }
}

/// Subtracts the log of their total from these logs, and returns it.
fn rescale(logs: &mut [f64]) -> f64 {
    let total = log_sum_exp(logs);
    logs.iter_mut().for_each(|log| *log -= total);
    total
}

/// From logs of weights to shares that sum to 1, however small the weights.
fn to_shares(logs: &mut [f64]) {
    let largest = logs[argmax(logs)];
    logs.iter_mut().for_each(|log| *log = libm::exp(*log - largest));
    let total: f64 = logs.iter().sum();
    logs.iter_mut().for_each(|share| *share /= total);
}
