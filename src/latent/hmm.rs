//! Baum–Welch: EM for a mixture of Gaussians whose labels form a Markov chain. The rows of the
//! data are one sequence, in time order.

pub mod chain;
pub mod model;

use super::em::{EmPhase, Rounds, check_floor, floor_units, normalize_rows, notice_about};
use crate::ensure;
use crate::error::Result;
use crate::numeric::gaussian::default_floor;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, column_variances};
use crate::numeric::{Indices, Matrix, Vector};
use crate::options::{Init, check_at_least, default_max_iter, default_tol};
use crate::step::{Algorithm, Step};
use chain::Smoothed;
use model::{HmmParameters, HmmSeeding, Model};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HmmOptions {
    /// The number of states.
    pub k: usize,
    #[serde(default)]
    pub init: Init<HmmSeeding, HmmParameters>,
    #[serde(default)]
    pub seed: u32,
    /// The least variance, in units of its column's variance.
    #[serde(default = "default_floor")]
    pub floor: f64,
    /// Stops once a round raises ℓ by less than this a sample. 0 runs every round.
    #[serde(default = "default_tol")]
    pub tol: f64,
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

impl HmmOptions {
    pub fn new(k: usize) -> Self {
        let (floor, tol, max_iter) = (default_floor(), default_tol(), default_max_iter());
        HmmOptions { k, init: Init::default(), seed: 0, floor, tol, max_iter }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HmmState {
    pub phase: EmPhase,
    /// φ_k = p(z_1 = k).
    pub initial: Vector,
    /// A_jk = p(z_t+1 = k | z_t = j), K×K.
    pub transitions: Matrix,
    /// μ_k, K×d.
    pub means: Matrix,
    /// σ_k², K×d.
    pub variances: Matrix,
    /// r_tk = p(z_t = k | all of x) of the latest E step, n×K.
    pub responsibilities: Option<Matrix>,
    /// p(z_t = k | x up to t) of the latest E step, n×K.
    pub filtered: Option<Matrix>,
    /// N_jk of the latest E step: the expected number of moves from j to k.
    pub transition_counts: Option<Matrix>,
    /// The most probable sequence of states, as of the latest E step.
    pub path: Option<Indices>,
    /// ℓ of the whole sequence under these parameters.
    pub log_likelihood: f64,
    /// How much the latest M step raised ℓ.
    pub gain: Option<f64>,
    /// Finding ℓ does the work of the next E step too.
    #[serde(skip)]
    ahead: Smoothed,
}

impl HmmState {
    pub fn model(&self) -> Model {
        Model {
            initial: self.initial.to_vec(),
            transitions: self.transitions.clone(),
            means: self.means.clone(),
            variances: self.variances.clone(),
        }
    }
}

pub struct Hmm {
    data: Matrix,
    start: Model,
    /// The floor of each column, in the data's units.
    least: Vec<f64>,
    rounds: Rounds,
}

impl Hmm {
    pub fn new(data: Matrix, options: HmmOptions) -> Result<Self> {
        let HmmOptions { k, init, seed, floor, tol, max_iter } = options;
        let (n, d) = (data.nrows(), data.ncols());
        check_at_least("k", k, 1)?;
        ensure!(k <= n, TooFewPoints, "k is {k}, but the sequence has only {n} rows");
        check_size("the working copies of the posteriors", n + d + k, k.saturating_mul(12))?;
        check_floor(floor)?;
        let rounds = Rounds::new(tol, max_iter, n as f64)?;
        let units = floor_units(&column_variances(&data, &column_means(&data), 0))?;
        let start = match init {
            Init::Method(how) => Model::seeded(&data, k, how, seed, &units),
            Init::Given(given) => Model::checked(&given, k, d)?,
        };
        Ok(Hmm { data, start, least: units.iter().map(|unit| floor * unit).collect(), rounds })
    }

    fn e_step(&self, step: &mut Step<HmmState>) {
        let found = step.ahead.clone();
        step.responsibilities = Some(found.responsibilities);
        step.filtered = Some(found.filtered);
        step.transition_counts = Some(found.transition_counts);
        step.path = Some(step.model().chain(&self.data).best_path());
        step.phase = EmPhase::E;
    }

    /// φ_k = r_1k and A_jk = N_jk / Σ_l N_jl; μ_k and σ_k² are weighted by r_tk, as in a mixture.
    fn m_step(&self, step: &mut Step<HmmState>) {
        let (mut model, r) = (step.model(), &step.ahead.responsibilities);
        model.initial = r.row(0).to_vec();
        normalize_rows(&step.ahead.transition_counts, &mut model.transitions);
        for (k, size) in visits(r).into_iter().enumerate().filter(|&(_, size)| size > 0.0) {
            for j in 0..self.data.ncols() {
                let average = |of: &dyn Fn(f64) -> f64| -> f64 {
                    r.column(k).zip(self.data.column(j)).map(|(r, x)| r / size * of(x)).sum()
                };
                let origin = self.data[(0, j)];
                let mean = origin + average(&|x| x - origin);
                model.variances[(k, j)] = average(&|x| (x - mean) * (x - mean));
                model.means[(k, j)] = mean;
            }
        }
        let Step { state: new, notices, .. } = self.step_of(model);
        step.state = HmmState {
            phase: EmPhase::M,
            responsibilities: step.responsibilities.take(),
            filtered: step.filtered.take(),
            transition_counts: step.transition_counts.take(),
            path: step.path.take(),
            gain: Some(new.log_likelihood - step.log_likelihood),
            ..new
        };
        step.notices = notices;
    }

    fn step_of(&self, mut model: Model) -> Step<HmmState> {
        let mut floored = Vec::new();
        for (k, variances) in model.variances.rows_mut().enumerate() {
            floored.extend(variances.iter().zip(&self.least).any(|(v, low)| v <= low).then_some(k));
            variances.iter_mut().zip(&self.least).for_each(|(v, &least)| *v = v.max(least));
        }
        let ahead = model.chain(&self.data).smooth();
        let sizes = visits(&ahead.responsibilities);
        let unvisited: Vec<usize> = (0..sizes.len()).filter(|&k| sizes[k] == 0.0).collect();
        let notices = [
            notice_about("covariance-floor", "states with a variance at the floor", &floored),
            notice_about("unvisited-state", "states that are never visited", &unvisited),
        ];
        let state = HmmState {
            phase: EmPhase::Start,
            initial: model.initial.into(),
            transitions: model.transitions,
            means: model.means,
            variances: model.variances,
            responsibilities: None,
            filtered: None,
            transition_counts: None,
            path: None,
            log_likelihood: ahead.log_likelihood,
            gain: None,
            ahead,
        };
        Step { notices: notices.into_iter().flatten().collect(), ..Step::start(state) }
    }
}

/// The expected time spent in each state.
fn visits(responsibilities: &Matrix) -> Vec<f64> {
    (0..responsibilities.ncols()).map(|k| responsibilities.column(k).sum()).collect()
}

impl Algorithm for Hmm {
    type State = HmmState;

    fn start(&mut self) -> Step<HmmState> {
        self.step_of(self.start.clone())
    }

    fn next(&mut self, step: &mut Step<HmmState>) {
        match step.phase {
            EmPhase::Start | EmPhase::M => self.e_step(step),
            EmPhase::E => self.m_step(step),
        }
        step.stop = self.rounds.stop(step.index, step.phase, step.gain);
    }

    fn state_size(&self) -> usize {
        let k = self.start.initial.len();
        4 * k * (self.data.nrows() + self.data.ncols() + k)
    }
}
