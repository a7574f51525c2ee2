//! Rousseeuw's silhouette: s_i = (b_i − a_i) / max(a_i, b_i), from plain, unsquared distances.

use crate::ensure;
use crate::error::Result;
use crate::numeric::simd::squared_distance;
use crate::numeric::{Indices, Matrix, Vector};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Silhouette {
    /// s_i for each point, from −1 to 1. It is 0 for a point alone in its cluster.
    pub scores: Vector,
    /// The mean of the scores.
    pub mean: f64,
    /// a_i, the mean distance to the other points of the same cluster.
    pub within: Vector,
    /// b_i, the mean distance to the points of the neighbouring cluster.
    pub between: Vector,
    /// The neighbouring cluster of each point: the other one that is nearest on average.
    pub neighbors: Indices,
}

/// Takes O(n²d) time and O(n) memory.
pub fn silhouette(data: &Matrix, labels: &[usize]) -> Result<Silhouette> {
    let counts = cluster_sizes(data.nrows(), labels)?;
    let mut result = Silhouette::default();
    let mut sums = vec![0.0; counts.len()];
    for (x, &own) in data.rows().zip(labels) {
        sums.fill(0.0);
        for (other, &k) in data.rows().zip(labels) {
            sums[k] += squared_distance(x, other).sqrt();
        }
        let a = sums[own] / (counts[own] - 1).max(1) as f64;
        let (neighbor, b) = (0..counts.len())
            .filter(|&k| k != own && counts[k] > 0)
            .map(|k| (k, sums[k] / counts[k] as f64))
            .fold((own, f64::INFINITY), |best, next| if next.1 < best.1 { next } else { best });

        // a = b covers 0 / 0, where two clusters lie on one spot.
        result.scores.push(if counts[own] == 1 || a == b { 0.0 } else { (b - a) / a.max(b) });
        result.within.push(a);
        result.between.push(b);
        result.neighbors.push(neighbor);
    }
    result.mean = result.scores.iter().sum::<f64>() / labels.len() as f64;
    Ok(result)
}

fn cluster_sizes(n: usize, labels: &[usize]) -> Result<Vec<usize>> {
    let given = labels.len();
    ensure!(given == n, ShapeMismatch, "labels must have {n} entries, one a row, but has {given}");
    let largest = labels.iter().copied().max().unwrap_or(0);
    ensure!(
        largest < n,
        BadArgument,
        "labels must be less than the number of points, {n}, but one is {largest}"
    );
    let mut counts = vec![0; largest + 1];
    labels.iter().for_each(|&k| counts[k] += 1);
    ensure!(
        counts[largest] < n,
        BadArgument,
        "the silhouette compares clusters and needs at least 2, but labels names only 1"
    );
    Ok(counts)
}
