//! Single linkage by Prim's algorithm: its heights are the edges of a minimum spanning tree.

use super::{Link, Search};
use crate::numeric::Matrix;
use crate::numeric::simd::squared_distance;

/// Grows from the first point. Holds one number for each point, and no table.
pub struct SpanningTree {
    data: Matrix,
    newest: usize,
    /// Each point still outside, with its squared distance to the nearest point inside.
    outside: Vec<(usize, f64)>,
}

impl SpanningTree {
    pub fn new(data: Matrix) -> Self {
        let outside = (1..data.nrows()).map(|i| (i, f64::INFINITY)).collect();
        SpanningTree { data, newest: 0, outside }
    }
}

impl Search for SpanningTree {
    fn pass(&mut self) -> Option<Link> {
        let newest = self.data.row(self.newest);
        let (mut nearest, mut least) = (0, f64::INFINITY);
        for (at, (i, gap)) in self.outside.iter_mut().enumerate() {
            *gap = gap.min(squared_distance(newest, self.data.row(*i)));
            if *gap < least {
                (nearest, least) = (at, *gap);
            }
        }
        // The edge may start at an older point, but every point added since then came by an edge
        // no longer than this one, so at this height the newest point is in the same cluster.
        let points = [self.newest, self.outside.remove(nearest).0];
        self.newest = points[1];
        Some(Link { points, height: least.sqrt() })
    }
}
