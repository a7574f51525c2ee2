//! Factor analysis by EM: the factor model with a noise variance ψ_j of its own in each column.

use super::conditional::check_room;
use super::em::{EmPhase, Rounds, check_floor, floor_units, notice_about};
use super::factors::{FactorSeeding, Factors, check_components, starting_loadings};
use super::rotation::{Rotation, principal, varimax};
use super::summing::Summing;
use crate::error::Result;
use crate::numeric::gaussian::default_floor;
use crate::numeric::moments::{column_means, column_variances};
use crate::numeric::{Matrix, Vector};
use crate::options::{Init, default_max_iter, default_tol};
use crate::step::{Algorithm, Notice, Step};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct FactorAnalysisOptions {
    /// k, at most d. By default 2, or 1 if d is less than 3.
    pub components: Option<usize>,
    /// Whether to divide each column by its standard deviation.
    pub standardize: bool,
    pub rotation: Rotation,
    pub init: Init<FactorSeeding, Vec<Vec<f64>>>,
    pub seed: u32,
    /// The least ψ_j, in units of its column's variance.
    pub floor: f64,
    /// Stops once a round raises ℓ by less than this a sample. 0 runs every round.
    pub tol: f64,
    pub max_iter: usize,
}

impl Default for FactorAnalysisOptions {
    fn default() -> Self {
        FactorAnalysisOptions {
            components: None,
            standardize: false,
            rotation: Rotation::default(),
            init: Init::default(),
            seed: 0,
            floor: default_floor(),
            tol: default_tol(),
            max_iter: default_max_iter(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FactorAnalysisState {
    pub phase: EmPhase,
    /// μ.
    pub mean: Vector,
    /// What each centred column is divided by: 1 unless standardised.
    pub scale: Vector,
    /// W, k×d.
    pub loadings: Matrix,
    /// ψ_j: the variance that each column has to itself.
    pub noise: Vector,
    /// Σ_a W_aj²: the variance that each column shares with the others.
    pub communalities: Vector,
    /// G of the latest E step, k×k: the covariance of z given x.
    pub posterior_covariance: Option<Matrix>,
    /// ℓ of the scaled data under these parameters.
    pub log_likelihood: f64,
    /// How much the latest M step raised ℓ.
    pub gain: Option<f64>,
}

impl FactorAnalysisState {
    pub fn factors(&self) -> Factors {
        Factors { loadings: self.loadings.clone(), noise: self.noise.to_vec() }
    }

    /// E[z | x], n×k.
    pub fn transform(&self, data: &Matrix) -> Result<Matrix> {
        self.factors().posterior().scores(data, &self.mean, &self.scale)
    }
}

pub struct FactorAnalysis {
    data: Matrix,
    summing: Summing,
    k: usize,
    scale: Vector,
    /// The variance of each scaled column, or 1 if it is constant.
    units: Vec<f64>,
    rotation: Rotation,
    start: Option<Matrix>,
    floor: f64,
    rounds: Rounds,
}

impl FactorAnalysis {
    pub fn new(data: Matrix, options: FactorAnalysisOptions) -> Result<Self> {
        let FactorAnalysisOptions { standardize, rotation, init, seed, floor, .. } = options;
        let d = data.ncols();
        check_room(&data, 1)?;
        let k = check_components(options.components, d)?;
        check_floor(floor)?;
        let rounds = Rounds::new(options.tol, options.max_iter, data.nrows() as f64)?;
        let variances = floor_units(&column_variances(&data, &column_means(&data), 0))?;
        let scale = variances.iter().map(|v| if standardize { v.sqrt() } else { 1.0 }).collect();
        let units = if standardize { vec![1.0; d] } else { variances };
        let (start, summing) = (starting_loadings(init, seed, k, &units)?, Summing::default());
        Ok(FactorAnalysis { data, summing, k, scale, units, rotation, start, floor, rounds })
    }

    /// μ, and S of the scaled columns.
    fn moments(&mut self) -> (Vector, Matrix) {
        let (mean, s) = self.summing.finish(&self.data);
        let (d, scale) = (mean.len(), &self.scale);
        (mean, Matrix::from_fn(d, d, |i, j| s[(i, j)] / scale[i] / scale[j]))
    }

    /// PPCA of the correlations, so that the start, like the model, does not depend on units.
    fn pca_start(&self, s: &Matrix) -> Factors {
        let sd: Vec<f64> = self.units.iter().map(|unit| unit.sqrt()).collect();
        let correlations = Matrix::from_fn(sd.len(), sd.len(), |i, j| s[(i, j)] / sd[i] / sd[j]);
        let found = Factors::closed_form(&correlations, self.k, |noise| noise.max(self.floor));
        self.turned(Factors {
            loadings: Matrix::from_fn(self.k, sd.len(), |a, j| found.loadings[(a, j)] * sd[j]),
            noise: self.units.iter().map(|unit| unit * found.noise[0]).collect(),
        })
    }

    /// W = E[z zᵀ]⁻¹ E[z xᵀ], and ψ_j is the expected squared residual of column j.
    fn m_step(&self, old: &Factors, s: &Matrix) -> Factors {
        let expected = old.posterior().expectations(s);
        let loadings = expected.loadings();
        let residuals = expected.residuals(s, &loadings);
        let floored = |(psi, unit): (&f64, &f64)| psi.max(self.floor * unit);
        let noise = residuals.iter().zip(&self.units).map(floored).collect();
        self.turned(Factors { loadings, noise })
    }

    fn turned(&self, Factors { loadings, noise }: Factors) -> Factors {
        let loadings = match self.rotation {
            Rotation::Principal => principal(&loadings, &noise),
            Rotation::Varimax => varimax(&loadings),
        };
        Factors { loadings, noise }
    }

    fn step_of(&self, factors: Factors, mean: Vector, s: &Matrix) -> Step<FactorAnalysisState> {
        let (k, d) = (self.k, mean.len());
        let is_floored = |&j: &usize| factors.noise[j] <= self.floor * self.units[j];
        let floored: Vec<usize> = (0..d).filter(is_floored).collect();
        let words = "columns whose noise is held at the floor";
        let mut notices = Vec::from_iter(notice_about("noise-floor", words, &floored));
        // The model has dk + d − k(k − 1)/2 free numbers, and S has d(d + 1)/2.
        if (d - k).pow(2) < d + k {
            let message = format!("{d} columns cannot determine {k} factors: many fits tie");
            notices.push(Notice { code: "not-identified", message });
        }
        let state = FactorAnalysisState {
            phase: EmPhase::Start,
            mean,
            scale: self.scale.clone(),
            communalities: (0..d)
                .map(|j| factors.loadings.column(j).map(|w| w * w).sum())
                .collect(),
            log_likelihood: self.data.nrows() as f64 * factors.mean_log_likelihood(s),
            loadings: factors.loadings,
            noise: factors.noise.into(),
            posterior_covariance: None,
            gain: None,
        };
        Step { notices, ..Step::start(state) }
    }
}

impl Algorithm for FactorAnalysis {
    type State = FactorAnalysisState;

    fn start(&mut self) -> Step<FactorAnalysisState> {
        let (mean, s) = self.moments();
        let factors = match self.start.clone() {
            Some(loadings) => Factors { loadings, noise: self.units.clone() },
            None => self.pca_start(&s),
        };
        self.step_of(factors, mean, &s)
    }

    fn next(&mut self, step: &mut Step<FactorAnalysisState>) {
        if step.phase == EmPhase::E {
            let (mean, s) = self.moments();
            let mut new = self.step_of(self.m_step(&step.factors(), &s), mean, &s);
            new.phase = EmPhase::M;
            new.posterior_covariance = step.posterior_covariance.take();
            new.gain = Some(new.log_likelihood - step.log_likelihood);
            *step = Step { index: step.index, ..new };
        } else {
            step.posterior_covariance = Some(step.factors().posterior().covariance);
            step.phase = EmPhase::E;
        }
        step.stop = self.rounds.stop(step.index, step.phase, step.gain);
    }

    fn state_size(&self) -> usize {
        (2 * self.k + 4) * self.data.ncols()
    }

    fn prepare(&mut self) -> f64 {
        self.summing.advance(&self.data)
    }
}
