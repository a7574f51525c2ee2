//! With no labels to choose ε by, flag a stated share of the rows: the least likely ones.

use crate::ensure;
use crate::error::Result;
use crate::numeric::Indices;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct RankingOptions {
    /// The share of the rows to flag. It is rounded to whole rows, and to one at least.
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Ranking {
    /// The rows, least likely first. Ties go to the earlier row.
    pub order: Indices,
    /// 1 for a flagged row, and 0 for the rest.
    pub labels: Indices,
    /// The highest log density of a flagged row.
    pub threshold: f64,
}

pub fn rank_anomalies(log_densities: &[f64], options: &RankingOptions) -> Result<Ranking> {
    let (n, share) = (log_densities.len(), options.share);
    ensure!(n > 0, EmptyData, "logDensities is empty: it needs at least one entry");
    ensure!((0.0..=1.0).contains(&share), BadOption, "share must be from 0 to 1, but is {share}");
    let mut order: Vec<usize> = (0..n).collect();
    order.sort_by(|&i, &j| log_densities[i].total_cmp(&log_densities[j]));

    let count = ((share * n as f64).round() as usize).max(1);
    let mut labels = vec![0; n];
    order[..count].iter().for_each(|&i| labels[i] = 1);
    let threshold = log_densities[order[count - 1]];
    Ok(Ranking { order: order.into(), labels: labels.into(), threshold })
}
