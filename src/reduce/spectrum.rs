//! The eigendecomposition of a large symmetric matrix, in slices.
//!
//! `numeric::eigen` cannot be paused, and takes seconds on an image's covariance. The method is the
//! usual one: Householder reflections make the matrix tridiagonal, then implicit QL sweeps rotate
//! the off-diagonal away. Both are recorded, and played backwards on just the vectors asked for.

use crate::numeric::Matrix;
use crate::numeric::eigen::Eigen;
use crate::numeric::simd::{add_scaled, dot, dot_and_add_scaled};
use crate::numeric::svd::power_of_two_scale;
use wide::f64x2;

/// Beside entries scaled to about 1, anything less is zero. Its square does not yet underflow.
const NEGLIGIBLE: f64 = 1e-100;
/// For one eigenvalue. Two or three are usual, as convergence is cubic.
const MOST_SWEEPS: usize = 60;
/// Matrix cells visited in a slice.
const SLICE: usize = 1 << 21;
/// Vectors are found this many at a time, in SIMD lanes.
const BLOCK: usize = 8;

/// One coordinate of a block of vectors.
type Lanes = [f64x2; BLOCK / 2];

/// The (cos, sin) that turned rows j and j + 1, for each j from `first` up.
struct Sweep {
    first: usize,
    turns: Vec<(f64, f64)>,
}

pub struct Spectrum {
    /// The lower triangle. Row i is replaced by the unit normal of the reflection that cleared it.
    matrix: Matrix,
    scale: f64,
    diagonal: Vec<f64>,
    /// Entry i joins rows i and i + 1.
    beside: Vec<f64>,
    sweeps: Vec<Sweep>,
    /// The diagonal's places by falling eigenvalue, once those are known.
    order: Vec<usize>,
    wanted: usize,
    vectors: Matrix,
    /// Two passes over the m rows, to reflect and to sweep, and then the blocks of vectors.
    done: usize,
}

impl Spectrum {
    pub fn new(matrix: Matrix) -> Self {
        Spectrum::leading(matrix, usize::MAX)
    }

    /// All the eigenvalues, with vectors for only the `count` largest.
    pub fn leading(mut matrix: Matrix, count: usize) -> Self {
        let m = matrix.ncols();
        let scale = power_of_two_scale(matrix.values());
        matrix.values_mut().iter_mut().for_each(|x| *x /= scale);
        Spectrum {
            matrix,
            scale,
            diagonal: vec![0.0; m],
            beside: vec![0.0; m],
            sweeps: Vec::new(),
            order: (0..m).collect(),
            wanted: count.min(m),
            vectors: Matrix::zeros(0, m),
            done: 0,
        }
    }

    /// Does one slice, and returns the share done.
    pub fn advance(&mut self) -> f64 {
        let m = self.diagonal.len();
        let end = 2 * m + self.wanted.div_ceil(BLOCK);
        let mut work = 0;
        while work < SLICE && self.done < end {
            match self.done {
                i if i < m => self.reflect(m - 1 - i),
                i if i < 2 * m => self.isolate(i - m),
                _ => self.add_vectors(),
            }
            work += self.cost(self.done);
            self.done += 1;
        }
        let cost_up_to = |end| (0..end).map(|task| self.cost(task) as f64).sum::<f64>();
        cost_up_to(self.done) / cost_up_to(end)
    }

    /// Once `advance` has returned 1. The vectors' signs are not fixed yet.
    pub fn finish(self) -> Eigen {
        let values = self.order.iter().map(|&i| self.diagonal[i] * self.scale).collect();
        Eigen { values, vectors: self.vectors }
    }

    /// Roughly, in matrix cells visited.
    fn cost(&self, task: usize) -> usize {
        match self.diagonal.len() {
            m if task < m => (m - task) * (m - task),
            m if task < 2 * m => 50 * (2 * m - task),
            m => BLOCK * m * m,
        }
    }

    /// A ← HAH with H = I − 2vvᵀ, which clears row i left of its subdiagonal entry.
    fn reflect(&mut self, i: usize) {
        self.diagonal[i] = self.matrix[(i, i)];
        let mut v = self.matrix.row(i)[..i].to_vec();
        let Some((&last, rest)) = v.split_last() else { return };
        let rest = dot(rest, rest);
        if rest.sqrt() < NEGLIGIBLE {
            self.beside[i - 1] = last;
            return self.matrix.row_mut(i).fill(0.0);
        }
        self.beside[i - 1] = -(rest + last * last).sqrt().copysign(last);
        v[i - 1] -= self.beside[i - 1];
        let length = dot(&v, &v).sqrt();
        v.iter_mut().for_each(|v| *v /= length);
        self.matrix.row_mut(i)[..i].copy_from_slice(&v);

        // HAH = A − 2vqᵀ − 2qvᵀ, where q = Av − (vᵀAv) v.
        let mut q = vec![0.0; i];
        for (j, row) in self.matrix.rows().take(i).enumerate() {
            q[j] = dot_and_add_scaled(&row[..j], &v[..j], v[j], &mut q[..j]) + row[j] * v[j];
        }
        let along = dot(&v, &q);
        add_scaled(&mut q, -along, &v);
        for (j, row) in self.matrix.rows_mut().take(i).enumerate() {
            let (v_j, q_j) = (2.0 * v[j], 2.0 * q[j]);
            row[..=j].iter_mut().zip(&v).zip(&q).for_each(|((a, v), q)| *a -= v_j * q + q_j * v);
        }
    }

    /// Starts a block of vectors as axes, and undoes the sweeps and then the reflections on them.
    fn add_vectors(&mut self) {
        let found = self.vectors.nrows();
        if found == 0 {
            let diagonal = &self.diagonal;
            self.order.sort_by(|&a, &b| diagonal[b].total_cmp(&diagonal[a]));
        }
        let axes = &self.order[found..self.wanted.min(found + BLOCK)];
        let one_if = |lane: usize, i| if axes.get(lane) == Some(&i) { 1.0 } else { 0.0 };
        let start =
            |i| [0, 2, 4, 6].map(|lane| f64x2::from_array([one_if(lane, i), one_if(lane + 1, i)]));
        let mut block: Vec<Lanes> = (0..self.diagonal.len()).map(start).collect();

        self.sweeps.iter().rev().for_each(|sweep| undo_sweep(sweep, &mut block));
        self.matrix.rows().enumerate().for_each(|(i, row)| undo_reflection(&row[..i], &mut block));
        for lane in 0..axes.len() {
            let vector: Vec<f64> = block.iter().map(|y| y[lane / 2].to_array()[lane % 2]).collect();
            self.vectors.push_row(&vector);
        }
    }

    /// Sweeps until diagonal entry i is an eigenvalue.
    fn isolate(&mut self, i: usize) {
        for _ in 0..MOST_SWEEPS {
            let (d, m) = (&self.diagonal, self.diagonal.len());
            let splits = |&j: &usize| {
                self.beside[j].abs() <= f64::EPSILON * (d[j].abs() + d[j + 1].abs()) + NEGLIGIBLE
            };
            match (i..m - 1).find(splits).unwrap_or(m - 1) {
                last if last == i => return,
                last => self.sweep(i, last),
            }
        }
    }

    /// One QL step on rows `first` to `last`, with Wilkinson's shift.
    fn sweep(&mut self, first: usize, last: usize) {
        let (d, e) = (&mut self.diagonal, &mut self.beside);
        let slope = (d[first + 1] - d[first]) / (2.0 * e[first]);
        let shift = d[first] - e[first] / (slope + libm::hypot(slope, 1.0).copysign(slope));
        let (mut pivot, mut sin, mut cos, mut moved) = (d[last] - shift, 1.0, 1.0, 0.0);
        let mut turns = vec![(1.0, 0.0); last - first];
        for j in (first..last).rev() {
            let (bulge, kept) = (sin * e[j], cos * e[j]);
            let length = hypotenuse(bulge, pivot);
            e[j + 1] = length;
            (sin, cos) = if length > 0.0 { (bulge / length, pivot / length) } else { (0.0, 1.0) };
            let lower = d[j + 1] - moved;
            let mixed = (d[j] - lower) * sin + 2.0 * cos * kept;
            moved = sin * mixed;
            d[j + 1] = lower + moved;
            pivot = cos * mixed - kept;
            turns[j - first] = (cos, sin);
        }
        d[first] -= moved;
        (e[first], e[last]) = (pivot, 0.0);
        self.sweeps.push(Sweep { first, turns });
    }
}

/// Scaled entries cannot overflow, so `hypot`'s slow care is needed only where squares underflow.
fn hypotenuse(a: f64, b: f64) -> f64 {
    let length = (a * a + b * b).sqrt();
    if length > NEGLIGIBLE { length } else { libm::hypot(a, b) }
}

/// a·x + b·y, written out so that the lanes stay in registers.
#[inline(always)]
fn blend(a: f64, x: Lanes, b: f64, y: Lanes) -> Lanes {
    let lane = |i: usize| f64x2::splat(a) * x[i] + f64x2::splat(b) * y[i];
    [lane(0), lane(1), lane(2), lane(3)]
}

fn undo_sweep(Sweep { first, turns }: &Sweep, block: &mut [Lanes]) {
    let rows = &mut block[*first..=first + turns.len()];
    let mut carried = rows[0];
    for (j, &(cos, sin)) in turns.iter().enumerate() {
        let next = rows[j + 1];
        rows[j] = blend(cos, carried, sin, next);
        carried = blend(cos, next, -sin, carried);
    }
    rows[turns.len()] = carried;
}

/// y ← y − 2 (vᵀy) v
fn undo_reflection(v: &[f64], block: &mut [Lanes]) {
    let pairs = block.iter().zip(v);
    let along = pairs.fold([f64x2::ZERO; 4], |sum, (&y, &v)| blend(1.0, sum, v, y));
    block.iter_mut().zip(v).for_each(|(y, &v)| *y = blend(1.0, *y, -2.0 * v, along));
}
