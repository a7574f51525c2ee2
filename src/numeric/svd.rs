//! The singular value decomposition X = U Σ Vᵀ, by one-sided Jacobi rotations.
//!
//! XᵀX is never formed, so singular values far below √ε σ₁ keep their digits.

use super::eigen::fix_sign;
use super::matrix::check_size;
use super::simd::{add_scaled, dot};
use super::vector::negate;
use super::{Matrix, Table, Vector};
use crate::error::Result;
use serde::Serialize;
use tsify::Tsify;

/// Convergence is quadratic, and ten sweeps are usual.
const MOST_SWEEPS: usize = 60;
/// Beside entries scaled to about 1, a squared length below this is zero. Products of two such
/// lengths do not yet underflow.
const NEGLIGIBLE: f64 = 1e-140;

/// The thin form, with r = min(n, d).
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Svd {
    /// n×r, with orthonormal columns.
    pub u: Table,
    /// σ_j, largest first.
    pub singular_values: Vector,
    /// Vᵀ, r×d: one direction a row, signed like a principal component.
    pub vt: Table,
}

/// Call before [`svd`] on a matrix whose size the caller controls.
pub fn check_room(x: &Matrix) -> Result<()> {
    check_size("the SVD's working copies", 4 * x.nrows(), x.ncols())
}

pub fn svd(x: &Matrix) -> Svd {
    let (mut ut, singular_values, mut vt);
    if x.nrows() >= x.ncols() {
        (vt, singular_values, ut) = factor_rows(x.transposed());
    } else {
        (ut, singular_values, vt) = factor_rows(x.clone());
    }
    for (u, v) in ut.rows_mut().zip(vt.rows_mut()) {
        let before = v.to_vec();
        fix_sign(v);
        if *v != before {
            negate(u);
        }
    }
    Svd { u: ut.transposed().into(), singular_values, vt: vt.into() }
}

/// Rotates pairs of rows until all are orthogonal: RA = ΣQ. Returns R, Σ and Q.
fn factor_rows(mut a: Matrix) -> (Matrix, Vector, Matrix) {
    let m = a.nrows();
    let scale = power_of_two_scale(a.values());
    a.values_mut().iter_mut().for_each(|x| *x /= scale);
    let mut rotation = Matrix::from_fn(m, m, |i, j| f64::from(i == j));
    let tolerance = f64::EPSILON * (a.ncols() as f64).sqrt();
    let mut squares: Vec<f64> = a.rows().map(|row| dot(row, row)).collect();
    for _ in 0..MOST_SWEEPS {
        let mut turned = false;
        for (p, q) in (0..m).flat_map(|p| (p + 1..m).map(move |q| (p, q))) {
            let overlap = dot(a.row(p), a.row(q));
            if squares[p].min(squares[q]) > NEGLIGIBLE
                && overlap.abs() > tolerance * (squares[p] * squares[q]).sqrt()
            {
                let cot_double = (squares[q] - squares[p]) / (2.0 * overlap);
                let tan = 1.0 / (cot_double + libm::hypot(cot_double, 1.0).copysign(cot_double));
                let cos = 1.0 / (1.0 + tan * tan).sqrt();
                rotate_rows(&mut a, p, q, cos, cos * tan);
                rotate_rows(&mut rotation, p, q, cos, cos * tan);
                (squares[p], squares[q]) = (dot(a.row(p), a.row(p)), dot(a.row(q), a.row(q)));
                turned = true;
            }
        }
        if !turned {
            break;
        }
    }

    squares.iter_mut().filter(|square| **square <= NEGLIGIBLE).for_each(|square| *square = 0.0);
    let mut order: Vec<usize> = (0..m).collect();
    order.sort_by(|&p, &q| squares[q].total_cmp(&squares[p]));
    let mut basis = Basis::new(a.ncols());
    for &p in &order {
        if squares[p] > 0.0 { basis.extend(a.row(p).to_vec()) } else { basis.complete() }
    }
    let values = order.iter().map(|&p| squares[p].sqrt() * scale).collect();
    (rotation.select_rows(&order), values, basis.rows)
}

/// Orthonormal rows, added one at a time, never more than there are columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Basis {
    pub rows: Matrix,
    /// How much of each coordinate axis the rows span, from 0 to 1.
    covered: Vec<f64>,
}

impl Basis {
    pub fn new(cols: usize) -> Self {
        Basis { rows: Matrix::zeros(0, cols), covered: vec![0.0; cols] }
    }

    /// Adds a unit vector that is orthogonal to the rows already.
    pub fn push(&mut self, direction: &[f64]) {
        self.covered.iter_mut().zip(direction).for_each(|(covered, w)| *covered += w * w);
        self.rows.push_row(direction);
    }

    /// Adds the part of `vector` that is new, or any new direction if no part is.
    pub fn extend(&mut self, mut vector: Vec<f64>) {
        if self.make_orthonormal(&mut vector) { self.push(&vector) } else { self.complete() }
    }

    /// Adds a new direction, from the axis that the rows span least.
    pub fn complete(&mut self) {
        let covered = &self.covered;
        let least =
            (0..covered.len()).fold(0, |best, j| if covered[j] < covered[best] { j } else { best });
        let mut axis = vec![0.0; covered.len()];
        axis[least] = 1.0;
        if covered[least] > 0.0 {
            self.make_orthonormal(&mut axis);
        }
        self.push(&axis);
    }

    /// Gram and Schmidt's subtraction, repeated once if much cancelled. False if nothing is left.
    pub fn make_orthonormal(&self, vector: &mut [f64]) -> bool {
        normalize(vector);
        (0..2).any(|_| {
            self.rows.rows().for_each(|row| add_scaled(vector, -dot(row, vector), row));
            normalize(vector) > 0.5
        })
    }
}

/// Scales to unit length, and returns the old length. Leaves a zero vector alone.
pub fn normalize(vector: &mut [f64]) -> f64 {
    let scale = power_of_two_scale(vector);
    vector.iter_mut().for_each(|x| *x /= scale);
    let length = dot(vector, vector).sqrt();
    if length > 0.0 {
        vector.iter_mut().for_each(|x| *x /= length);
    }
    length * scale
}

/// A power of two near the largest magnitude. Dividing by it is exact, and keeps squares in range.
pub fn power_of_two_scale(values: &[f64]) -> f64 {
    let largest = values.iter().fold(f64::MIN_POSITIVE, |largest, x| largest.max(x.abs()));
    f64::from_bits(largest.to_bits() >> 52 << 52)
}

/// (p, q) ← (p cos − q sin, p sin + q cos), for rows p < q.
pub fn rotate_rows(matrix: &mut Matrix, p: usize, q: usize, cos: f64, sin: f64) {
    let cols = matrix.ncols();
    let (above, below) = matrix.values_mut().split_at_mut(q * cols);
    for (x, y) in above[p * cols..][..cols].iter_mut().zip(&mut below[..cols]) {
        (*x, *y) = (cos * *x - sin * *y, sin * *x + cos * *y);
    }
}
