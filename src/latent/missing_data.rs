//! EM for one Gaussian, from a table with blanks. The E step finds each blank's conditional mean
//! and variance, and the M step takes the mean and covariance that those lead it to expect.

use super::conditional::{Completion, Moments, check_room, complete, impute};
use super::em::{EmPhase, Rounds, check_floor, floor_units};
use super::incomplete::Incomplete;
use crate::error::Result;
use crate::numeric::gaussian::{Floor, default_floor};
use crate::numeric::{Matrix, Vector};
use crate::options::{default_max_iter, default_tol};
use crate::step::{Algorithm, Notice, Step};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct MissingDataOptions {
    /// The least eigenvalue of Σ, in units of each column's variance.
    pub floor: f64,
    /// Stops once a round raises ℓ by less than this a sample. 0 runs every round.
    pub tol: f64,
    pub max_iter: usize,
}

impl Default for MissingDataOptions {
    fn default() -> Self {
        Self { floor: default_floor(), tol: default_tol(), max_iter: default_max_iter() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MissingDataState {
    pub phase: EmPhase,
    /// μ.
    pub mean: Vector,
    /// Σ, d×d.
    pub covariance: Matrix,
    /// x̂, n×d: the column means in the blanks at the start, then the latest E step's.
    pub filled: Matrix,
    /// The conditional variance of each cell, n×d. It is 0 where the cell was observed.
    pub variances: Option<Matrix>,
    /// ℓ of the observed cells under these parameters.
    pub log_likelihood: f64,
    /// How much the latest M step raised ℓ.
    pub gain: Option<f64>,
    /// Finding ℓ does the work of the next E step too.
    #[serde(skip)]
    ahead: Completion,
}

impl MissingDataState {
    /// Any rows, with conditional means in their blanks.
    pub fn impute(&self, data: &Incomplete) -> Result<Matrix> {
        impute(data, &self.mean, &self.covariance)
    }
}

pub struct MissingData {
    data: Incomplete,
    observed_means: Vector,
    floor: Floor,
    rounds: Rounds,
}

impl MissingData {
    pub fn new(data: impl Into<Incomplete>, options: MissingDataOptions) -> Result<Self> {
        let (data, MissingDataOptions { floor, tol, max_iter }) = (data.into(), options);
        check_room(data.cells(), 8)?;
        check_floor(floor)?;
        let rounds = Rounds::new(tol, max_iter, data.cells().nrows() as f64)?;
        let (observed_means, variances) = data.observed_moments()?;
        let floor = Floor::in_units_of(&floor_units(&variances)?, floor);
        Ok(MissingData { data, observed_means, floor, rounds })
    }

    fn floored(&self, Moments { mean, covariance }: &Moments) -> (Matrix, Vec<Notice>) {
        match self.floor.full(mean, covariance) {
            Some(floored) if floored.raised > 0 => {
                let message = "the covariance is nearly singular, and was raised to the floor";
                let notice = Notice { code: "covariance-floor", message: message.into() };
                (floored.covariance, vec![notice])
            }
            _ => (covariance.clone(), Vec::new()),
        }
    }

    /// μ = (1/n) Σ x̂_i and Σ = (1/n) Σ [(x̂_i − μ)(x̂_i − μ)ᵀ + V_i]
    fn m_step(&self, step: &mut Step<MissingDataState>) {
        step.mean = step.ahead.expected.mean.clone();
        (step.state.covariance, step.notices) = self.floored(&step.ahead.expected);
        step.ahead = complete(&self.data, &step.mean, &step.covariance);
        step.gain = Some(step.ahead.log_likelihood - step.log_likelihood);
        step.log_likelihood = step.ahead.log_likelihood;
        step.phase = EmPhase::M;
    }
}

impl Algorithm for MissingData {
    type State = MissingDataState;

    /// Starts from the usual shortcut: each blank is its column's mean.
    fn start(&mut self) -> Step<MissingDataState> {
        let filled = self.data.filled_with(&self.observed_means);
        let moments = Moments::of(&filled);
        let (covariance, notices) = self.floored(&moments);
        let ahead = complete(&self.data, &moments.mean, &covariance);
        let state = MissingDataState {
            phase: EmPhase::Start,
            mean: moments.mean,
            covariance,
            filled,
            variances: None,
            log_likelihood: ahead.log_likelihood,
            gain: None,
            ahead,
        };
        Step { notices, ..Step::start(state) }
    }

    fn next(&mut self, step: &mut Step<MissingDataState>) {
        if step.phase == EmPhase::E {
            self.m_step(step);
        } else {
            step.filled = step.ahead.filled.clone();
            step.variances = Some(step.ahead.variances.clone());
            step.phase = EmPhase::E;
        }
        step.stop = self.rounds.stop(step.index, step.phase, step.gain);
    }

    fn state_size(&self) -> usize {
        4 * self.data.cells().values().len() + 2 * self.data.cells().ncols().pow(2)
    }
}
