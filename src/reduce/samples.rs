//! Data that may stay as bytes: images take an eighth of the memory, and their sums are exact.

use crate::error::Result;
use crate::numeric::matrix::check_shape;
use crate::numeric::moments::{column_means, column_variances};
use crate::numeric::{Matrix, Vector};

/// One sample a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Samples {
    Floats(Matrix),
    Bytes { values: Vec<u8>, cols: usize },
}

impl From<Matrix> for Samples {
    fn from(matrix: Matrix) -> Self {
        Samples::Floats(matrix)
    }
}

impl Samples {
    pub fn bytes(name: &str, values: Vec<u8>, cols: usize) -> Result<Self> {
        check_shape(name, values.len(), cols)?;
        Ok(Samples::Bytes { values, cols })
    }

    pub fn nrows(&self) -> usize {
        match self {
            Samples::Floats(matrix) => matrix.nrows(),
            Samples::Bytes { values, cols } => values.len() / cols,
        }
    }

    pub fn ncols(&self) -> usize {
        match self {
            Samples::Floats(matrix) => matrix.ncols(),
            Samples::Bytes { cols, .. } => *cols,
        }
    }

    #[inline]
    pub fn get(&self, i: usize, j: usize) -> f64 {
        match self {
            Samples::Floats(matrix) => matrix[(i, j)],
            Samples::Bytes { values, cols } => values[i * cols + j].into(),
        }
    }

    /// Widens row i into `row`.
    pub fn copy_row(&self, i: usize, row: &mut [f64]) {
        match self {
            Samples::Floats(matrix) => row.copy_from_slice(matrix.row(i)),
            Samples::Bytes { values, cols } => {
                row.iter_mut().zip(&values[i * cols..]).for_each(|(x, &byte)| *x = byte.into());
            }
        }
    }

    pub fn into_matrix(self) -> Matrix {
        match self {
            Samples::Floats(matrix) => matrix,
            Samples::Bytes { values, cols } => {
                Matrix::new(values.into_iter().map(f64::from).collect(), cols)
            }
        }
    }

    /// Each column's mean, and its variance with divisor n − `ddof`.
    pub fn moments(&self, ddof: usize) -> (Vector, Vector) {
        match self {
            Samples::Floats(matrix) => {
                let mean = column_means(matrix);
                let variances = column_variances(matrix, &mean, ddof);
                (mean, variances)
            }
            Samples::Bytes { values, cols } => byte_moments(values, *cols, ddof),
        }
    }
}

/// In integers, n Σx² − (Σx)² does not cancel.
fn byte_moments(values: &[u8], cols: usize, ddof: usize) -> (Vector, Vector) {
    let n = values.len() / cols;
    let mut totals = vec![(0u64, 0u64); cols];
    for row in values.chunks_exact(cols) {
        for ((sum, squares), &x) in totals.iter_mut().zip(row) {
            *sum += u64::from(x);
            *squares += u64::from(x) * u64::from(x);
        }
    }
    let variance = |&(sum, squares): &(u64, u64)| {
        let spread = n as i128 * i128::from(squares) - i128::from(sum) * i128::from(sum);
        spread as f64 / (n as f64 * (n - ddof) as f64)
    };
    let mean = totals.iter().map(|total| total.0 as f64 / n as f64).collect();
    (mean, totals.iter().map(variance).collect())
}
