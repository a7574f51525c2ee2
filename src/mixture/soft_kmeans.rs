//! Soft k-means: EM with every φ_k held at 1/K and every Σ_k at εI. As ε → 0 it is k-means.

use super::expectation::{Posterior, Responsibilities, posterior};
use super::gmm::has_converged;
use super::maximization::empty_component;
use crate::cluster::kmeans::{KMeans, KMeansOptions, KMeansPhase, squared_distances};
use crate::cluster::seeding::Seeding;
use crate::ensure;
use crate::error::Result;
use crate::numeric::gaussian::{BLOCK, FARTHEST};
use crate::numeric::matrix::check_size;
use crate::numeric::simd::{squared_distance, with_width};
use crate::numeric::{Indices, Matrix};
use crate::options::{Init, check_not_negative, check_positive, default_max_iter, default_tol};
use crate::step::{Algorithm, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SoftKMeansOptions {
    pub k: usize,
    /// The variance ε of every component in every direction, in the data's units squared.
    pub epsilon: f64,
    /// A seeding method, or K rows, as for `KMeans`.
    #[serde(default)]
    pub init: Init<Seeding, Vec<Vec<f64>>>,
    #[serde(default)]
    pub seed: u32,
    #[serde(default = "default_tol")]
    pub tol: f64,
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SoftKMeansState {
    pub phase: KMeansPhase,
    /// μ_k, K×d.
    pub centers: Matrix,
    /// r_ik of the latest assignment, n×K.
    pub responsibilities: Option<Responsibilities>,
    /// argmax_k r_ik.
    pub labels: Option<Indices>,
    /// Σ_i Σ_k r_ik ‖x_i − μ_k‖², which tends to J.
    pub distortion: Option<f64>,
    /// ℓ of these centres.
    pub log_likelihood: f64,
    /// How much the latest update raised ℓ.
    pub gain: Option<f64>,
}

pub struct SoftKMeans {
    data: Matrix,
    k: usize,
    epsilon: f64,
    /// Never stepped: it only supplies the start that k-means would have.
    seeding: KMeans,
    tol: f64,
    max_iter: usize,
}

impl SoftKMeans {
    pub fn new(data: Matrix, options: SoftKMeansOptions) -> Result<Self> {
        let SoftKMeansOptions { k, epsilon, init, seed, tol, max_iter } = options;
        let seeding = KMeans::new(data.clone(), KMeansOptions { k, init, seed, max_iter })?;
        check_size("the working copies of the responsibilities", data.nrows(), 4 * k)?;
        check_size("a block of points", BLOCK, data.ncols())?;
        check_not_negative("tol", tol)?;
        check_positive("epsilon", epsilon)?;
        let reach = squared_distances(&data, &data.select_rows(&[0]))?;
        ensure!(
            reach.values().iter().all(|distance| distance / epsilon < FARTHEST / 4.0),
            BadOption,
            "epsilon is {epsilon:?}, so small for this data that the likelihood overflows"
        );
        Ok(SoftKMeans { data, k, epsilon, seeding, tol, max_iter })
    }

    /// r_ik = exp(−‖x_i − μ_k‖² / 2ε) / Σ_j exp(−‖x_i − μ_j‖² / 2ε)
    fn assign(&self, step: &mut Step<SoftKMeansState>) {
        let Posterior { responsibilities, labels, .. } = self.posterior(&step.centers);
        step.phase = KMeansPhase::Assign;
        step.distortion = Some(responsibilities.expectation(&self.distances(&step.centers)));
        step.responsibilities = Some(responsibilities);
        step.labels = Some(labels);
        step.stop =
            has_converged(step.gain, self.data.nrows(), self.tol).then_some(Stop::Converged);
    }

    /// μ_k = Σ_i r_ik x_i / Σ_i r_ik
    fn update(&self, step: &mut Step<SoftKMeansState>) {
        let SoftKMeansState { centers, responsibilities: Some(r), .. } = &mut step.state else {
            return;
        };
        step.notices.clear();
        for (k, center) in centers.rows_mut().enumerate() {
            match r.shares(k) {
                Some(shares) => center.copy_from_slice(&shares.mean(&self.data)),
                None => step.notices.push(empty_component(k)),
            }
        }
        let log_likelihood = self.posterior(centers).log_likelihood;
        step.distortion = Some(r.expectation(&self.distances(centers)));
        step.phase = KMeansPhase::Update;
        step.gain = Some(log_likelihood - step.log_likelihood);
        step.log_likelihood = log_likelihood;
        step.stop = (step.index / 2 >= self.max_iter).then_some(Stop::MaxIter);
    }

    fn posterior(&self, centers: &Matrix) -> Posterior {
        let d = self.data.ncols() as f64;
        let log_width = libm::log(std::f64::consts::TAU) + libm::log(self.epsilon);
        let log_peak = -libm::log(self.k as f64) - 0.5 * d * log_width;
        let mut log_joint = self.distances(centers);
        for term in log_joint.values_mut() {
            *term = log_peak - 0.5 * (*term / self.epsilon).min(FARTHEST);
        }
        posterior(&log_joint)
    }

    /// ‖x_i − μ_k‖², K×n.
    fn distances(&self, centers: &Matrix) -> Matrix {
        let mut distances = Vec::with_capacity(self.k * self.data.nrows());
        for center in centers.rows() {
            with_width!(center.len(), |d| {
                let points = self.data.values().chunks_exact(d);
                distances.extend(points.map(|x| squared_distance(x, &center[..d])));
            });
        }
        Matrix::new(distances, self.data.nrows())
    }
}

impl Algorithm for SoftKMeans {
    type State = SoftKMeansState;

    fn start(&mut self) -> Step<SoftKMeansState> {
        let centers = self.seeding.start().state.centers;
        Step::start(SoftKMeansState {
            phase: KMeansPhase::Start,
            log_likelihood: self.posterior(&centers).log_likelihood,
            centers,
            responsibilities: None,
            labels: None,
            distortion: None,
            gain: None,
        })
    }

    fn next(&mut self, step: &mut Step<SoftKMeansState>) {
        match step.phase {
            KMeansPhase::Start | KMeansPhase::Update => self.assign(step),
            KMeansPhase::Assign => self.update(step),
        }
    }

    fn state_size(&self) -> usize {
        self.data.nrows() * (self.k + 1) + self.k * self.data.ncols()
    }
}
