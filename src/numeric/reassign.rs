//! Nearest centres round after round, without measuring every point against every centre.

mod bounds;
mod boxes;

use super::Matrix;
use bounds::Bounds;
use boxes::Boxes;

/// A point that has changed cluster.
pub struct Move {
    pub row: usize,
    pub from: usize,
}

/// Each point's cluster, and the latest round's changes. A point's first label is no move.
pub struct Assignment {
    pub labels: Vec<usize>,
    pub moves: Vec<Move>,
}

const UNASSIGNED: usize = usize::MAX;

impl Assignment {
    pub fn new(n: usize) -> Self {
        Assignment { labels: vec![UNASSIGNED; n], moves: Vec::new() }
    }

    #[inline]
    fn set(&mut self, row: usize, label: usize) {
        let from = std::mem::replace(&mut self.labels[row], label);
        if from != label && from != UNASSIGNED {
            self.moves.push(Move { row, from });
        }
    }
}

pub trait Reassign {
    /// Gives the points the labels that `nearest_centers` would, and adds the moves.
    fn reassign(&mut self, centers: &Matrix, assignment: &mut Assignment);
}

/// Boxes rule out centres for many points at once, but only in few dimensions.
pub fn reassigner<'a>(data: &'a Matrix, centers: &Matrix) -> Box<dyn Reassign + 'a> {
    match data.ncols() {
        2 => Box::new(Boxes::<2>::new(data)),
        3 => Box::new(Boxes::<3>::new(data)),
        _ => Box::new(Bounds::new(data, centers)),
    }
}
