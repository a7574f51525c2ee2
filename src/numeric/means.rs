//! The mean of each cluster.
//!
//! Both ways sum offsets from a cluster's first point, so that equal points have an exact mean, and
//! they agree to the bit. An empty cluster has no mean, and keeps its centre.

use super::Matrix;
use super::reassign::Move;
use super::simd::{add_scaled, with_width};

pub fn move_to_means(centers: &mut Matrix, data: &Matrix, labels: &[usize]) {
    with_width!(data.ncols(), |d| move_to_means_of_width(centers, data, labels, d));
}

#[inline(always)]
fn move_to_means_of_width(centers: &mut Matrix, data: &Matrix, labels: &[usize], d: usize) {
    let mut counts = vec![0usize; centers.nrows()];
    let mut sums = vec![0.0; centers.values().len()];
    let centers = centers.values_mut();
    for (x, &k) in data.values().chunks_exact(d).zip(labels) {
        let first = &mut centers[k * d..][..d];
        if counts[k] == 0 {
            first.copy_from_slice(x);
        }
        counts[k] += 1;
        for ((sum, x), first) in sums[k * d..][..d].iter_mut().zip(x).zip(first) {
            *sum += x - *first;
        }
    }
    for (at, center) in centers.iter_mut().enumerate().filter(|(at, _)| counts[at / d] > 0) {
        *center += sums[at] / counts[at / d] as f64;
    }
}

/// Each cluster's sum, for data such as pixels. Sums of whole numbers are exact in any order, so
/// only the points that move need be visited.
pub struct WholeSums {
    sums: Matrix,
    counts: Vec<usize>,
}

impl WholeSums {
    /// `None` unless every value is a whole number, and small enough for any sum to be exact.
    pub fn new(data: &Matrix, labels: &[usize], k: usize) -> Option<Self> {
        let largest = (1u64 << 51) as f64 / data.nrows() as f64;
        let is_whole = |all: bool, &x: &f64| all & (x.trunc() == x) & (x.abs() <= largest);
        let mut found = WholeSums { sums: Matrix::zeros(k, data.ncols()), counts: vec![0; k] };
        with_width!(data.ncols(), |d| {
            for (x, &label) in data.values().chunks_exact(d).zip(labels) {
                x.iter().fold(true, is_whole).then_some(())?;
                found.add(label, 1, x);
            }
        });
        Some(found)
    }

    pub fn follow(&mut self, data: &Matrix, labels: &[usize], moves: &[Move]) {
        with_width!(data.ncols(), |d| {
            for &Move { row, from } in moves {
                let x = &data.values()[row * d..][..d];
                self.add(from, -1, x);
                self.add(labels[row], 1, x);
            }
        });
    }

    pub fn move_to_means(&self, centers: &mut Matrix, data: &Matrix, labels: &[usize]) {
        let mut waiting = self.counts.clone();
        let mut left = waiting.iter().filter(|&&count| count > 0).count();
        for (row, &k) in labels.iter().enumerate() {
            if waiting[k] == 0 {
                continue;
            }
            let n_k = std::mem::take(&mut waiting[k]) as f64;
            let cells = centers.row_mut(k).iter_mut().zip(data.row(row)).zip(self.sums.row(k));
            cells.for_each(|((center, first), sum)| *center = first + (sum - n_k * first) / n_k);
            left -= 1;
            if left == 0 {
                break;
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, label: usize, times: isize, x: &[f64]) {
        add_scaled(&mut self.sums.values_mut()[label * x.len()..][..x.len()], times as f64, x);
        self.counts[label] = self.counts[label].wrapping_add_signed(times);
    }
}
