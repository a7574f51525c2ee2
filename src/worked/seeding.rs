//! k-means++ with picks that an exercise dictates.

use super::check_hand_sized;
use crate::cluster::seeding::{check_cluster_count, check_distinct_points};
use crate::ensure;
use crate::error::Result;
use crate::numeric::random::index_at_share;
use crate::numeric::simd::squared_distance;
use crate::numeric::{Matrix, Random, Vector};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct WorkedSeedingOptions {
    pub k: usize,
    /// The rows of the first centres. The rest are drawn as `KMeansPlusPlus` draws them.
    pub picks: Vec<usize>,
    pub seed: u32,
}

/// The chances of being the next centre.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Chances {
    /// D(x_i)², or 1 before the first pick.
    pub weights: Vector,
    pub total: f64,
    pub probabilities: Vector,
    pub cumulative: Vector,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct WorkedPick {
    pub row: usize,
    /// The uniform number behind the pick, unless it was dictated.
    pub draw: Option<f64>,
    /// ‖x_i − x_row‖²
    pub distances: Vector,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct WorkedSeeding {
    pub picks: Vec<WorkedPick>,
    /// After 0, 1, …, K picks.
    pub chances: Vec<Chances>,
}

pub fn worked_seeding(data: &Matrix, options: &WorkedSeedingOptions) -> Result<WorkedSeeding> {
    let (n, k, given) = (data.nrows(), options.k, options.picks.len());
    check_hand_sized(data)?;
    check_cluster_count(data, k)?;
    check_distinct_points(data, k)?;
    ensure!(given <= k, BadOption, "k is {k}, but there are {given} picks");

    let mut random = Random::new(options.seed);
    let mut nearest = vec![f64::INFINITY; n];
    let mut worked = WorkedSeeding { picks: Vec::new(), chances: vec![chances(vec![1.0; n])] };
    for t in 0..k {
        let (u, dictated) = (random.uniform(), options.picks.get(t).copied());
        let before = &worked.chances[t].probabilities;
        let row = dictated.unwrap_or_else(|| index_at_share(before, u));
        ensure!(row < n, BadOption, "picks[{t}] is {row}, but there are only {n} rows");
        ensure!(before[row] > 0.0, BadOption, "picks[{t}] lies on an earlier centre");

        let distances: Vector = data.rows().map(|x| squared_distance(x, data.row(row))).collect();
        nearest.iter_mut().zip(distances.iter()).for_each(|(least, &new)| *least = least.min(new));
        worked.picks.push(WorkedPick { row, draw: dictated.is_none().then_some(u), distances });
        worked.chances.push(chances(nearest.clone()));
    }
    Ok(worked)
}

fn chances(weights: Vec<f64>) -> Chances {
    let total: f64 = weights.iter().sum();
    let share = |part: f64| if total > 0.0 { part / total } else { 0.0 };
    Chances {
        probabilities: weights.iter().map(|&weight| share(weight)).collect(),
        cumulative: (0..weights.len()).map(|i| share(weights[..=i].iter().sum())).collect(),
        weights: weights.into(),
        total,
    }
}
