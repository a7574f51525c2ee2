//! PCA's heavy work, in slices: the covariance, its eigenvectors, then the components.

use super::covariance::{Centering, Covariance};
use super::samples::Samples;
use super::spectrum::Spectrum;
use crate::numeric::Matrix;
use crate::numeric::eigen::Eigen;
use crate::numeric::simd::add_scaled;
use crate::numeric::svd::Basis;
use std::mem::replace;

enum Stage {
    Covariance(Covariance),
    Spectrum(Spectrum),
    /// The eigenvectors, and the centred samples if those are needed to turn them into components.
    Components(Eigen, Option<Matrix>),
    Done,
}

/// The k leading eigenvectors of the covariance.
pub struct Directions {
    pub centering: Centering,
    pub eigenvalues: Vec<f64>,
    pub basis: Basis,
    k: usize,
    stage: Stage,
    /// The share of the time that has gone when each of the first two stages ends.
    ends: [f64; 2],
}

impl Directions {
    pub fn new(data: &Samples, centering: Centering, k: usize) -> Self {
        let stage = if centering.varying.is_empty() {
            let none = Eigen { values: Vec::new().into(), vectors: Matrix::zeros(0, 1) };
            Stage::Components(none, None)
        } else {
            Stage::Covariance(Covariance::new(data, &centering))
        };
        let ends = stage_ends(&stage, &centering, k);
        let basis = Basis::new(data.ncols());
        Directions { centering, eigenvalues: Vec::new(), basis, k, stage, ends }
    }

    /// Does one slice, and returns the share done.
    pub fn advance(&mut self, data: &Samples) -> f64 {
        let [formed, solved] = self.ends;
        match replace(&mut self.stage, Stage::Done) {
            Stage::Covariance(mut covariance) => {
                let share = covariance.advance(data, &self.centering);
                self.stage = if share < 1.0 {
                    Stage::Covariance(covariance)
                } else {
                    Stage::Spectrum(Spectrum::leading(covariance.finish(&self.centering), self.k))
                };
                formed * share
            }
            Stage::Spectrum(mut spectrum) => {
                let share = spectrum.advance();
                self.stage = if share < 1.0 {
                    Stage::Spectrum(spectrum)
                } else {
                    let centered = |i, j| self.centering.centered(data, i, j);
                    let x = || Matrix::from_fn(data.nrows(), data.ncols(), centered);
                    Stage::Components(spectrum.finish(), self.centering.is_wide().then(x))
                };
                solved - (solved - formed) * (1.0 - share)
            }
            Stage::Components(eigen, x) => {
                self.add_component(&eigen, x.as_ref());
                let left = self.k - self.eigenvalues.len();
                if left > 0 {
                    self.stage = Stage::Components(eigen, x);
                }
                1.0 - (1.0 - solved) * (left as f64 / self.k as f64)
            }
            Stage::Done => 1.0,
        }
    }

    fn add_component(&mut self, eigen: &Eigen, x: Option<&Matrix>) {
        let j = self.eigenvalues.len();
        let mut eigenvalue = eigen.values.get(j).map_or(0.0, |&value| value.max(0.0));
        let mut w = vec![0.0; self.basis.rows.ncols()];
        match x {
            _ if j >= eigen.values.len() => self.basis.complete(),
            None => {
                let entries = self.centering.varying.iter().zip(eigen.vectors.row(j));
                entries.for_each(|(&column, &entry)| w[column] = entry);
                self.basis.push(&w);
            }
            // The rank has run out: this eigenvalue is rounding error.
            Some(x) if eigenvalue <= eigen.values[0] * f64::EPSILON * x.nrows() as f64 => {
                eigenvalue = 0.0;
                self.basis.complete();
            }
            // If XXᵀu = nλu, then Xᵀu is an eigenvector of S with the same λ.
            Some(x) => {
                x.rows().zip(eigen.vectors.row(j)).for_each(|(x, &u)| add_scaled(&mut w, u, x));
                self.basis.extend(w);
            }
        }
        self.eigenvalues.push(eigenvalue);
    }
}

/// From counts of multiplications, weighted by how fast each loop runs.
fn stage_ends(first: &Stage, centering: &Centering, k: usize) -> [f64; 2] {
    let (m, length) = centering.gram_shape();
    let (m, length, k) = (m as f64, length as f64, k as f64);
    let weight = if matches!(first, Stage::Covariance(Covariance::Bytes(_))) { 0.06 } else { 0.2 };
    let form = weight * m * m * length;
    let solve = (0.6 * m + 1.5 * k.min(m)) * m * m;
    let per_entry = if centering.is_wide() { m + k } else { 4.0 };
    let total = form + solve + k * centering.mean.len() as f64 * per_entry;
    [form / total, (form + solve) / total]
}
