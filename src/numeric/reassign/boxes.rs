//! Kanungo's filtering. The points are sorted into a tree of boxes. On the way down, a centre drops
//! out once another is nearer to the whole box, and a box with one centre left is settled at once.

use super::{Assignment, Reassign};
use crate::numeric::Matrix;
use crate::numeric::nearest::{Center, nearest_of_four};
use crate::numeric::simd::squared_distance;
use std::array::from_fn;
use std::ops::Range;

/// A box with so few points is not split.
const LEAF: usize = 64;

#[derive(Clone, Copy)]
struct Extent<const D: usize> {
    low: [f64; D],
    high: [f64; D],
}

impl<const D: usize> Extent<D> {
    fn of(points: &[[f64; D]]) -> Self {
        let alone = |&x: &[f64; D]| Extent { low: x, high: x };
        points.iter().map(alone).fold(alone(&points[0]), Extent::with)
    }

    fn with(self, other: Self) -> Self {
        Extent {
            low: from_fn(|j| if other.low[j] < self.low[j] { other.low[j] } else { self.low[j] }),
            high: from_fn(
                |j| if other.high[j] > self.high[j] { other.high[j] } else { self.high[j] },
            ),
        }
    }

    /// Whether `best` is nearer than `rival` everywhere inside, by more than rounding could undo.
    fn favors(&self, best: [f64; D], rival: [f64; D]) -> bool {
        let corner: [f64; D] =
            from_fn(|j| if rival[j] > best[j] { self.high[j] } else { self.low[j] });
        let (to_rival, to_best) =
            (squared_distance(&corner, &rival), squared_distance(&corner, &best));
        to_rival - to_best
            > 1e-12 * (to_rival + to_best + squared_distance(&self.low, &self.high)) + 1e-290
    }
}

struct Node<const D: usize> {
    extent: Extent<D>,
    places: Range<usize>,
    halves: Option<[usize; 2]>,
    /// The centre that took the whole box in the latest round.
    owner: Option<usize>,
}

pub struct Boxes<const D: usize> {
    /// In the tree's order, each with its row and its label.
    points: Vec<[f64; D]>,
    rows: Vec<usize>,
    labels: Vec<usize>,
    /// The root is last.
    nodes: Vec<Node<D>>,
    /// The centres that are left for each box on the way down, one list after another.
    candidates: Vec<(usize, [f64; D])>,
    /// Those of the leaf in hand.
    in_lanes: Vec<Center<D>>,
}

impl<const D: usize> Boxes<D> {
    /// Sorts by counting, so the tree takes linear time to build.
    pub fn new(data: &Matrix) -> Self {
        let unsorted = data.values().as_chunks::<D>().0;
        let (n, bits) = (unsorted.len(), unsorted.len().ilog2().min(18) as usize / D);
        let cells = cells_of(unsorted, bits);
        let mut starts = vec![0; (1 << (bits * D)) + 1];
        cells.iter().for_each(|&cell| starts[cell] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let (mut points, mut rows) = (vec![[0.0; D]; n], vec![0; n]);
        for (row, &cell) in cells.iter().enumerate().rev() {
            starts[cell] -= 1;
            (points[starts[cell]], rows[starts[cell]]) = (unsorted[row], row);
        }
        let (nodes, candidates, in_lanes) = Default::default();
        let labels = vec![super::UNASSIGNED; n];
        let mut boxes = Boxes { points, rows, labels, nodes, candidates, in_lanes };
        boxes.add_node(&starts);
        boxes
    }

    /// For a run of cells that holds points, given where each starts and the last ends.
    fn add_node(&mut self, starts: &[usize]) -> usize {
        let (places, middle) = (starts[0]..starts[starts.len() - 1], starts.len() / 2);
        let (first, second) = (&starts[..=middle], &starts[middle..]);
        let (extent, halves) = match starts[middle] {
            _ if places.len() <= LEAF || starts.len() == 2 => {
                (Extent::of(&self.points[places.clone()]), None)
            }
            split if split == places.start => return self.add_node(second),
            split if split == places.end => return self.add_node(first),
            _ => {
                let [a, b] = [self.add_node(first), self.add_node(second)];
                (self.nodes[a].extent.with(self.nodes[b].extent), Some([a, b]))
            }
        };
        self.nodes.push(Node { extent, places, halves, owner: None });
        self.nodes.len() - 1
    }

    fn visit(&mut self, at: usize, offered: Range<usize>, assignment: &mut Assignment) {
        let left = if offered.len() > 1 { self.filter(at, offered) } else { offered };
        let owner = (left.len() == 1).then(|| self.candidates[left.start].0);
        let node = &mut self.nodes[at];
        if std::mem::replace(&mut node.owner, owner) == owner && owner.is_some() {
            return;
        }
        match (node.halves, node.places.clone()) {
            (Some(halves), _) => {
                halves.iter().for_each(|&half| self.visit(half, left.clone(), assignment))
            }
            (None, places) => self.search(places, left, assignment),
        }
    }

    /// Lists, after the `offered` centres, those that the one nearest the box's middle does not beat.
    fn filter(&mut self, at: usize, offered: Range<usize>) -> Range<usize> {
        let extent = self.nodes[at].extent;
        let middle: [f64; D] = from_fn(|j| (extent.low[j] + extent.high[j]) / 2.0);
        let measured = self.candidates[offered.clone()]
            .iter()
            .map(|&(_, c)| (squared_distance(&middle, &c), c));
        let (_, best) =
            measured.fold((f64::INFINITY, middle), |a, b| if b.0 < a.0 { b } else { a });
        self.candidates.truncate(offered.end);
        for place in offered.clone() {
            let candidate = self.candidates[place];
            if !extent.favors(best, candidate.1) {
                self.candidates.push(candidate);
            }
        }
        offered.end..self.candidates.len()
    }

    fn search(&mut self, places: Range<usize>, left: Range<usize>, assignment: &mut Assignment) {
        self.in_lanes.clear();
        self.in_lanes
            .extend(self.candidates[left].iter().map(|&(k, center)| Center::new(k, center)));
        let (points, labels) = (&self.points[places.clone()], &mut self.labels[places.clone()]);
        let rows = &self.rows[places];
        for first in (0..points.len()).step_by(4) {
            // The last point fills any lanes that are over.
            let four = from_fn(|lane| (first + lane).min(points.len() - 1));
            let found = nearest_of_four(four.map(|at| &points[at]), &self.in_lanes);
            for (at, (label, _)) in four.into_iter().zip(found) {
                if labels[at] != label {
                    labels[at] = label;
                    assignment.set(rows[at], label);
                }
            }
        }
    }
}

impl<const D: usize> Reassign for Boxes<D> {
    fn reassign(&mut self, centers: &Matrix, assignment: &mut Assignment) {
        self.candidates = centers.values().as_chunks::<D>().0.iter().copied().enumerate().collect();
        self.visit(self.nodes.len() - 1, 0..centers.nrows(), assignment);
    }
}

/// Each point's cell in a grid of 2^`bits` a side. The coordinates' bits are interleaved (Morton's
/// order), so that halving a run of cells halves a box.
fn cells_of<const D: usize>(points: &[[f64; D]], bits: usize) -> Vec<usize> {
    let (Extent { low, high }, side) = (Extent::of(points), 1 << bits);
    let spread = |i: usize| (0..bits).map(|bit| (i >> bit & 1) << (bit * D)).sum();
    let spreads: Vec<usize> = (0..side).map(spread).collect();
    let scale = side as f64 / (0..D).map(|j| high[j] - low[j]).fold(0.0, f64::max);
    let part =
        |x: &[f64; D], j: usize| spreads[(((x[j] - low[j]) * scale) as usize).min(side - 1)] << j;
    points.iter().map(|x| (0..D).map(|j| part(x, j)).sum()).collect()
}
