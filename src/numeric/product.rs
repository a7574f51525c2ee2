//! Matrix products. The caller has checked the shapes, and the size of the result.

use super::Matrix;
use super::simd::{add_scaled, dot};

impl Matrix {
    /// AB
    pub fn times(&self, b: &Matrix) -> Matrix {
        debug_assert_eq!(self.ncols(), b.nrows());
        let mut product = Matrix::zeros(self.nrows(), b.ncols());
        for (sum, a) in product.rows_mut().zip(self.rows()) {
            a.iter().zip(b.rows()).for_each(|(&a, b)| add_scaled(sum, a, b));
        }
        product
    }

    /// ABᵀ
    pub fn times_transposed(&self, b: &Matrix) -> Matrix {
        Matrix::from_fn(self.nrows(), b.nrows(), |i, j| dot(self.row(i), b.row(j)))
    }

    /// AᵀB
    pub fn transposed_times(&self, b: &Matrix) -> Matrix {
        debug_assert_eq!(self.nrows(), b.nrows());
        let mut product = Matrix::zeros(self.ncols(), b.ncols());
        for (a, b) in self.rows().zip(b.rows()) {
            product.rows_mut().zip(a).for_each(|(sum, &a)| add_scaled(sum, a, b));
        }
        product
    }
}
