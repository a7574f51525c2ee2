use crate::cluster::hac::inspect::{self, InspectTreeOptions, TreeInspection};
use crate::cluster::hac::{self, HacOptions, HacState};
use crate::numeric::{Indices, Matrix};

algorithm! {
    /// Hierarchical agglomerative clustering, one merge a step.
    Hac(data: Matrix; options: HacOptions) -> HacState = hac::Hac;

    /// The labels when k clusters are left, numbered by their first row.
    fn cut(run, k: usize) -> Indices { run.finish().0.tree().cut(k) }

    /// The rows from left to right in the dendrogram.
    fn leaves(run) -> Indices { Ok(run.finish().0.tree().leaves(|_| false)) }
}

function! {
    /// The whole tree, with the clusters and their distance table after some of its merges.
    inspectTree(data: Matrix; options: InspectTreeOptions) -> TreeInspection {
        inspect::inspect_tree(&data, &options)
    }
}
