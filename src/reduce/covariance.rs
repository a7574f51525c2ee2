//! The matrix whose eigenvalues PCA needs, formed a slice at a time.
//!
//! With the centred samples in the rows of X, it is the covariance S = XᵀX / n. When there are
//! more features than samples it is the smaller XXᵀ / n, which has the same non-zero eigenvalues.

use super::samples::Samples;
use crate::numeric::gram::{ByteGram, FloatGram};
use crate::numeric::moments::scales;
use crate::numeric::{Matrix, Vector};

/// How the samples are centred and scaled.
pub struct Centering {
    pub n: usize,
    /// n − ddof
    pub divisor: f64,
    pub mean: Vector,
    pub scale: Vector,
    /// The trace of S.
    pub total_variance: f64,
    /// The columns that are not constant, by rising variance: the order in which the eigensolver
    /// best preserves small eigenvalues.
    pub varying: Vec<usize>,
}

impl Centering {
    pub fn new(data: &Samples, standardize: bool, ddof: usize) -> Self {
        let (n, d) = (data.nrows(), data.ncols());
        let (mean, variances) = data.moments(ddof);
        let mut varying: Vec<usize> = (0..d).filter(|&j| variances[j] > 0.0).collect();
        let (scale, total_variance) = if standardize {
            (scales(&variances), varying.len() as f64)
        } else {
            varying.sort_by(|&a, &b| variances[a].total_cmp(&variances[b]));
            (vec![1.0; d].into(), variances.iter().sum())
        };
        Centering { n, divisor: (n - ddof) as f64, mean, scale, total_variance, varying }
    }

    /// No centring, so that the matrix is XᵀX itself. For `Samples::Floats` only.
    pub fn about_origin(data: &Samples) -> Self {
        let (n, d) = (data.nrows(), data.ncols());
        let square = |j| (0..n).map(|i| data.get(i, j) * data.get(i, j)).sum();
        let squares: Vec<f64> = (0..d).map(square).collect();
        let mut varying: Vec<usize> = (0..d).filter(|&j| squares[j] > 0.0).collect();
        varying.sort_by(|&a, &b| squares[a].total_cmp(&squares[b]));
        let (mean, scale) = (vec![0.0; d].into(), vec![1.0; d].into());
        Centering { n, divisor: 1.0, mean, scale, total_variance: squares.iter().sum(), varying }
    }

    pub fn is_wide(&self) -> bool {
        self.varying.len() > self.n
    }

    /// How many lists are multiplied pairwise, and how long they are.
    pub fn gram_shape(&self) -> (usize, usize) {
        (self.varying.len().min(self.n), self.varying.len().max(self.n))
    }

    pub fn centered(&self, data: &Samples, i: usize, j: usize) -> f64 {
        (data.get(i, j) - self.mean[j]) / self.scale[j]
    }

    /// The row and column of item t in list a.
    fn cell(&self, a: usize, t: usize) -> (usize, usize) {
        if self.is_wide() { (a, self.varying[t]) } else { (t, self.varying[a]) }
    }
}

pub enum Covariance {
    /// Of centred values.
    Floats(FloatGram),
    /// Of raw bytes, centred afterwards. In integers that is exact.
    Bytes(ByteGram),
}

impl Covariance {
    /// At least one column must vary.
    pub fn new(data: &Samples, centering: &Centering) -> Self {
        let (lists, length) = centering.gram_shape();
        // A column's scale cannot be taken out of a sum over columns.
        let scaled_terms = centering.is_wide() && centering.scale.iter().any(|&scale| scale != 1.0);
        match data {
            Samples::Bytes { .. } if !scaled_terms => Self::Bytes(ByteGram::new(lists, length)),
            _ => Self::Floats(FloatGram::new(lists, length)),
        }
    }

    /// Does one slice, and returns the share done.
    pub fn advance(&mut self, data: &Samples, centering: &Centering) -> f64 {
        match (self, data) {
            (Self::Bytes(gram), Samples::Bytes { values, cols }) => gram.advance(|a, t| {
                let (i, j) = centering.cell(a, t);
                values[i * cols + j]
            }),
            (Self::Floats(gram), _) => gram.advance(|a, t| {
                let (i, j) = centering.cell(a, t);
                centering.centered(data, i, j)
            }),
            (Self::Bytes(_), Samples::Floats(_)) => unreachable!(),
        }
    }

    pub fn finish(self, centering: &Centering) -> Matrix {
        let mut scatter = match self {
            Self::Floats(gram) => gram.finish(),
            Self::Bytes(gram) if centering.is_wide() => center_row_products(gram.finish()),
            Self::Bytes(gram) => center_column_products(gram.finish(), centering),
        };
        scatter.values_mut().iter_mut().for_each(|sum| *sum /= centering.divisor);
        scatter
    }
}

/// Σ_i (x_ia − μ_a)(x_ib − μ_b) = (n G_ab − s_a s_b) / n, where s holds the column sums.
fn center_column_products(gram: Matrix, centering: &Centering) -> Matrix {
    let Centering { n, mean, scale, varying, .. } = centering;
    // The sums are whole numbers below 2³⁴, so rounding recovers them.
    let sums: Vec<i128> = varying.iter().map(|&j| (mean[j] * *n as f64).round() as i128).collect();
    Matrix::from_fn(sums.len(), sums.len(), |a, b| {
        let centered = *n as i128 * i128::from(gram[(a, b)] as i64) - sums[a] * sums[b];
        centered as f64 / *n as f64 / (scale[varying[a]] * scale[varying[b]])
    })
}

/// (x_a − μ)ᵀ(x_b − μ) = (n² G_ab − n r_a − n r_b + Σ r) / n², where r holds G's row sums.
/// As n² < nd ≤ 2²⁶, every term is below 2⁵⁶.
fn center_row_products(gram: Matrix) -> Matrix {
    let sums: Vec<i64> = gram.rows().map(|row| row.iter().map(|&g| g as i64).sum()).collect();
    let (n, total) = (sums.len() as i64, sums.iter().sum::<i64>());
    Matrix::from_fn(sums.len(), sums.len(), |a, b| {
        (n * n * gram[(a, b)] as i64 - n * (sums[a] + sums[b]) + total) as f64 / (n * n) as f64
    })
}
