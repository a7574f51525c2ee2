//! EM for a mixture of Gaussians. The E step lifts the bound Q + H until it touches the
//! log-likelihood ℓ, and the M step climbs to the bound's peak, so ℓ never falls.

use super::expectation::{Posterior, Responsibilities};
use super::maximization::{CovarianceType, Family, check_floor};
use super::model::{Mixture, MixtureParameters, Theta, check_working_size};
use super::start::{GmmSeeding, Start};
use crate::cluster::seeding::check_cluster_count;
use crate::ensure;
use crate::error::Result;
use crate::numeric::gaussian::{Gaussian, default_floor};
use crate::numeric::{Indices, Matrix, Vector};
use crate::options::{Init, check_at_least, check_not_negative, default_max_iter, default_tol};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GmmOptions {
    pub k: usize,
    #[serde(default)]
    pub covariance: CovarianceType,
    #[serde(default)]
    pub init: Init<GmmSeeding, MixtureParameters>,
    #[serde(default)]
    pub seed: u32,
    /// The least eigenvalue of a covariance, in units of each column's variance.
    #[serde(default = "default_floor")]
    pub floor: f64,
    /// Stops once a round raises ℓ by less than this a sample. 0 runs every round.
    #[serde(default = "default_tol")]
    pub tol: f64,
    /// The most rounds, each an E step and an M step.
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

/// Whether a round that raised ℓ by `gain` ends the run.
pub fn has_converged(gain: Option<f64>, n: usize, tol: f64) -> bool {
    tol > 0.0 && gain.is_some_and(|gain| gain / (n as f64) < tol)
}

impl GmmOptions {
    pub fn new(k: usize) -> Self {
        GmmOptions {
            k,
            covariance: CovarianceType::default(),
            init: Init::default(),
            seed: 0,
            floor: default_floor(),
            tol: default_tol(),
            max_iter: default_max_iter(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GmmPhase {
    Start,
    E,
    M,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GmmState {
    pub phase: GmmPhase,
    /// φ_k.
    pub weights: Vector,
    /// μ_k, K×d.
    pub means: Matrix,
    /// Σ_k, K×d×d whatever the covariance type.
    pub covariances: Matrix,
    /// r_ik of the latest E step, n×K.
    pub responsibilities: Option<Responsibilities>,
    /// argmax_k r_ik.
    pub labels: Option<Indices>,
    /// H of these responsibilities.
    pub entropy: Option<f64>,
    /// ℓ of these parameters, summed over the samples.
    pub log_likelihood: f64,
    /// Q + H of these responsibilities and these parameters.
    pub bound: Option<f64>,
    /// How much the latest M step raised ℓ.
    pub gain: Option<f64>,
    /// −2ℓ + (free parameters) · log n. Lower is better.
    pub bic: f64,
    #[serde(skip)]
    gaussians: Vec<Gaussian>,
}

impl GmmState {
    pub fn mixture(&self) -> Mixture {
        let (means, covariances) = (self.means.clone(), self.covariances.clone());
        let theta = Theta { weights: self.weights.clone(), means, covariances };
        Mixture { theta, gaussians: self.gaussians.clone() }
    }

    /// What these parameters make of new points.
    pub fn predict(&self, data: &Matrix) -> Result<Posterior> {
        let mixture = self.mixture();
        mixture.check_data(data)?;
        Ok(mixture.posterior(data))
    }
}

pub struct Gmm {
    data: Matrix,
    k: usize,
    family: Family,
    start: Start,
    tol: f64,
    max_iter: usize,
    /// Finding a step's ℓ also finds the responsibilities of the step with this index.
    ahead: Option<(usize, Posterior)>,
}

impl Gmm {
    pub fn new(data: Matrix, options: GmmOptions) -> Result<Self> {
        let GmmOptions { k, covariance, init, seed, floor, tol, max_iter } = options;
        check_cluster_count(&data, k)?;
        check_working_size(&data, k)?;
        check_floor(floor)?;
        check_not_negative("tol", tol)?;
        check_at_least("maxIter", max_iter, 1)?;
        let family = Family::new(&data, covariance, floor);
        let start = Start::new(&data, k, init, seed)?;
        if let Start::Given(theta) = &start {
            ensure!(
                family.constrain(theta.clone()).is_some(),
                BadOption,
                "init has a covariance that is singular with no floor, or overflows at this scale"
            );
        }
        Ok(Gmm { data, k, family, start, tol, max_iter, ahead: None })
    }

    /// For the E step with this index, which follows `state`.
    fn take_posterior(&mut self, state: &GmmState, index: usize) -> Posterior {
        match self.ahead.take() {
            Some((meant_for, found)) if meant_for == index => found,
            _ => state.mixture().posterior(&self.data),
        }
    }

    /// r_ik = φ_k N(x_i; μ_k, Σ_k) / Σ_j φ_j N(x_i; μ_j, Σ_j)
    fn e_step(&mut self, step: &mut Step<GmmState>) {
        let found = self.take_posterior(step, step.index);
        step.phase = GmmPhase::E;
        step.responsibilities = Some(found.responsibilities);
        step.labels = Some(found.labels);
        step.entropy = Some(found.entropy);
        // The gap is KL(r ‖ posterior), and r is now the posterior.
        step.bound = Some(found.log_likelihood);
        step.stop =
            has_converged(step.gain, self.data.nrows(), self.tol).then_some(Stop::Converged);
    }

    /// θ = argmax Q(θ). See [`Family::maximize`].
    fn m_step(&mut self, step: &mut Step<GmmState>) {
        let (Some(r), Some(entropy)) = (&step.responsibilities, step.entropy) else { return };
        let theta = self.family.maximize(&self.data, r, step.mixture().theta);
        let Some((mixture, notices)) = self.family.constrain(theta) else {
            return diverge(step);
        };
        let (found, q) = mixture.posterior_and_q(&self.data, Some(r));
        let log_likelihood = self.keep_ahead(found, step.index);
        let new = self.state_of(mixture, log_likelihood);
        step.state = GmmState {
            phase: GmmPhase::M,
            responsibilities: step.responsibilities.take(),
            labels: step.labels.take(),
            entropy: Some(entropy),
            // Only rounding could put the bound above ℓ.
            bound: Some((q + entropy).min(new.log_likelihood)),
            gain: Some(new.log_likelihood - step.log_likelihood),
            ..new
        };
        step.notices = notices;
        step.stop = (step.index / 2 >= self.max_iter).then_some(Stop::MaxIter);
    }

    /// Keeps the posterior of step `index` for the E step after it, and returns ℓ.
    fn keep_ahead(&mut self, found: Posterior, index: usize) -> f64 {
        self.ahead.insert((index + 1, found)).1.log_likelihood
    }

    /// The part of a state that depends on θ alone.
    fn state_of(&self, mixture: Mixture, log_likelihood: f64) -> GmmState {
        let free = self.family.kind.parameter_count(self.k, self.data.ncols());
        let Mixture { theta: Theta { weights, means, covariances }, gaussians } = mixture;
        GmmState {
            phase: GmmPhase::Start,
            weights,
            means,
            covariances,
            responsibilities: None,
            labels: None,
            entropy: None,
            log_likelihood,
            bound: None,
            gain: None,
            bic: -2.0 * log_likelihood + free as f64 * libm::log(self.data.nrows() as f64),
            gaussians,
        }
    }
}

impl Algorithm for Gmm {
    type State = GmmState;

    fn start(&mut self) -> Step<GmmState> {
        let theta = self.start.theta(&self.data, &self.family, self.k);
        let found = self.family.constrain(theta.clone());
        let is_singular = found.is_none();
        // With no floor there may be no finite state at all, so show the nearest one.
        let (mixture, notices) = found
            .or_else(|| Family::new(&self.data, self.family.kind, default_floor()).constrain(theta))
            .expect("the data's own covariances have a density above any floor");
        let log_likelihood = self.keep_ahead(mixture.posterior(&self.data), 0);
        let mut step = Step { notices, ..Step::start(self.state_of(mixture, log_likelihood)) };
        if is_singular {
            diverge(&mut step);
        }
        step
    }

    fn next(&mut self, step: &mut Step<GmmState>) {
        match step.phase {
            GmmPhase::Start | GmmPhase::M => self.e_step(step),
            GmmPhase::E => self.m_step(step),
        }
    }

    /// Takes whole rounds without their responsibilities, all but the last.
    fn skip_ahead(&mut self, step: &mut Step<GmmState>) {
        let (n, tol, max_iter) = (self.data.nrows(), self.tol, self.max_iter);
        let can_skip =
            |index: usize, gain| index / 2 + 1 < max_iter && !has_converged(gain, n, tol);
        if step.phase == GmmPhase::E || !can_skip(step.index, step.gain) {
            return;
        }
        let r = self.take_posterior(step, step.index + 1).responsibilities;
        let mut theta = self.family.maximize(&self.data, &r, step.mixture().theta);
        drop(r);
        while let Some((mixture, notices)) = self.family.constrain(theta.clone()) {
            step.index += 2;
            let log_likelihood;
            if can_skip(step.index, None) {
                (log_likelihood, theta) = self.family.round(&self.data, &mixture);
            } else {
                log_likelihood = self.keep_ahead(mixture.posterior(&self.data), step.index);
            }
            let gain = Some(log_likelihood - step.log_likelihood);
            step.state =
                GmmState { phase: GmmPhase::M, gain, ..self.state_of(mixture, log_likelihood) };
            step.notices = notices;
            if !can_skip(step.index, gain) {
                return;
            }
        }
    }

    fn state_size(&self) -> usize {
        self.data.nrows() * (self.k + 1) + 2 * self.k * self.data.ncols().pow(2)
    }

    fn prepare(&mut self) -> f64 {
        self.start.prepare()
    }
}

/// Ends the run on its last finite parameters.
fn diverge(step: &mut Step<GmmState>) {
    let message = "a covariance is singular, so the likelihood is infinite; use a floor above 0";
    step.notices.push(Notice { code: "singular-covariance", message: message.into() });
    step.stop = Some(Stop::Diverged);
}
