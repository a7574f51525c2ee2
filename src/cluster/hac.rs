//! Hierarchical agglomerative clustering: start with every point alone, and keep merging the two
//! nearest clusters.
//!
//! Searching the whole table before each merge would take O(n³) time. [`spanning`] and [`chain`]
//! find the same merges in O(n²), but out of order; sorted by height, they are told one a step.

mod chain;
pub mod inspect;
pub mod linkage;
mod means;
mod spanning;
pub mod tree;

pub use linkage::Linkage;
pub use tree::Tree;

use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::check_size;
use crate::step::{Algorithm, Step, Stop};
use chain::{Chain, DistanceTable};
use means::Means;
use serde::{Deserialize, Serialize};
use spanning::SpanningTree;
use tree::Link;
use tsify::Tsify;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct HacOptions {
    pub linkage: Linkage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum HacPhase {
    Start,
    Merge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct HacState {
    pub phase: HacPhase,
    /// One row for each merge so far: the two clusters, the height, and the new cluster's size.
    /// Points are clusters 0 to n − 1, and row t makes cluster n + t.
    pub merges: Matrix,
}

/// A way to find the n − 1 merges, in any order, that can pause.
trait Search {
    /// Makes about one pass over the points, which may find one more merge.
    fn pass(&mut self) -> Option<Link>;

    /// The share of the work that is behind it, when that share of the merges has been found.
    fn progress(&self, found: f64) -> f64 {
        found
    }
}

pub struct Hac {
    n: usize,
    passes_per_slice: usize,
    /// Dropped when the tree is complete, and its memory with it.
    search: Option<Box<dyn Search>>,
    links: Vec<Link>,
    tree: Tree,
}

impl Hac {
    const CELLS_PER_SLICE: usize = 1 << 19;

    pub fn new(data: Matrix, options: HacOptions) -> Result<Self> {
        let n = data.nrows();
        check_size("the merges", n - 1, 4)?;
        let passes_per_slice = Self::CELLS_PER_SLICE.div_ceil(data.values().len());
        let search: Box<dyn Search> = match options.linkage {
            Linkage::Single => Box::new(SpanningTree::new(data)),
            Linkage::Ward => Box::new(Chain::new(n, Means::new(data))),
            linkage => Box::new(Chain::new(n, DistanceTable::new(data, linkage)?)),
        };
        let (search, links, tree) = (Some(search), Vec::new(), Tree::default());
        Ok(Hac { n, passes_per_slice, search, links, tree })
    }

    /// All n − 1 merges, once the run has finished.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    fn stop_after(&self, merges: usize) -> Option<Stop> {
        (merges == self.n - 1).then_some(Stop::Converged)
    }
}

impl Algorithm for Hac {
    type State = HacState;

    fn start(&mut self) -> Step<HacState> {
        let state = HacState { phase: HacPhase::Start, merges: Matrix::zeros(0, 4) };
        Step { stop: self.stop_after(0), ..Step::start(state) }
    }

    fn next(&mut self, step: &mut Step<HacState>) {
        while self.prepare() < 1.0 {}
        let merge = self.tree.merges()[step.index - 1];
        step.merges.push_row(&merge.as_row());
        step.phase = HacPhase::Merge;
        step.stop = self.stop_after(step.index);
    }

    fn state_size(&self) -> usize {
        4 * self.n
    }

    fn prepare(&mut self) -> f64 {
        let Some(search) = &mut self.search else { return 1.0 };
        for _ in 0..self.passes_per_slice {
            if self.links.len() == self.n - 1 {
                self.tree = Tree::from_links(std::mem::take(&mut self.links));
                self.search = None;
                return 1.0;
            }
            self.links.extend(search.pass());
        }
        search.progress(self.links.len() as f64 / self.n as f64)
    }
}
