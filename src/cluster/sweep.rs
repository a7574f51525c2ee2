//! k-means for K = 1, 2, 3, …: the elbow curve and the silhouette curve.

use super::restarts::{KMeansRestarts, KMeansRestartsOptions, check_runs, default_runs};
use super::seeding::count_distinct_points;
use super::silhouette::silhouette;
use crate::error::Result;
use crate::numeric::vector::argmax;
use crate::numeric::{Indices, Matrix, Vector};
use crate::options::check_at_least;
use crate::step::{Algorithm, Notice, Run, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct KMeansSweepOptions {
    /// The last K to try.
    pub max_k: usize,
    /// How many k-means++ starts each K gets.
    #[serde(default = "default_runs")]
    pub runs: usize,
    #[serde(default)]
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum KMeansSweepPhase {
    Start,
    Fit,
}

/// Step K holds the best clustering found with K centres, and the curves up to K.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KMeansSweepState {
    pub phase: KMeansSweepPhase,
    /// μ_k, K×d.
    pub centers: Option<Matrix>,
    pub labels: Option<Indices>,
    /// The least J found with 1, 2, …, K centres.
    pub distortions: Vector,
    /// The share of J that the 2nd, 3rd, …, Kth centre removed.
    pub drops: Vector,
    /// The mean silhouette with 2, 3, …, K centres.
    pub silhouettes: Vector,
    /// The number of centres with the highest mean silhouette so far.
    pub best_k: Option<usize>,
}

pub struct KMeansSweep {
    data: Matrix,
    options: KMeansSweepOptions,
    /// `max_k`, or the number of distinct points if that is less.
    last_k: usize,
}

impl KMeansSweep {
    pub fn new(data: Matrix, options: KMeansSweepOptions) -> Result<Self> {
        check_at_least("maxK", options.max_k, 1)?;
        check_runs(options.runs)?;
        let last_k = count_distinct_points(&data, options.max_k);
        Ok(KMeansSweep { data, options, last_k })
    }
}

impl Algorithm for KMeansSweep {
    type State = KMeansSweepState;

    fn start(&mut self) -> Step<KMeansSweepState> {
        Step::start(KMeansSweepState {
            phase: KMeansSweepPhase::Start,
            centers: None,
            labels: None,
            distortions: Vector::default(),
            drops: Vector::default(),
            silhouettes: Vector::default(),
            best_k: None,
        })
    }

    fn next(&mut self, step: &mut Step<KMeansSweepState>) {
        let (k, KMeansSweepOptions { max_k, runs, seed }) = (step.index, self.options.clone());
        let options = KMeansRestartsOptions { runs, seed, ..KMeansRestartsOptions::new(k) };
        let mut restarts = Run::new(KMeansRestarts { data: self.data.clone(), options });
        let best = restarts.run();
        let distortion = best.distortion.unwrap_or_default();

        if let (Some(&before), Some(labels)) = (step.distortions.last(), &best.labels) {
            step.drops.push(if before > 0.0 { 1.0 - distortion / before } else { 0.0 });
            step.silhouettes.push(silhouette(&self.data, labels).map_or(0.0, |found| found.mean));
            step.best_k = Some(argmax(&step.silhouettes) + 2);
        }
        step.phase = KMeansSweepPhase::Fit;
        step.distortions.push(distortion);
        step.centers = best.centers.clone();
        step.labels = best.labels.clone();
        step.notices = best.notices.clone();
        if k == self.last_k {
            step.stop = Some(Stop::Converged);
            step.notices.extend((k < max_k).then(|| few_points(k)));
        }
    }

    fn state_size(&self) -> usize {
        self.data.nrows() + self.last_k * (self.data.ncols() + 3)
    }
}

fn few_points(k: usize) -> Notice {
    let message = format!("the sweep ends at K = {k}, the number of distinct points");
    Notice { code: "few-points", message }
}
