//! The eigendecomposition of a symmetric matrix, in the course's order and sign.

use super::vector::negate;
use super::{Matrix, Vector};
use nalgebra::DMatrix;

#[derive(Clone, Debug, PartialEq)]
pub struct Eigen {
    /// Largest first.
    pub values: Vector,
    /// One unit vector a row.
    pub vectors: Matrix,
}

/// `matrix` must be square, symmetric and finite: nalgebra passes NaN through.
pub fn symmetric_eigen(matrix: &Matrix) -> Eigen {
    let d = matrix.ncols();
    // Entries this far below rounding change nothing, but their squares can underflow into NaN.
    let negligible = 1e-60 * matrix.values().iter().fold(0.0, |most: f64, x| most.max(x.abs()));
    let entries = matrix.values().iter().map(|&x| if x.abs() < negligible { 0.0 } else { x });
    let found = DMatrix::from_vec(d, d, entries.collect()).symmetric_eigen();
    let mut order: Vec<usize> = (0..d).collect();
    order.sort_by(|&a, &b| found.eigenvalues[b].total_cmp(&found.eigenvalues[a]));
    let mut vectors = Matrix::from_fn(d, d, |i, j| found.eigenvectors[(j, order[i])]);
    vectors.rows_mut().for_each(fix_sign);
    Eigen { values: order.iter().map(|&i| found.eigenvalues[i]).collect(), vectors }
}

/// Makes the first entry of the largest magnitude positive. Entries within a relative 1e-9 count
/// as equally large, because standardised 2D data always ties and rounding must not decide.
pub fn fix_sign(direction: &mut [f64]) {
    let largest = direction.iter().fold(0.0, |largest: f64, x| largest.max(x.abs()));
    let leading = direction.iter().find(|x| x.abs() >= largest * (1.0 - 1e-9));
    if leading.is_some_and(|&x| x < 0.0) {
        negate(direction);
    }
}
