//! Comparing a result with a reference, when the method leaves rotation, order or sign free.

use super::cross_covariance;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::centered;
use crate::numeric::moments::{StandardizeOptions, standardize};
use crate::numeric::svd::{Svd, svd};

/// UVᵀ, the orthogonal matrix nearest to a square M = UΣVᵀ. It equals (MMᵀ)^(−1/2) M.
pub fn nearest_orthogonal(matrix: &Matrix) -> Matrix {
    let Svd { u, vt, .. } = svd(matrix);
    u.0.times(&vt.0)
}

/// The points centred, then turned or mirrored to lie as close to `target` as they can.
pub fn align(points: &Matrix, target: &Matrix) -> Result<Matrix> {
    target.check_rows("target", points.nrows())?;
    target.check_cols("target", points.ncols())?;
    check_size("the rotation and its copies", 6 * points.ncols(), points.ncols())?;
    let points = centered(points);
    Ok(points.times(&nearest_orthogonal(&cross_covariance(&points, &centered(target)))))
}

/// The correlation of each column of `a` with each column of `b`; 0 for a constant column.
pub fn correlations(a: &Matrix, b: &Matrix) -> Result<Matrix> {
    b.check_rows("b", a.nrows())?;
    check_size("the correlations", a.ncols(), b.ncols())?;
    let standard = |data| standardize(data, &StandardizeOptions::default());
    let mut found = cross_covariance(&standard(a)?.data.0, &standard(b)?.data.0);
    found.values_mut().iter_mut().for_each(|rho| *rho = rho.clamp(-1.0, 1.0));
    Ok(found)
}
