//! Turning the factors changes neither WᵀW nor the likelihood, so a convention must pick one W.

use crate::numeric::Matrix;
use crate::numeric::eigen::{fix_sign, symmetric_eigen};
use crate::numeric::simd::dot;
use crate::numeric::svd::rotate_rows;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    /// Rows that are orthogonal when each column is measured against its noise.
    #[default]
    Principal,
    /// Each column loads on as few factors as it can.
    Varimax,
}

/// Makes W Ψ⁻¹ Wᵀ diagonal, with its largest entry first.
pub fn principal(w: &Matrix, noise: &[f64]) -> Matrix {
    let (k, d) = (w.nrows(), w.ncols());
    let scaled = Matrix::from_fn(k, d, |a, j| w[(a, j)] / noise[j].sqrt());
    let overlaps = Matrix::from_fn(k, k, |a, b| dot(scaled.row(a), scaled.row(b)));
    let mut turned = symmetric_eigen(&overlaps).vectors.times(w);
    turned.rows_mut().for_each(fix_sign);
    turned
}

/// Kaiser's varimax: scales the columns of W to length 1, then turns pairs of rows until the
/// squares within the rows vary as much as they can. The longest row comes first.
pub fn varimax(w: &Matrix) -> Matrix {
    let (k, d) = (w.nrows(), w.ncols());
    let lengths: Vec<f64> =
        (0..d).map(|j| w.column(j).map(|x| x * x).sum::<f64>().sqrt()).collect();
    let unit = |a, j: usize| if lengths[j] > 0.0 { w[(a, j)] / lengths[j] } else { 0.0 };
    let mut u = Matrix::from_fn(k, d, unit);
    for _ in 0..100 {
        let pairs = (0..k).flat_map(|a| (0..a).map(move |b| (a, b)));
        if pairs.map(|(a, b)| turn_pair(&mut u, a, b).abs()).sum::<f64>() < 1e-10 {
            break;
        }
    }
    let mut turned = Matrix::from_fn(k, d, |a, j| u[(a, j)] * lengths[j]);
    turned.rows_mut().for_each(fix_sign);
    let size = |a: usize| dot(turned.row(a), turned.row(a));
    let mut order: Vec<usize> = (0..k).collect();
    order.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
    turned.select_rows(&order)
}

/// With c_j = (u_aj + i u_bj)², the best angle is a quarter of the argument of Σ c² − (Σ c)² / d.
fn turn_pair(u: &mut Matrix, a: usize, b: usize) -> f64 {
    let d = u.ncols() as f64;
    let square = |[x, y]: [f64; 2]| [x * x - y * y, 2.0 * x * y];
    let (mut sum, mut squares) = ([0.0; 2], [0.0; 2]);
    for (&x, &y) in u.row(a).iter().zip(u.row(b)) {
        let c = square([x, y]);
        sum = [sum[0] + c[0], sum[1] + c[1]];
        squares = [squares[0] + square(c)[0], squares[1] + square(c)[1]];
    }
    let angle = libm::atan2(squares[1] - square(sum)[1] / d, squares[0] - square(sum)[0] / d) / 4.0;
    rotate_rows(u, b, a, libm::cos(angle), libm::sin(angle));
    angle
}
