//! The nearest-neighbour chain, for complete, average and Ward linkage.
//!
//! Walk from a cluster to its nearest, and on to that one's nearest, until two are each other's
//! nearest. They can merge at once: under these linkages no other merge brings anything nearer to
//! them. The rest of the chain stays valid, so there are at most 3n walks of O(n) each.

use super::linkage::{Linkage, distance};
use super::{Link, Search};
use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::MOST_CELLS;

/// The distances between clusters, each of which goes by the row number of its last point.
pub trait Distances {
    fn between(&self, a: usize, b: usize) -> f64;

    /// Of `clusters` other than `tip`, the first that is nearest to it, if that is nearer than `best`.
    fn nearest(&self, tip: usize, clusters: &[usize], best: (usize, f64)) -> (usize, f64) {
        nearest_of(self, tip, clusters, best)
    }

    /// From now on `b` stands for A ∪ B. `others` are the remaining clusters.
    fn merge(&mut self, a: usize, b: usize, others: &mut dyn Iterator<Item = usize>);

    /// Does one pass of whatever must come before the first distance is asked for.
    fn set_up(&mut self) {}

    fn share_set_up(&self) -> Option<f64> {
        None
    }
}

pub fn nearest_of<D: Distances + ?Sized>(
    distances: &D,
    tip: usize,
    clusters: &[usize],
    best: (usize, f64),
) -> (usize, f64) {
    let others = clusters.iter().filter(|&&other| other != tip);
    let measured = others.map(|&other| (other, distances.between(tip, other)));
    measured.fold(best, |best, next| if next.1 < best.1 { next } else { best })
}

pub struct Chain<D> {
    distances: D,
    /// The clusters that are left, in order.
    clusters: Vec<usize>,
    chain: Vec<usize>,
    /// The height at which each cluster formed.
    heights: Vec<f64>,
}

impl<D: Distances> Chain<D> {
    pub fn new(n: usize, distances: D) -> Self {
        Chain { distances, clusters: (0..n).collect(), chain: Vec::new(), heights: vec![0.0; n] }
    }

    /// Ties go to the cluster that the chain came from, or it could walk in circles.
    fn nearest(&self, tip: usize, previous: Option<usize>) -> (usize, f64) {
        let measured = |other| (other, self.distances.between(tip, other));
        let first = previous.map_or((tip, f64::INFINITY), measured);
        self.distances.nearest(tip, &self.clusters, first)
    }

    fn merge(&mut self, a: usize, b: usize, distance: f64) -> Link {
        // Rounding can bend the rule above by a last digit. Then a cluster may be in the chain
        // twice, and a merge may come out lower than one of its own parts.
        let first_visit = self.chain.iter().position(|&cluster| cluster == a || cluster == b);
        self.chain.truncate(first_visit.unwrap_or(0));
        self.heights[b] = distance.max(self.heights[a]).max(self.heights[b]);

        self.clusters.retain(|&cluster| cluster != a);
        self.distances.merge(a, b, &mut self.clusters.iter().copied().filter(|&other| other != b));
        Link { points: [a, b], height: self.heights[b] }
    }
}

impl<D: Distances> Search for Chain<D> {
    fn pass(&mut self) -> Option<Link> {
        if self.distances.share_set_up().is_some_and(|share| share < 1.0) {
            self.distances.set_up();
            return None;
        }
        if self.chain.is_empty() {
            self.chain.push(self.clusters[0]);
        }
        let mut back = self.chain.iter().rev().copied();
        let (tip, previous) = (back.next()?, back.next());
        let (nearest, distance) = self.nearest(tip, previous);
        if Some(nearest) == previous {
            return Some(self.merge(tip.min(nearest), tip.max(nearest), distance));
        }
        self.chain.push(nearest);
        None
    }

    fn progress(&self, found: f64) -> f64 {
        self.distances.share_set_up().map_or(found, |share| (share + found) / 2.0)
    }
}

/// The lower triangle of the distance table, kept up to date by Lance and Williams' formula.
pub struct DistanceTable {
    data: Matrix,
    linkage: Linkage,
    sizes: Vec<f64>,
    cells: Vec<f64>,
    rows_filled: usize,
}

impl DistanceTable {
    /// The largest n for which n (n − 1) / 2 cells are allowed.
    const MOST_POINTS: usize = (8 * MOST_CELLS + 1).isqrt().div_ceil(2);

    pub fn new(data: Matrix, linkage: Linkage) -> Result<Self> {
        let (n, most) = (data.nrows(), Self::MOST_POINTS);
        ensure!(
            n <= most,
            TooLarge,
            "complete and average linkage keep a table of all distances, which limits them to \
             {most} points, but there are {n}; single and ward linkage need no table"
        );
        Ok(DistanceTable { data, linkage, sizes: vec![1.0; n], cells: Vec::new(), rows_filled: 1 })
    }

    fn cell(a: usize, b: usize) -> usize {
        let (row, column) = (a.max(b), a.min(b));
        row * (row - 1) / 2 + column
    }
}

impl Distances for DistanceTable {
    fn between(&self, a: usize, b: usize) -> f64 {
        self.cells[Self::cell(a, b)]
    }

    fn merge(&mut self, a: usize, b: usize, others: &mut dyn Iterator<Item = usize>) {
        let (n_a, n_b) = (self.sizes[a], self.sizes[b]);
        for c in others {
            let (d_ac, d_bc) = (self.between(a, c), self.between(b, c));
            self.cells[Self::cell(b, c)] = match self.linkage {
                Linkage::Average => (n_a * d_ac + n_b * d_bc) / (n_a + n_b),
                _ => d_ac.max(d_bc),
            };
        }
        self.sizes[b] += n_a;
    }

    fn set_up(&mut self) {
        let (n, i) = (self.data.nrows(), self.rows_filled);
        self.cells.reserve_exact(n * (n - 1) / 2 - self.cells.len());
        self.cells.extend(self.data.rows().take(i).map(|x| distance(x, self.data.row(i))));
        self.rows_filled += 1;
    }

    fn share_set_up(&self) -> Option<f64> {
        Some(self.rows_filled as f64 / self.data.nrows() as f64)
    }
}
