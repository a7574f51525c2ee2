//! NMF's two products with the data. They take most of its time, and can skip the data's zeros.

use crate::numeric::Matrix;
use crate::numeric::simd::add_scaled;

/// Skipping pays when no more than one cell in this many is used, as in digits and word counts.
const SPARSE: usize = 3;

pub struct Products {
    is_sparse: bool,
}

impl Products {
    pub fn of(x: &Matrix) -> Self {
        let used = x.values().iter().filter(|&&cell| cell != 0.0).count();
        Products { is_sparse: SPARSE * used <= x.values().len() }
    }

    /// XWᵀ
    pub fn x_wt(&self, x: &Matrix, w: &Matrix) -> Matrix {
        if !self.is_sparse {
            return x.times_transposed(w);
        }
        let (wt, mut product) = (w.transposed(), Matrix::zeros(x.nrows(), w.nrows()));
        for (sum, x) in product.rows_mut().zip(x.rows()) {
            used_cells(x).for_each(|(j, cell)| add_scaled(sum, cell, wt.row(j)));
        }
        product
    }

    /// ZᵀX
    pub fn zt_x(&self, z: &Matrix, x: &Matrix) -> Matrix {
        if !self.is_sparse {
            return z.transposed_times(x);
        }
        let mut product = Matrix::zeros(x.ncols(), z.ncols());
        for (z, x) in z.rows().zip(x.rows()) {
            used_cells(x).for_each(|(j, cell)| add_scaled(product.row_mut(j), cell, z));
        }
        product.transposed()
    }
}

fn used_cells(row: &[f64]) -> impl Iterator<Item = (usize, f64)> {
    row.iter().copied().enumerate().filter(|&(_, cell)| cell != 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipping_zeros_changes_no_product() {
        let x = Matrix::from_fn(
            5,
            7,
            |i, j| if (i + j) % 4 == 0 { (1 + i + 2 * j) as f64 } else { 0.0 },
        );
        let factor = |rows, cols| Matrix::from_fn(rows, cols, |i, j| (3 * i + j) as f64);
        let (z, w, products) = (factor(5, 3), factor(3, 7), Products::of(&x));
        assert!(products.is_sparse);
        assert_eq!(products.x_wt(&x, &w), x.times_transposed(&w));
        assert_eq!(products.zt_x(&z, &x), z.transposed_times(&x));
    }
}
