//! Tables of distances: making them, checking them, and turning them into inner products.

use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::cell_name;
use crate::numeric::moments::column_means;

/// The classical solution costs n³, which is seconds at this size.
pub const MOST_ROWS: usize = 1000;
/// As a share of the largest, an eigenvalue or a difference this small is rounding error.
pub(super) const ROUNDING: f64 = 1e-12;

/// b_ij = −½ (δ_ij² − the mean of row i − the mean of column j + the mean of all)
pub(super) fn inner_products(delta: &Matrix) -> Matrix {
    let n = delta.nrows();
    let squares = Matrix::from_fn(n, n, |i, j| delta[(i, j)] * delta[(i, j)]);
    let means = column_means(&squares);
    let overall = means.iter().sum::<f64>() / n as f64;
    Matrix::from_fn(n, n, |i, j| -0.5 * (squares[(i, j)] - (means[i] + means[j]) + overall))
}

/// Visits each point i with its distances d_ij to the points j < i. `axes` holds one coordinate a
/// row, so that the loops run along memory, in SIMD.
pub(super) fn for_each_row(axes: &Matrix, mut visit: impl FnMut(usize, &mut [f64])) {
    let mut row = vec![0.0; axes.ncols()];
    for i in 0..axes.ncols() {
        let d = &mut row[..i];
        d.fill(0.0);
        for z in axes.rows() {
            let z_i = z[i];
            d.iter_mut().zip(z).for_each(|(d, z_j)| *d += (z_i - z_j) * (z_i - z_j));
        }
        d.iter_mut().for_each(|d| *d = d.sqrt());
        visit(i, d);
    }
}

/// The Euclidean distance between every two rows, n×n.
pub fn distances(points: &Matrix) -> Result<Matrix> {
    check_row_count(points.nrows())?;
    let n = points.nrows();
    let mut lower = Matrix::zeros(n, n);
    for_each_row(&points.transposed(), |i, d| lower.row_mut(i)[..i].copy_from_slice(d));
    Ok(Matrix::from_fn(n, n, |i, j| lower[(i.max(j), i.min(j))]))
}

pub(super) fn check_row_count(n: usize) -> Result<()> {
    ensure!(n <= MOST_ROWS, TooLarge, "MDS takes at most {MOST_ROWS} rows, but data has {n}");
    Ok(())
}

pub(super) fn check_table(delta: &Matrix) -> Result<()> {
    let (n, cols) = (delta.nrows(), delta.ncols());
    ensure!(
        n == cols,
        ShapeMismatch,
        "a table of distances must be square, but data is {n} × {cols}; for points, set input to \"points\""
    );
    for (at, &value) in delta.values().iter().enumerate() {
        let (i, j) = (at / n, at % n);
        let (cell, back) = (|| cell_name("data", at, n), delta[(j, i)]);
        ensure!(value >= 0.0, BadData, "{} is {value:?}, but no distance is negative", cell());
        ensure!(
            i != j || value == 0.0,
            BadData,
            "{} is {value:?}, but the diagonal must be 0",
            cell()
        );
        let is_symmetric = j > i || (value - back).abs() <= ROUNDING * value;
        ensure!(is_symmetric, BadData, "{} is {value:?}, but the way back is {back:?}", cell());
    }
    Ok(())
}
