//! What someone clustering by hand would have on paper between two merges.

use super::linkage::{Linkage, distance, pairs};
use super::{Hac, HacOptions, Tree};
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::column_means;
use crate::numeric::{Indices, Matrix, Vector};
use crate::step::Run;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tsify::Tsify;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct InspectTreeOptions {
    pub linkage: Linkage,
    /// How many merges have been made. More than n − 1 means all.
    pub step: usize,
    /// The merges whose two branches are drawn the other way round.
    pub flipped: Vec<usize>,
    /// Limits the table to this many clusters, around the two that merge next.
    pub most_rows: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TreeInspection {
    /// All n − 1 merges, made or not.
    pub merges: Matrix,
    /// The points from left to right.
    pub leaves: Indices,
    /// The distance from each leaf to the next.
    pub gaps: Vector,
    /// The number of the cluster that now holds each point.
    pub holders: Indices,
    /// The current clusters that are in the table, from left to right.
    pub clusters: Indices,
    /// D(A, B) between those.
    pub table: Matrix,
    /// Two rows for each merge, the ends of what it measures: two points, or else the two means.
    pub spans: Matrix,
}

pub fn inspect_tree(data: &Matrix, options: &InspectTreeOptions) -> Result<TreeInspection> {
    let (n, linkage) = (data.nrows(), options.linkage);
    let step = options.step.min(n - 1);
    let rows = options.most_rows.unwrap_or(n).clamp(1, n - step);
    check_size("the distance table", rows, rows)?;
    let mut run = Run::new(Hac::new(data.clone(), HacOptions { linkage })?);
    let (hac, last) = run.finish();
    let tree = hac.tree();

    let leaves = tree.leaves(|t| options.flipped.contains(&t));
    let places = places_among(&leaves, tree);
    let points_of = |cluster: usize| data.select_rows(&leaves[places[cluster].clone()]);
    let holders = tree.clusters_after(step);
    let mut clusters: Vec<usize> = leaves.iter().map(|&i| holders[i]).collect();
    clusters.dedup();

    let is_next = |cluster| tree.merges().get(step).is_some_and(|m| m.clusters.contains(cluster));
    let middle = clusters.iter().rposition(is_next).unwrap_or(0);
    let clusters = &clusters[middle.saturating_sub(rows / 2).min(n - step - rows)..][..rows];
    let points: Vec<Matrix> = clusters.iter().map(|&cluster| points_of(cluster)).collect();
    let between = |a, b| if a == b { 0.0 } else { linkage.between(&points[a], &points[b]) };
    let sides = tree.merges().iter().map(|merge| merge.clusters.map(points_of));
    Ok(TreeInspection {
        merges: last.merges.clone(),
        gaps: leaves
            .windows(2)
            .map(|pair| distance(data.row(pair[0]), data.row(pair[1])))
            .collect(),
        holders: holders.into(),
        clusters: clusters.to_vec().into(),
        table: Matrix::from_fn(rows, rows, between),
        spans: Matrix::new(sides.flat_map(|[a, b]| span(linkage, &a, &b)).collect(), data.ncols()),
        leaves,
    })
}

/// Branches never cross, so each cluster is one stretch of the leaves.
fn places_among(leaves: &[usize], tree: &Tree) -> Vec<Range<usize>> {
    let mut places = vec![0..0; leaves.len()];
    leaves.iter().enumerate().for_each(|(at, &i)| places[i] = at..at + 1);
    for merge in tree.merges() {
        let [a, b] = merge.clusters.map(|cluster| places[cluster].start);
        places.push(a.min(b)..a.min(b) + merge.size);
    }
    places
}

fn span(linkage: Linkage, a: &Matrix, b: &Matrix) -> Vec<f64> {
    let height = linkage.between(a, b);
    let is_one_pair = matches!(linkage, Linkage::Single | Linkage::Complete);
    match pairs(a, b).find(|(x, y)| is_one_pair && distance(x, y) == height) {
        Some((x, y)) => [x, y].concat(),
        None => [column_means(a).0, column_means(b).0].concat(),
    }
}
