//! Ward's distance needs only each cluster's size and mean, so it needs no table.

use super::chain::{Distances, nearest_of};
use super::linkage::ward;
use crate::numeric::Matrix;
use wide::f64x2;

/// Clusters are ruled out this many at a time.
const GROUP: usize = 8;

pub struct Means {
    means: Matrix,
    sizes: Vec<f64>,
    /// The clusters that are left, in order, and their means again, feature by feature.
    left: Vec<usize>,
    features: Vec<Vec<f64>>,
}

impl Means {
    /// Slides each column until it touches 0: far from the origin, a mean has few digits to spare.
    pub fn new(mut data: Matrix) -> Self {
        for j in 0..data.ncols() {
            let low = data.column(j).fold(f64::INFINITY, f64::min);
            let high = data.column(j).fold(f64::NEG_INFINITY, f64::max);
            let nearest_to_zero = low.max(0.0).min(high);
            data.rows_mut().for_each(|x| x[j] -= nearest_to_zero);
        }
        Means {
            sizes: vec![1.0; data.nrows()],
            left: (0..data.nrows()).collect(),
            features: (0..data.ncols()).map(|j| data.column(j).collect()).collect(),
            means: data,
        }
    }

    /// Whether any mean of the group that starts at `first` is within this squared distance.
    fn is_any_within(&self, first: usize, mean: &[f64], reach: f64) -> bool {
        let [mut a, mut b, mut c, mut d] = [f64x2::ZERO; GROUP / 2];
        for (feature, &x) in self.features.iter().zip(mean) {
            let group = &feature[first..first + GROUP];
            let square = |at: usize| {
                let gap = f64x2::from_array([group[at], group[at + 1]]) - f64x2::splat(x);
                gap * gap
            };
            (a, b, c, d) = (a + square(0), b + square(2), c + square(4), d + square(6));
        }
        a.fast_min(b).fast_min(c.fast_min(d)).simd_le(f64x2::splat(reach)).any()
    }
}

impl Distances for Means {
    fn between(&self, a: usize, b: usize) -> f64 {
        ward(self.sizes[a], self.means.row(a), self.sizes[b], self.means.row(b))
    }

    /// A single point has the least Ward distance for its position, which rules out most clusters
    /// without a division or a root. The rest are measured as usual.
    fn nearest(&self, tip: usize, _: &[usize], mut best: (usize, f64)) -> (usize, f64) {
        let (size, mean) = (self.sizes[tip], self.means.row(tip));
        // With room for rounding and underflow.
        let widest = (size + 1.0) / (2.0 * size) * (1.0 + 1e-7);
        let (groups, rest) = self.left.as_chunks::<GROUP>();
        for (at, group) in groups.iter().enumerate() {
            if self.is_any_within(at * GROUP, mean, best.1 * best.1 * widest + 1e-300) {
                best = nearest_of(self, tip, group, best);
            }
        }
        nearest_of(self, tip, rest, best)
    }

    fn merge(&mut self, a: usize, b: usize, _: &mut dyn Iterator<Item = usize>) {
        self.sizes[b] += self.sizes[a];
        let share_of_a = self.sizes[a] / self.sizes[b];
        let [place_a, place_b] = [a, b].map(|cluster| self.left.partition_point(|&c| c < cluster));
        for (j, feature) in self.features.iter_mut().enumerate() {
            self.means[(b, j)] += share_of_a * (self.means[(a, j)] - self.means[(b, j)]);
            feature[place_b] = self.means[(b, j)];
            feature.remove(place_a);
        }
        self.left.remove(place_a);
    }
}
