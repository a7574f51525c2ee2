//! The experiment that tests a detector: split labelled data three ways, fit on the first part,
//! and score the other two.

use super::GaussianDetector;
use super::detector::GaussianDetectorOptions;
use super::threshold::check_labels;
use crate::ensure;
use crate::error::Result;
use crate::numeric::{Indices, Matrix, Random, Vector};
use crate::step::Notice;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Each pair is a number of normal examples, then a number of anomalies.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ScreeningOptions {
    pub detector: GaussianDetectorOptions,
    /// Anomalies here are a mistake, made on purpose.
    pub training: [usize; 2],
    /// The size of the validation set, and of the test set.
    pub held_out: [usize; 2],
    pub seed: u32,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Screening {
    pub validation: ScoredRows,
    pub test: ScoredRows,
    pub log_peak: f64,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScoredRows {
    pub rows: Indices,
    pub labels: Indices,
    pub log_densities: Vector,
}

pub fn screen(data: &Matrix, labels: &[usize], options: ScreeningOptions) -> Result<Screening> {
    check_labels(labels, data.nrows())?;
    ensure!(options.training != [0, 0], BadOption, "training must take at least one row");
    let mut random = Random::new(options.seed);
    let mut decks = [0, 1].map(|label| {
        let mut rows: Vec<usize> = (0..labels.len()).filter(|&i| labels[i] == label).collect();
        random.shuffle(&mut rows);
        rows
    });
    // The held-out sets are dealt first, so that they stay the same whatever the training set.
    let validation = deal(&mut decks, options.held_out)?;
    let test = deal(&mut decks, options.held_out)?;
    let training = deal(&mut decks, options.training)?;

    let fit = GaussianDetector::fitted(data.select_rows(&training), options.detector)?;
    let score = |rows: Indices| -> Result<ScoredRows> {
        let log_densities = fit.log_densities(&data.select_rows(&rows))?;
        Ok(ScoredRows { labels: rows.iter().map(|&i| labels[i]).collect(), log_densities, rows })
    };
    Ok(Screening {
        validation: score(validation)?,
        test: score(test)?,
        log_peak: fit.gaussian.log_peak(),
        notices: fit.notices,
    })
}

fn deal(decks: &mut [Vec<usize>; 2], counts: [usize; 2]) -> Result<Indices> {
    let mut rows = Indices::default();
    for (label, (deck, count)) in decks.iter_mut().zip(counts).enumerate() {
        let left = deck.len();
        ensure!(
            count <= left,
            TooFewPoints,
            "the split needs {count} more rows with label {label}, but only {left} are left"
        );
        rows.extend(deck.drain(..count));
    }
    Ok(rows)
}
