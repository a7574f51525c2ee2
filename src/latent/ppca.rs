//! Probabilistic PCA by EM: the factor model with the same noise σ² in every column.
//!
//! With blanks, a round first takes the mean and covariance that the model expects of the full
//! table, and then treats those as the data's. That raises the blanks' Q, and so raises ℓ.

use super::conditional::{Moments, check_room, complete, impute};
use super::em::{EmPhase, Rounds, check_floor, floor_units, notice_about};
use super::factors::{FactorSeeding, Factors, check_components, starting_loadings};
use super::incomplete::Incomplete;
use super::rotation::principal;
use super::summing::Summing;
use crate::ensure;
use crate::error::Result;
use crate::numeric::gaussian::default_floor;
use crate::numeric::simd::dot;
use crate::numeric::{Matrix, Vector};
use crate::options::{Init, default_max_iter, default_tol};
use crate::step::{Algorithm, Notice, Step};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct PpcaOptions {
    /// k, at most d. By default 2, or 1 if d is less than 3.
    pub components: Option<usize>,
    pub init: Init<FactorSeeding, Vec<Vec<f64>>>,
    pub seed: u32,
    /// Holds σ² at this value, instead of fitting it.
    pub noise: Option<f64>,
    /// Gives each row of W a prior whose width is fitted too, which prunes needless rows.
    pub prior: bool,
    /// The least σ², in units of the mean column variance.
    pub floor: f64,
    /// Stops once a round raises the objective by less than this a sample. 0 runs every round.
    pub tol: f64,
    pub max_iter: usize,
}

impl Default for PpcaOptions {
    fn default() -> Self {
        PpcaOptions {
            components: None,
            init: Init::default(),
            seed: 0,
            noise: None,
            prior: false,
            floor: default_floor(),
            tol: default_tol(),
            max_iter: default_max_iter(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PpcaState {
    pub phase: EmPhase,
    /// μ.
    pub mean: Vector,
    /// W, k×d. After an M step its rows are orthogonal, and the longest is first.
    pub loadings: Matrix,
    /// ‖w_j‖² of each row.
    pub strengths: Vector,
    /// How many rows have a strength above the floor.
    pub active: usize,
    /// σ².
    pub noise: f64,
    /// G of the latest E step, k×k: the covariance of z given a full row.
    pub posterior_covariance: Option<Matrix>,
    /// ℓ of the observed cells under these parameters.
    pub log_likelihood: f64,
    /// What EM raises: ℓ, less the prior's penalty if there is one.
    pub objective: f64,
    /// How much the latest M step raised the objective.
    pub gain: Option<f64>,
    /// The data's moments, or those that these parameters expect of it.
    #[serde(skip)]
    expected: Moments,
}

impl PpcaState {
    pub fn factors(&self) -> Factors {
        Factors { loadings: self.loadings.clone(), noise: vec![self.noise; self.mean.len()] }
    }

    /// Any rows, with conditional means in their blanks.
    pub fn impute(&self, data: &Incomplete) -> Result<Matrix> {
        impute(data, &self.mean, &self.factors().covariance())
    }

    /// E[z | the observed cells], n×k. It is linear in x, so the blanks' means can stand in.
    pub fn transform(&self, data: &Incomplete) -> Result<Matrix> {
        let filled = data.has_blanks().then(|| self.impute(data)).transpose()?;
        let rows = filled.as_ref().unwrap_or(data.cells());
        self.factors().posterior().scores(rows, &self.mean, &vec![1.0; self.mean.len()])
    }
}

pub struct Ppca {
    data: Incomplete,
    /// Only if there are blanks: the data with column means in them.
    mean_filled: Option<Matrix>,
    summing: Summing,
    k: usize,
    start: Option<Matrix>,
    held_noise: Option<f64>,
    prior: bool,
    mean_variance: f64,
    /// The floor, in the data's units.
    least: f64,
    rounds: Rounds,
}

impl Ppca {
    pub fn new(data: impl Into<Incomplete>, options: PpcaOptions) -> Result<Self> {
        let PpcaOptions { components, init, seed, noise, prior, floor, tol, max_iter } = options;
        let data: Incomplete = data.into();
        let (n, d, has_blanks) = (data.cells().nrows(), data.cells().ncols(), data.has_blanks());
        check_room(data.cells(), if has_blanks { 4 } else { 1 })?;
        let k = check_components(components, d)?;
        check_floor(floor)?;
        ensure!(
            noise.is_none_or(|noise| (0.0..=1e300).contains(&noise)),
            BadOption,
            "noise must be a variance from 0 to 1e300"
        );
        let (means, variances) = data.observed_moments()?;
        let mean_variance = floor_units(&[variances.iter().sum::<f64>() / d as f64])?[0];
        Ok(Ppca {
            mean_filled: has_blanks.then(|| data.filled_with(&means)),
            data,
            summing: Summing::default(),
            k,
            start: starting_loadings(init, seed, k, &vec![mean_variance; d])?,
            held_noise: noise,
            prior,
            mean_variance,
            least: floor * mean_variance,
            rounds: Rounds::new(tol, max_iter, n as f64)?,
        })
    }

    fn settle(&self, fitted_noise: f64) -> f64 {
        self.held_noise.unwrap_or(fitted_noise).max(self.least)
    }

    /// W = (E[z zᵀ] + σ² diag(α) / n)⁻¹ E[z xᵀ], and σ² is the mean expected squared residual.
    /// With the prior, α_j = d / (‖w_j‖² + floor); without, α = 0.
    fn m_step(&self, old: &PpcaState) -> Factors {
        let (n, d) = (self.data.cells().nrows() as f64, old.mean.len());
        let s = &old.expected.covariance;
        let expected = old.factors().posterior().expectations(s);
        let ridge = |a: usize| old.noise / (old.strengths[a] + self.least) * d as f64 / n;
        let w = if self.prior { expected.ridge_loadings(ridge) } else { expected.loadings() };
        let residual = expected.residuals(s, &w).iter().sum::<f64>() / d as f64;
        let noise = vec![self.settle(residual); d];
        // Of all the W with this ℓ, the one with orthogonal rows has the least penalty.
        Factors { loadings: principal(&w, &noise), noise }
    }

    fn state_of(&self, factors: Factors, moments: Moments) -> (PpcaState, Vec<Notice>) {
        let (n, d) = (self.data.cells().nrows() as f64, moments.mean.len() as f64);
        let mean = moments.mean.clone();
        let (log_likelihood, expected) = if self.mean_filled.is_some() {
            let found = complete(&self.data, &mean, &factors.covariance());
            (found.log_likelihood, found.expected)
        } else {
            (n * factors.mean_log_likelihood(&moments.covariance), moments)
        };
        let strengths: Vector = factors.loadings.rows().map(|w| dot(w, w)).collect();
        let penalty = |strength: &f64| 0.5 * d * libm::log(1.0 + strength / self.least);
        let penalty = if self.prior { strengths.iter().map(penalty).sum() } else { 0.0 };
        let pruned: Vec<usize> = (0..self.k).filter(|&a| strengths[a] <= self.least).collect();

        let noise = factors.noise[0];
        let message = "the noise variance is held at the floor";
        let floored = Notice { code: "noise-floor", message: message.into() };
        let empty = notice_about("empty-component", "components with no loadings", &pruned);
        let notices = (noise == self.least).then_some(floored).into_iter().chain(empty).collect();
        let state = PpcaState {
            phase: EmPhase::Start,
            mean,
            loadings: factors.loadings,
            strengths,
            active: self.k - pruned.len(),
            noise,
            posterior_covariance: None,
            log_likelihood,
            objective: log_likelihood - penalty,
            gain: None,
            expected,
        };
        (state, notices)
    }
}

impl Algorithm for Ppca {
    type State = PpcaState;

    fn start(&mut self) -> Step<PpcaState> {
        let (mean, s) = self.summing.finish(self.mean_filled.as_ref().unwrap_or(self.data.cells()));
        let noise = vec![self.settle(self.mean_variance); mean.len()];
        let factors = match self.start.clone() {
            Some(loadings) => Factors { loadings, noise },
            None => Factors::closed_form(&s, self.k, |noise| self.settle(noise)),
        };
        let (state, notices) = self.state_of(factors, Moments { mean, covariance: s });
        Step { notices, ..Step::start(state) }
    }

    fn next(&mut self, step: &mut Step<PpcaState>) {
        if step.phase == EmPhase::E {
            let (new, notices) = self.state_of(self.m_step(step), step.expected.clone());
            let gain = Some(new.objective - step.objective);
            let posterior_covariance = step.posterior_covariance.take();
            step.state = PpcaState { phase: EmPhase::M, posterior_covariance, gain, ..new };
            step.notices = notices;
        } else {
            step.posterior_covariance = Some(step.factors().posterior().covariance);
            step.phase = EmPhase::E;
        }
        step.stop = self.rounds.stop(step.index, step.phase, step.gain);
    }

    fn state_size(&self) -> usize {
        3 * self.data.cells().ncols().pow(2)
    }

    fn prepare(&mut self) -> f64 {
        self.summing.advance(self.mean_filled.as_ref().unwrap_or(self.data.cells()))
    }
}
