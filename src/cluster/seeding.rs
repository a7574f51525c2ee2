//! Ways to choose K starting centres.

use super::kmeans_plus_plus::{KMeansPlusPlusState, shrink_distances};
use crate::ensure;
use crate::error::Result;
use crate::numeric::simd::squared_distance;
use crate::numeric::vector::argmax;
use crate::numeric::{Matrix, Random};
use crate::options::check_at_least;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Seeding {
    #[default]
    #[serde(rename = "kmeans++")]
    KMeansPlusPlus,
    /// Distinct data points, drawn uniformly.
    Samples,
    /// Anywhere in the data's bounding box.
    Uniform,
    /// A random point, then always the point farthest from those chosen.
    Farthest,
}

impl Seeding {
    /// K×d. The data must have passed [`check_distinct_points`].
    pub fn centers(self, data: &Matrix, k: usize, seed: u32) -> Matrix {
        let mut random = Random::new(seed);
        match self {
            Seeding::KMeansPlusPlus => {
                let mut state = KMeansPlusPlusState::new(data.nrows(), seed);
                (0..k).for_each(|_| state.pick(data));
                data.select_rows(&state.chosen)
            }
            Seeding::Samples => {
                data.select_rows(&first_distinct(data, shuffled(data.nrows(), &mut random), k))
            }
            Seeding::Uniform => uniform_in_box(data, k, &mut random),
            Seeding::Farthest => data.select_rows(&farthest_first(data, k, &mut random)),
        }
    }
}

pub fn check_cluster_count(data: &Matrix, k: usize) -> Result<()> {
    check_at_least("k", k, 1)?;
    let n = data.nrows();
    ensure!(k <= n, TooFewPoints, "k is {k}, which is more than the number of points, {n}");
    Ok(())
}

/// Stops counting at `most`.
pub fn count_distinct_points(data: &Matrix, most: usize) -> usize {
    first_distinct(data, 0..data.nrows(), most).len()
}

pub fn check_distinct_points(data: &Matrix, k: usize) -> Result<()> {
    let distinct = count_distinct_points(data, k);
    let noun = if distinct == 1 { "point" } else { "points" };
    ensure!(
        distinct == k,
        TooFewPoints,
        "k is {k}, but the data has only {distinct} distinct {noun}"
    );
    Ok(())
}

/// Up to `k` of the rows in `order`, passing over any that repeats an earlier one.
fn first_distinct(data: &Matrix, order: impl Iterator<Item = usize>, k: usize) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    for i in order {
        if chosen.len() == k {
            break;
        }
        if chosen.iter().all(|&j| squared_distance(data.row(i), data.row(j)) > 0.0) {
            chosen.push(i);
        }
    }
    chosen
}

/// Fisher and Yates' shuffle, drawn only as far as it is read.
fn shuffled(n: usize, random: &mut Random) -> impl Iterator<Item = usize> {
    let mut rest: Vec<usize> = (0..n).collect();
    (0..n).map(move |_| rest.swap_remove(random.index(rest.len())))
}

fn uniform_in_box(data: &Matrix, k: usize, random: &mut Random) -> Matrix {
    let extent = |j| data.column(j).fold((f64::MAX, f64::MIN), |(a, b), x| (a.min(x), b.max(x)));
    let extents: Vec<(f64, f64)> = (0..data.ncols()).map(extent).collect();
    Matrix::from_fn(k, data.ncols(), |_, j| {
        let (low, high) = extents[j];
        low + (high - low) * random.uniform()
    })
}

fn farthest_first(data: &Matrix, k: usize, random: &mut Random) -> Vec<usize> {
    let mut distances = vec![f64::INFINITY; data.nrows()];
    let mut chosen = vec![random.index(data.nrows())];
    while chosen.len() < k {
        shrink_distances(&mut distances, data, chosen[chosen.len() - 1]);
        chosen.push(argmax(&distances));
    }
    chosen
}
