//! A covariance and its eigenvectors, a slice at a time.

use crate::numeric::Matrix;
use crate::numeric::eigen::Eigen;
use crate::numeric::gram::FloatGram;
use crate::reduce::spectrum::Spectrum;
use std::mem::take;

#[derive(Default)]
pub enum Scatter {
    #[default]
    Waiting,
    Summing(FloatGram),
    Solving(Matrix, Spectrum),
    Done(Matrix, Eigen),
}

impl Scatter {
    /// Does one slice of (1/n) Σ_i o_i o_iᵀ, and returns the share done. `offset(i, j)` is o_ij.
    pub fn advance(&mut self, n: usize, d: usize, offset: impl Fn(usize, usize) -> f64) -> f64 {
        let summed = n as f64 / (n + 20 * d) as f64;
        let share;
        (*self, share) = match take(self) {
            Scatter::Waiting => (Scatter::Summing(FloatGram::new(d, n)), 0.0),
            Scatter::Summing(mut gram) => match gram.advance(|j, i| offset(i, j)) {
                part if part < 1.0 => (Scatter::Summing(gram), summed * part),
                _ => {
                    let mut matrix = gram.finish();
                    matrix.values_mut().iter_mut().for_each(|sum| *sum /= n as f64);
                    (Scatter::Solving(matrix.clone(), Spectrum::new(matrix)), summed)
                }
            },
            Scatter::Solving(matrix, mut spectrum) => match spectrum.advance() {
                part if part < 1.0 => {
                    (Scatter::Solving(matrix, spectrum), summed + 0.99 * (1.0 - summed) * part)
                }
                _ => (Scatter::Done(matrix, spectrum.finish()), 1.0),
            },
            done => (done, 1.0),
        };
        share
    }

    /// Once `advance` has returned 1.
    pub fn found(&self) -> (&Matrix, &Eigen) {
        let Scatter::Done(matrix, eigen) = self else { unreachable!() };
        (matrix, eigen)
    }
}
