//! Does PCA cure overfitting? Three linear models meet a label that depends on one direction only,
//! which is each of the data's directions in turn, from the widest to the narrowest.

use super::design::{Design, LinearModel, Targets};
use crate::ensure;
use crate::error::Result;
use crate::image::truncation::components_needed;
use crate::numeric::simd::squared_distance;
use crate::numeric::vector::argmax;
use crate::numeric::{Matrix, Random, Vector};
use crate::options::check_not_negative;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const FEATURES: usize = 20;
const TEST_SAMPLES: usize = 500;
/// Each direction has this share of the variance of the one before.
const DECAY: f64 = 0.7;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct OverfittingOptions {
    pub samples: usize,
    /// The standard deviation of the label's noise. Its signal has 1.
    pub noise: f64,
    /// How much of the training variance PCA must keep.
    pub share: f64,
    pub seed: u32,
}

/// Errors are mean squares.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Outcome {
    pub train: f64,
    pub test: f64,
    /// For the test samples.
    pub predictions: Vector,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Trial {
    /// Of the test samples.
    pub labels: Vector,
    pub raw: Outcome,
    pub pca: Outcome,
    pub ridge: Outcome,
    /// The α that ridge chose, by leaving out one training sample at a time.
    pub penalty: f64,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Overfitting {
    /// Each direction's share of the true variance.
    pub ratios: Vector,
    /// How many components PCA kept. It never sees a label, so every trial has the same.
    pub k: usize,
    /// The test error that even the true model makes: the variance of the noise.
    pub floor: f64,
    /// One for each direction that can carry the signal.
    pub trials: Vec<Trial>,
}

/// Synthetic samples whose principal directions are the axes. Turning them would change nothing,
/// because none of the three models depends on the choice of axes.
pub struct Draw {
    pub data: Matrix,
    noise: Vec<f64>,
}

fn deviation(direction: usize) -> f64 {
    libm::pow(DECAY, direction as f64 / 2.0)
}

impl Draw {
    fn new(n: usize, noise: f64, random: &mut Random) -> Self {
        // Row by row, so that asking for more samples keeps the earlier ones.
        let draws = Matrix::from_fn(n, FEATURES + 1, |_, _| random.normal());
        let data = Matrix::from_fn(n, FEATURES, |i, j| deviation(j) * draws[(i, j)]);
        Draw { data, noise: draws.column(FEATURES).map(|draw| noise * draw).collect() }
    }

    /// The training samples and the test samples.
    pub fn split(options: &OverfittingOptions) -> (Draw, Draw) {
        let mut random = Random::new(options.seed);
        let test = Draw::new(TEST_SAMPLES, options.noise, &mut random);
        (Draw::new(options.samples, options.noise, &mut random), test)
    }

    /// The signal is equally strong along every direction, however narrow.
    pub fn labels(&self, direction: usize) -> Vector {
        let signal = self.data.column(direction).map(|x| x / deviation(direction));
        signal.zip(&self.noise).map(|(signal, noise)| signal + noise).collect()
    }
}

pub fn overfitting(options: &OverfittingOptions) -> Result<Overfitting> {
    let &OverfittingOptions { samples, noise, share, .. } = options;
    ensure!((3..=1000).contains(&samples), BadOption, "samples must be 3 to 1000, not {samples}");
    check_not_negative("noise", noise)?;
    ensure!(noise <= 1000.0, BadOption, "noise must be at most 1000, but is {noise:?}");

    // The mean, the directions, k and α all come from the training samples alone.
    let (train, test) = Draw::split(options);
    let design = Design::new(&train.data);
    let eigenvalues: Vec<f64> = design.singular_values().map(|s| s * s / samples as f64).collect();
    let k = components_needed(&eigenvalues, &[share])?[0];

    let trial = |direction| {
        let (train_labels, labels) = (train.labels(direction), test.labels(direction));
        let y = Targets::new(&train_labels);
        let outcome = |model: LinearModel| {
            let predictions = model.predict(&test.data);
            Outcome {
                train: squared_distance(&model.predict(&train.data), &train_labels)
                    / samples as f64,
                test: squared_distance(&predictions, &labels) / TEST_SAMPLES as f64,
                predictions,
            }
        };
        let penalty = best_penalty(&design, &y);
        Trial {
            raw: outcome(design.fit(&y, FEATURES, 0.0)),
            pca: outcome(design.fit(&y, k, 0.0)),
            ridge: outcome(design.fit(&y, FEATURES, penalty)),
            penalty,
            labels,
        }
    };
    let variances: Vec<f64> = (0..FEATURES).map(|j| deviation(j) * deviation(j)).collect();
    let total: f64 = variances.iter().sum();
    Ok(Overfitting {
        ratios: variances.iter().map(|variance| variance / total).collect(),
        k,
        floor: noise * noise,
        trials: (0..FEATURES).map(trial).collect(),
    })
}

/// Tries four values a decade, from 10⁻⁴ to 10².
fn best_penalty(design: &Design, y: &Targets) -> f64 {
    let penalty = |step: usize| libm::pow(10.0, step as f64 / 4.0 - 4.0);
    let merits: Vec<f64> = (0..=24).map(|i| -design.leave_one_out_error(y, penalty(i))).collect();
    penalty(argmax(&merits))
}
