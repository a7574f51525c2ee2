//! k-means from many starts, keeping the run with the least distortion.

use super::kmeans::KMeans;
use super::seeding::{Seeding, check_cluster_count, check_distinct_points};
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::{Indices, Matrix, Vector};
use crate::options::{check_at_least, default_max_iter};
use crate::step::{Algorithm, Run, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct KMeansRestartsOptions {
    pub k: usize,
    /// How many runs to make.
    #[serde(default = "default_runs")]
    pub runs: usize,
    #[serde(default)]
    pub init: Seeding,
    /// Run r, counted from 0, is `KMeans` with the seed `seed + r`, modulo 2³².
    #[serde(default)]
    pub seed: u32,
    /// The most rounds in each run.
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

pub(super) fn default_runs() -> usize {
    10
}

impl KMeansRestartsOptions {
    pub fn new(k: usize) -> Self {
        let (runs, max_iter) = (default_runs(), default_max_iter());
        KMeansRestartsOptions { k, runs, init: Seeding::default(), seed: 0, max_iter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum KMeansRestartsPhase {
    Start,
    Run,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct KMeansRestartsState {
    pub phase: KMeansRestartsPhase,
    /// The final J of each run so far.
    pub distortions: Vector,
    /// Which of them is least. Ties go to the earlier run.
    pub best: Option<usize>,
    /// The best run's centres, K×d.
    pub centers: Option<Matrix>,
    /// The best run's labels.
    pub labels: Option<Indices>,
    /// The best run's J.
    pub distortion: Option<f64>,
    #[serde(skip)]
    best_stop: Option<Stop>,
}

pub struct KMeansRestarts {
    pub(super) data: Matrix,
    pub(super) options: KMeansRestartsOptions,
}

impl KMeansRestarts {
    pub fn new(data: Matrix, options: KMeansRestartsOptions) -> Result<Self> {
        check_cluster_count(&data, options.k)?;
        check_distinct_points(&data, options.k)?;
        check_runs(options.runs)?;
        check_at_least("maxIter", options.max_iter, 1)?;
        Ok(KMeansRestarts { data, options })
    }
}

pub(super) fn check_runs(runs: usize) -> Result<()> {
    check_at_least("runs", runs, 1)?;
    check_size("the list of runs", runs, 1)
}

impl Algorithm for KMeansRestarts {
    type State = KMeansRestartsState;

    fn start(&mut self) -> Step<KMeansRestartsState> {
        Step::start(KMeansRestartsState {
            phase: KMeansRestartsPhase::Start,
            distortions: Vector::default(),
            best: None,
            centers: None,
            labels: None,
            distortion: None,
            best_stop: None,
        })
    }

    fn next(&mut self, step: &mut Step<KMeansRestartsState>) {
        let KMeansRestartsOptions { k, runs, init, seed, max_iter } = self.options;
        let r = step.distortions.len();
        let seed = seed.wrapping_add(r as u32);
        let mut run = Run::new(KMeans::seeded(self.data.clone(), k, init, seed, max_iter));
        let end = run.run();
        let distortion = end.distortion.unwrap_or_default();

        if step.distortion.is_none_or(|least| distortion < least) {
            step.best = Some(r);
            step.centers = Some(end.centers.clone());
            step.labels = end.labels.clone();
            step.distortion = Some(distortion);
            step.best_stop = end.stop;
            step.notices = end.notices.clone();
        }
        step.phase = KMeansRestartsPhase::Run;
        step.distortions.push(distortion);
        step.stop = step.best_stop.filter(|_| r + 1 == runs);
    }

    fn state_size(&self) -> usize {
        self.data.nrows() + self.options.k * self.data.ncols() + self.options.runs
    }
}

/// A run is good if its J is at most this multiple of the least J known.
const GOOD: f64 = 1.01;

/// How a batch of runs did.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RunTally {
    /// The least J known, from these runs or their rivals.
    pub least: f64,
    /// The mean J of these runs.
    pub mean: f64,
    /// The largest J that still counts as good: 1% above the least.
    pub limit: f64,
    /// How many of these runs were good.
    pub good: usize,
    /// The least R with 1 − (1 − p)^R ≥ 99%, where p is the share of good runs, if there are any.
    pub needed: Option<usize>,
}

/// Judges the final `distortions` of some runs against the best of them and of their `rivals`.
pub fn tally_runs(distortions: &[f64], rivals: &[f64]) -> RunTally {
    let least = distortions.iter().chain(rivals).copied().fold(f64::INFINITY, f64::min);
    let limit = GOOD * least;
    let mean = distortions.iter().sum::<f64>() / distortions.len() as f64;
    let good = distortions.iter().filter(|&&j| j <= limit).count();
    let miss = (distortions.len() - good) as f64 / distortions.len() as f64;
    let needed = (good > 0).then(|| (libm::log(0.01) / libm::log(miss)).ceil().max(1.0) as usize);
    RunTally { least, mean, limit, good, needed }
}
