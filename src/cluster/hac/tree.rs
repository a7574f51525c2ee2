//! The finished tree: its merges in order, its cuts, and the order of its leaves.

use crate::ensure;
use crate::error::Result;
use crate::numeric::Indices;

/// A merge as a search finds it: one point from each side.
pub(super) struct Link {
    pub points: [usize; 2],
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merge {
    /// The lower number first. Points are clusters 0 to n − 1, and merge t makes cluster n + t.
    pub clusters: [usize; 2],
    pub height: f64,
    pub size: usize,
}

impl Merge {
    pub fn as_row(&self) -> [f64; 4] {
        [self.clusters[0] as f64, self.clusters[1] as f64, self.height, self.size as f64]
    }
}

/// The default is the tree of one point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    merges: Vec<Merge>,
}

impl Tree {
    pub(super) fn from_links(mut links: Vec<Link>) -> Self {
        // A stable sort: among equal heights, a cluster must form before it merges again.
        links.sort_by(|a, b| a.height.total_cmp(&b.height));
        let n = links.len() + 1;
        let mut merged_into: Vec<usize> = (0..2 * n - 1).collect();
        let mut tree = Tree { merges: Vec::with_capacity(n - 1) };
        for (t, Link { points, height }) in links.into_iter().enumerate() {
            let [a, b] = points.map(|point| current_cluster(&mut merged_into, point));
            let size_of = |c: usize| if c < n { 1 } else { tree.merges[c - n].size };
            let size = size_of(a) + size_of(b);
            tree.merges.push(Merge { clusters: [a.min(b), a.max(b)], height, size });
            (merged_into[a], merged_into[b]) = (n + t, n + t);
        }
        tree
    }

    /// From the lowest to the highest.
    pub fn merges(&self) -> &[Merge] {
        &self.merges
    }

    fn n(&self) -> usize {
        self.merges.len() + 1
    }

    /// The labels when k clusters are left, numbered by their first row.
    ///
    /// Counts merges instead of comparing heights, so that tied heights still give exactly k.
    pub fn cut(&self, k: usize) -> Result<Indices> {
        let n = self.n();
        ensure!(
            (1..=n).contains(&k),
            BadArgument,
            "k must be from 1 to {n}, the number of points, but is {k}"
        );
        let (mut labels, mut seen) = (vec![None; 2 * n - 1], 0);
        let label = |cluster: usize| {
            *labels[cluster].get_or_insert_with(|| {
                seen += 1;
                seen - 1
            })
        };
        Ok(self.clusters_after(n - k).into_iter().map(label).collect())
    }

    /// The number of the cluster that holds each point, after the first `count` merges.
    pub fn clusters_after(&self, count: usize) -> Vec<usize> {
        let n = self.n();
        let mut holder: Vec<usize> = (0..n + count).collect();
        for (t, merge) in self.merges[..count].iter().enumerate().rev() {
            merge.clusters.iter().for_each(|&part| holder[part] = holder[n + t]);
        }
        holder.truncate(n);
        holder
    }

    /// The points from left to right, in a drawing where no branches cross. Each merge has its
    /// lower-numbered cluster on the left, unless `flip(t)` says otherwise of merge t.
    pub fn leaves(&self, flip: impl Fn(usize) -> bool) -> Indices {
        let n = self.n();
        let (mut leaves, mut pending) = (Vec::with_capacity(n), vec![2 * n - 2]);
        while let Some(cluster) = pending.pop() {
            match cluster.checked_sub(n) {
                None => leaves.push(cluster),
                Some(t) => {
                    let [a, b] = self.merges[t].clusters;
                    pending.extend(if flip(t) { [a, b] } else { [b, a] });
                }
            }
        }
        leaves.into()
    }
}

/// Follows `merged_into` to its end, halving the path for next time.
fn current_cluster(merged_into: &mut [usize], mut cluster: usize) -> usize {
    while merged_into[cluster] != cluster {
        merged_into[cluster] = merged_into[merged_into[cluster]];
        cluster = merged_into[cluster];
    }
    cluster
}
