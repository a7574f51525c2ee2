//! Data with blanks. This is the only type that lets NaN in.

use crate::ensure;
use crate::error::Result;
use crate::numeric::{Matrix, Vector};

/// A matrix in which NaN is a blank, and every other cell has passed the usual checks.
#[derive(Clone, Debug, PartialEq)]
pub struct Incomplete(Matrix);

impl From<Matrix> for Incomplete {
    fn from(cells: Matrix) -> Self {
        Incomplete(cells)
    }
}

impl Incomplete {
    pub fn checked(name: &str, values: Vec<f64>, cols: usize) -> Result<Self> {
        let zeroed = values.iter().map(|&x| if x.is_nan() { 0.0 } else { x }).collect();
        Matrix::checked(name, zeroed, cols)?;
        Ok(Incomplete(Matrix::new(values, cols)))
    }

    pub fn cells(&self) -> &Matrix {
        &self.0
    }

    pub fn has_blanks(&self) -> bool {
        self.0.values().iter().any(|x| x.is_nan())
    }

    /// The mean and the variance of each column's observed cells.
    pub fn observed_moments(&self) -> Result<(Vector, Vector)> {
        let (mut means, mut variances) = (Vector::default(), Vector::default());
        for j in 0..self.0.ncols() {
            let seen: Vec<f64> = self.0.column(j).filter(|x| !x.is_nan()).collect();
            ensure!(!seen.is_empty(), BadData, "column {} is blank in every row", j + 1);
            let count = seen.len() as f64;
            let mean = seen[0] + seen.iter().map(|x| x - seen[0]).sum::<f64>() / count;
            variances.push(seen.iter().map(|x| (x - mean) * (x - mean)).sum::<f64>() / count);
            means.push(mean);
        }
        Ok((means, variances))
    }

    /// Each blank replaced by its column's entry in `fill`.
    pub fn filled_with(&self, fill: &[f64]) -> Matrix {
        let cell = |i, j| if self.0[(i, j)].is_nan() { fill[j] } else { self.0[(i, j)] };
        Matrix::from_fn(self.0.nrows(), self.0.ncols(), cell)
    }

    /// The row numbers, grouped so that the rows of a group have their blanks in the same columns.
    pub fn patterns(&self) -> Vec<Vec<usize>> {
        let blanks = |i: usize| self.0.row(i).iter().map(|x| x.is_nan());
        let mut order: Vec<usize> = (0..self.0.nrows()).collect();
        order.sort_by(|&a, &b| blanks(a).cmp(blanks(b)));
        order.chunk_by(|&a, &b| blanks(a).eq(blanks(b))).map(<[usize]>::to_vec).collect()
    }
}
