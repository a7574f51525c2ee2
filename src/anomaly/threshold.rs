//! Choosing ε from labelled examples. The rule is p(x) < ε, compared as log p(x) < log ε.

use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How one threshold does. A positive is an anomaly. A ratio of 0 to 0 is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Confusion {
    pub log_epsilon: f64,
    pub true_positives: usize,
    pub false_positives: usize,
    pub false_negatives: usize,
    pub true_negatives: usize,
    /// The share of the flagged that are anomalies.
    pub precision: Option<f64>,
    /// The share of the anomalies that are flagged.
    pub recall: Option<f64>,
    /// The harmonic mean of the two.
    pub f1: Option<f64>,
    /// The share of all examples judged rightly.
    pub accuracy: Option<f64>,
}

/// The number of normal examples, then of anomalies.
type Counts = [usize; 2];

impl Confusion {
    fn new(log_epsilon: f64, [fp, tp]: Counts, [normal, anomalies]: Counts) -> Self {
        let (missed, tn) = (anomalies - tp, normal - fp);
        let ratio = |part: usize, whole: usize| (whole > 0).then(|| part as f64 / whole as f64);
        Confusion {
            log_epsilon,
            true_positives: tp,
            false_positives: fp,
            false_negatives: missed,
            true_negatives: tn,
            precision: ratio(tp, tp + fp),
            recall: ratio(tp, tp + missed),
            f1: ratio(2 * tp, 2 * tp + fp + missed),
            accuracy: ratio(tp + tn, normal + anomalies),
        }
    }
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ConfusionOptions {
    pub log_epsilon: f64,
}

/// `labels` are 1 for an anomaly and 0 for a normal example.
pub fn confusion(log_densities: &[f64], labels: &[usize], log_epsilon: f64) -> Result<Confusion> {
    let all = count_labels(log_densities, labels)?;
    ensure!(!log_epsilon.is_nan(), BadOption, "logEpsilon must be a number, but is NaN");
    let mut flagged = [0, 0];
    for (&log_p, &label) in log_densities.iter().zip(labels) {
        flagged[label] += usize::from(log_p < log_epsilon);
    }
    Ok(Confusion::new(log_epsilon, flagged, all))
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ThresholdSweep {
    /// Every different outcome, from flagging nothing to flagging everything.
    pub thresholds: Vec<Confusion>,
    /// The one with the highest F1. Ties go to the fewest alarms.
    pub best: Confusion,
}

/// The counts change only where ε passes an example, so one threshold in each gap covers them all.
pub fn sweep_threshold(log_densities: &[f64], labels: &[usize]) -> Result<ThresholdSweep> {
    let all = count_labels(log_densities, labels)?;
    ensure!(all[1] > 0, TooFewPoints, "F1 needs at least one anomaly, but no label is 1");
    check_size("the sweep", labels.len(), size_of::<Confusion>() / size_of::<f64>())?;
    let mut order: Vec<usize> = (0..labels.len()).collect();
    order.sort_by(|&i, &j| log_densities[i].total_cmp(&log_densities[j]));

    let mut flagged = [0, 0];
    let mut best = Confusion::new(log_densities[order[0]], flagged, all);
    let mut thresholds = vec![best];
    for (rank, &i) in order.iter().enumerate() {
        flagged[labels[i]] += 1;
        let log_p = log_densities[i];
        let next = order.get(rank + 1).map(|&j| log_densities[j]);
        if next == Some(log_p) {
            continue;
        }
        let midway = next.map_or(log_p, |next| (log_p + next) / 2.0);
        let outcome = Confusion::new(midway.max(log_p.next_up()), flagged, all);
        if outcome.f1 > best.f1 {
            best = outcome;
        }
        thresholds.push(outcome);
    }
    Ok(ThresholdSweep { thresholds, best })
}

pub(super) fn check_labels(labels: &[usize], n: usize) -> Result<()> {
    let count = labels.len();
    ensure!(count == n, ShapeMismatch, "there are {n} examples, but {count} labels");
    for (i, &label) in labels.iter().enumerate() {
        ensure!(
            label <= 1,
            BadValue,
            "labels[{i}] must be 0 (normal) or 1 (anomaly), but is {label}"
        );
    }
    Ok(())
}

fn count_labels(log_densities: &[f64], labels: &[usize]) -> Result<Counts> {
    check_labels(labels, log_densities.len())?;
    let anomalies = labels.iter().sum();
    Ok([labels.len() - anomalies, anomalies])
}
