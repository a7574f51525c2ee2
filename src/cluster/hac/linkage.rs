//! Four meanings of the distance D(A, B) between two clusters, as the notes define them.

use crate::numeric::Matrix;
use crate::numeric::moments::column_means;
use crate::numeric::simd::squared_distance;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Linkage {
    /// The distance between the nearest pair of points.
    #[default]
    Single,
    /// The distance between the farthest pair.
    Complete,
    /// The mean distance over all pairs.
    Average,
    /// √(2 ΔJ), where ΔJ is what merging adds to the distortion.
    Ward,
}

impl Linkage {
    /// D(A, B) straight from its definition. The rows of `a` and `b` are the clusters' points.
    pub fn between(self, a: &Matrix, b: &Matrix) -> f64 {
        let (n_a, n_b) = (a.nrows() as f64, b.nrows() as f64);
        let distances = pairs(a, b).map(|(x, y)| distance(x, y));
        match self {
            Linkage::Single => distances.fold(f64::INFINITY, f64::min),
            Linkage::Complete => distances.fold(0.0, f64::max),
            Linkage::Average => distances.sum::<f64>() / (n_a * n_b),
            Linkage::Ward => ward(n_a, &column_means(a), n_b, &column_means(b)),
        }
    }
}

/// √(2 n_A n_B / (n_A + n_B)) ‖μ_A − μ_B‖
#[inline]
pub fn ward(n_a: f64, mean_a: &[f64], n_b: f64, mean_b: &[f64]) -> f64 {
    (2.0 * (n_a * n_b) / (n_a + n_b) * squared_distance(mean_a, mean_b)).sqrt()
}

/// ‖x − y‖
#[inline]
pub fn distance(x: &[f64], y: &[f64]) -> f64 {
    squared_distance(x, y).sqrt()
}

/// Every point of `a` with every point of `b`.
pub fn pairs<'a>(a: &'a Matrix, b: &'a Matrix) -> impl Iterator<Item = (&'a [f64], &'a [f64])> {
    a.rows().flat_map(move |x| b.rows().map(move |y| (x, y)))
}
