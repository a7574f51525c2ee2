//! An autoencoder: descend on L = (1/n) Σ_i ‖x_i − g(f(x_i))‖², where the code f(x) has k numbers.

use super::check_finite;
use super::network::Network;
use super::scatter::Scatter;
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, column_variances, scales};
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::{Indices, Matrix, Vector};
use crate::options::{
    check_at_least, check_component_count, check_not_negative, check_positive, default_max_iter,
};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_LAYERS: usize = 4;
const MOST_UNITS: usize = 256;
/// An error this many times the data's variance is not coming back.
const HOPELESS: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Optimizer {
    /// Kingma and Ba's method, which scales each weight's move by its recent gradients.
    Adam,
    /// θ ← θ − η ∇L
    Gradient,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct AutoencoderOptions {
    /// k, the length of the code.
    pub components: usize,
    /// The units in each tanh layer of the encoder; the decoder mirrors them. With none, it is linear.
    pub hidden: Vec<usize>,
    pub optimizer: Optimizer,
    /// η
    pub rate: f64,
    /// Updates in a step. Each uses every row.
    pub updates_per_step: usize,
    pub seed: u32,
    /// It has converged once ‖∇L‖ < tol, on data scaled to a total variance of 1.
    pub tol: f64,
    /// The most steps.
    pub max_iter: usize,
}

impl Default for AutoencoderOptions {
    fn default() -> Self {
        Self {
            components: 1,
            hidden: Vec::new(),
            optimizer: Optimizer::Adam,
            rate: 0.02,
            updates_per_step: 10,
            seed: 0,
            tol: 1e-6,
            max_iter: default_max_iter(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum AutoencoderPhase {
    Start,
    Descend,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AutoencoderState {
    pub phase: AutoencoderPhase,
    /// The network sees (x − mean) / scale.
    pub mean: Vector,
    pub scale: f64,
    /// The units in each layer, from the input to the output.
    pub sizes: Indices,
    /// θ, layer by layer and unit by unit: one weight an input, and then the bias.
    pub weights: Vector,
    pub updates: usize,
    /// L, in the data's units.
    pub error: f64,
    /// L for PCA with k components, which no linear network can beat.
    pub pca_error: f64,
    #[serde(skip)]
    gradient: Vec<f64>,
    /// Adam's running means of each gradient and of its square.
    #[serde(skip)]
    memory: Vec<[f64; 2]>,
}

pub struct Autoencoder {
    /// Centred, with a total variance of 1, so that one rate suits any units.
    data: Matrix,
    mean: Vector,
    scale: f64,
    network: Network,
    options: AutoencoderOptions,
    covariance: Scatter,
}

impl Autoencoder {
    pub fn new(data: Matrix, options: AutoencoderOptions) -> Result<Self> {
        let (d, k, rate) = (data.ncols(), options.components, options.rate);
        check_component_count(k, d)?;
        let hidden = &options.hidden;
        ensure!(
            hidden.len() <= MOST_LAYERS && hidden.iter().all(|h| (1..=MOST_UNITS).contains(h)),
            BadOption,
            "hidden takes at most {MOST_LAYERS} layers of 1 to {MOST_UNITS} units, but is {hidden:?}"
        );
        check_positive("rate", rate)?;
        check_at_least("updatesPerStep", options.updates_per_step, 1)?;
        check_at_least("maxIter", options.max_iter, 1)?;
        check_not_negative("tol", options.tol)?;
        check_size("the covariance, the weights and their copies", 64 * d, d)?;
        let (mean, network) = (column_means(&data), Network::new(d, hidden, k));
        let scale = scales(&[column_variances(&data, &mean, 0).iter().sum()])[0];
        let data = scaled(&data, &mean, scale);
        Ok(Autoencoder { data, mean, scale, network, options, covariance: Scatter::default() })
    }

    fn update(&self, state: &mut AutoencoderState) {
        let AutoencoderState { weights, gradient, memory, updates, .. } = state;
        *updates += 1;
        let rate = self.options.rate;
        if self.options.optimizer == Optimizer::Gradient {
            return add_scaled(weights, -rate, gradient);
        }
        let [first, second] = [0.9, 0.999].map(|decay| 1.0 - libm::pow(decay, *updates as f64));
        for ((weight, g), [mean, square]) in weights.iter_mut().zip(&*gradient).zip(memory) {
            *mean += 0.1 * (g - *mean);
            *square += 0.001 * (g * g - *square);
            *weight -= rate * (*mean / first) / ((*square / second).sqrt() + 1e-8);
        }
    }

    /// Brings the error and gradient up to date. False if the error has run away.
    fn measure(&self, state: &mut AutoencoderState) -> bool {
        let (error, gradient) = self.network.error_and_gradient(&state.weights, &self.data);
        (state.error, state.gradient) = (error * self.scale * self.scale, gradient);
        error < HOPELESS
    }

    pub(super) fn check_weights(&self, weights: &[f64]) -> Result<()> {
        let (count, wanted) = (weights.len(), self.network.weight_count());
        ensure!(count == wanted, ShapeMismatch, "weights must be {wanted} numbers, not {count}");
        Ok(())
    }

    /// The codes z = f(x), n×k.
    pub fn encode(&self, weights: &[f64], data: &Matrix) -> Result<Matrix> {
        data.check_cols("data", self.mean.len())?;
        let inputs = scaled(data, &self.mean, self.scale);
        check_finite("data", self.network.apply(weights, self.network.encoder(), &inputs))
    }

    /// x̂ = g(z), in the data's own units.
    pub fn decode(&self, weights: &[f64], codes: &Matrix) -> Result<Matrix> {
        codes.check_cols("scores", self.options.components)?;
        check_size("the reconstruction", codes.nrows(), self.mean.len())?;
        let mut rebuilt = self.network.apply(weights, self.network.decoder(), codes);
        for x in rebuilt.rows_mut() {
            x.iter_mut().zip(&*self.mean).for_each(|(x, mean)| *x = mean + self.scale * *x);
        }
        check_finite("scores", rebuilt)
    }
}

fn scaled(data: &Matrix, mean: &[f64], scale: f64) -> Matrix {
    Matrix::from_fn(data.nrows(), data.ncols(), |i, j| (data[(i, j)] - mean[j]) / scale)
}

impl Algorithm for Autoencoder {
    type State = AutoencoderState;

    fn start(&mut self) -> Step<AutoencoderState> {
        while self.prepare() < 1.0 {}
        let dropped = &self.covariance.found().1.values[self.options.components..];
        let mut step = Step::start(AutoencoderState {
            phase: AutoencoderPhase::Start,
            mean: self.mean.clone(),
            scale: self.scale,
            sizes: self.network.sizes.clone().into(),
            weights: self.network.random_weights(self.options.seed).into(),
            updates: 0,
            error: 0.0,
            pca_error: dropped.iter().fold(0.0, |sum, x| sum + x.max(0.0))
                * self.scale
                * self.scale,
            gradient: Vec::new(),
            memory: vec![[0.0; 2]; self.network.weight_count()],
        });
        self.measure(&mut step);
        step
    }

    fn next(&mut self, step: &mut Step<AutoencoderState>) {
        step.phase = AutoencoderPhase::Descend;
        for _ in 0..self.options.updates_per_step {
            let mut next = step.state.clone();
            self.update(&mut next);
            if !self.measure(&mut next) {
                let message =
                    format!("the error ran away: try a rate below {:?}", self.options.rate);
                step.notices.push(Notice { code: "diverged", message });
                step.stop = Some(Stop::Diverged);
                return;
            }
            step.state = next;
            if dot(&step.gradient, &step.gradient).sqrt() < self.options.tol {
                step.stop = Some(Stop::Converged);
                return;
            }
        }
        step.stop = (step.index == self.options.max_iter).then_some(Stop::MaxIter);
    }

    fn state_size(&self) -> usize {
        4 * self.network.weight_count()
    }

    fn prepare(&mut self) -> f64 {
        self.covariance.advance(self.data.nrows(), self.data.ncols(), |i, j| self.data[(i, j)])
    }
}
