//! NMF's two products with the data. They take most of its time, and can skip the data's zeros.

use crate::numeric::Matrix;
use crate::numeric::simd::add_scaled;

/// Skipping pays when no more than one cell in this many is used, as in digits and word counts.
const SPARSE: usize = 3;

pub struct Products {
    /// Each row's columns that are not 0, if few are.
    used: Option<Vec<Vec<u32>>>,
}

impl Products {
    pub fn of(x: &Matrix) -> Self {
        let count = x.values().iter().filter(|&&cell| cell != 0.0).count();
        let columns =
            |row: &[f64]| (0..).zip(row).filter(|(_, x)| **x != 0.0).map(|(j, _)| j).collect();
        let is_sparse = SPARSE * count <= x.values().len();
        Products { used: is_sparse.then(|| x.rows().map(columns).collect()) }
    }

    /// XWᵀ
    pub fn x_wt(&self, x: &Matrix, w: &Matrix) -> Matrix {
        let Some(used) = &self.used else { return x.times_transposed(w) };
        let (wt, mut product) = (w.transposed(), Matrix::zeros(x.nrows(), w.nrows()));
        for ((sum, x), used) in product.rows_mut().zip(x.rows()).zip(used) {
            used.iter().for_each(|&j| add_scaled(sum, x[j as usize], wt.row(j as usize)));
        }
        product
    }

    /// ZᵀX
    pub fn zt_x(&self, z: &Matrix, x: &Matrix) -> Matrix {
        let Some(used) = &self.used else { return z.transposed_times(x) };
        let mut product = Matrix::zeros(x.ncols(), z.ncols());
        for ((z, x), used) in z.rows().zip(x.rows()).zip(used) {
            used.iter().for_each(|&j| add_scaled(product.row_mut(j as usize), x[j as usize], z));
        }
        product.transposed()
    }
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
        assert!(products.used.is_some());
        assert_eq!(products.x_wt(&x, &w), x.times_transposed(&w));
        assert_eq!(products.zt_x(&z, &x), z.transposed_times(&x));
    }
}
