//! Independent component analysis by FastICA: whiten, then rotate until each output is as far
//! from Gaussian as it can be, by the measure N(y) = (E G(y) − E G(ν))² with G = log cosh.

use super::align::nearest_orthogonal;
use super::{cross_covariance, finite_scores};
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::column_means;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::check_room;
use crate::numeric::vector::negate;
use crate::numeric::{Matrix, Random, Vector};
use crate::options::{Init, check_at_least, check_not_negative, default_max_iter};
use crate::reduce::pca::check_components;
use crate::reduce::whiten::{Whitened, whiten_checked};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use std::f64::consts::LN_2;
use tsify::Tsify;

/// E G(ν), for a standard normal ν.
const GAUSSIAN_MEAN: f64 = 0.374_567_207_491_438;
/// Over n standardised Gaussian samples, the mean of G has a standard error of this over √n.
const GAUSSIAN_SPREAD: f64 = 0.079_548;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum IcaStart {
    /// From the principal components.
    #[default]
    Pca,
    Random,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct IcaOptions {
    /// k, at most d. By default min(n, d). Whitening keeps the k directions of most variance.
    pub components: Option<usize>,
    /// A method, or k rows of k numbers, which are made orthonormal.
    pub init: Init<IcaStart, Vec<Vec<f64>>>,
    pub seed: u32,
    /// Stops once 1 − cos(the angle turned) is below this for every direction.
    pub tol: f64,
    pub max_iter: usize,
}

impl Default for IcaOptions {
    fn default() -> Self {
        let (init, max_iter) = (Init::default(), default_max_iter());
        IcaOptions { components: None, init, seed: 0, tol: 1e-6, max_iter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum IcaPhase {
    Start,
    Whiten,
    Rotate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct IcaState {
    pub phase: IcaPhase,
    pub mean: Vector,
    /// W, k×k: orthonormal directions w_j in the whitened space, one a row.
    pub rotation: Option<Matrix>,
    /// k×d. The outputs are y = unmixing (x − μ), each of variance 1.
    pub unmixing: Option<Matrix>,
    /// d×k, with x ≈ μ + mixing y.
    pub mixing: Option<Matrix>,
    /// N(y_j) for each output.
    pub non_gaussianity: Option<Vector>,
}

pub struct Ica {
    data: Matrix,
    /// k×k, not yet orthonormal.
    init: Matrix,
    tol: f64,
    max_iter: usize,
    white: Option<Whitened>,
}

impl Ica {
    pub fn new(data: Matrix, options: IcaOptions) -> Result<Self> {
        let IcaOptions { components, init, seed, tol, max_iter } = options;
        let k = check_components(components, data.nrows(), data.ncols())?;
        check_room(&data)?;
        check_not_negative("tol", tol)?;
        check_at_least("maxIter", max_iter, 1)?;
        let mut random = Random::new(seed);
        let init = match init {
            Init::Method(IcaStart::Pca) => Matrix::from_fn(k, k, |i, j| f64::from(i == j)),
            Init::Method(IcaStart::Random) => Matrix::from_fn(k, k, |_, _| random.normal()),
            Init::Given(rows) => Matrix::shaped("init", &rows, k, k)?,
        };
        Ok(Ica { data, init, tol, max_iter, white: None })
    }
}

impl Algorithm for Ica {
    type State = IcaState;

    fn start(&mut self) -> Step<IcaState> {
        Step::start(IcaState {
            phase: IcaPhase::Start,
            mean: column_means(&self.data),
            rotation: None,
            unmixing: None,
            mixing: None,
            non_gaussianity: None,
        })
    }

    fn next(&mut self, step: &mut Step<IcaState>) {
        let k = self.init.nrows();
        let white = &*self.white.get_or_insert_with(|| whiten_checked(&self.data, k, 0));
        let (z, whitening) = (&white.data.0, &white.matrix.0);
        let varies: Vec<bool> = whitening.rows().map(|w| w.iter().any(|&w| w != 0.0)).collect();

        let w = if let Some(old) = &step.rotation {
            let w = fixed_point(z, old);
            let settled = w.rows().zip(old.rows()).all(|(w, old)| 1.0 - dot(w, old) < self.tol);
            step.stop = if self.tol > 0.0 && settled {
                Some(Stop::Converged)
            } else {
                (step.index > self.max_iter).then_some(Stop::MaxIter)
            };
            step.phase = IcaPhase::Rotate;
            w
        } else {
            step.notices.clone_from(&white.notices);
            step.phase = IcaPhase::Whiten;
            // A flat direction starts apart from the others, and every step leaves it so.
            let entry = |i: usize, j: usize| {
                if varies[i] && varies[j] { self.init[(i, j)] } else { f64::from(i == j) }
            };
            nearest_orthogonal(&Matrix::from_fn(k, k, entry))
        };

        let y = z.times_transposed(&w);
        let measure = |j: usize| if varies[j] { non_gaussianity(y.column(j)) } else { 0.0 };
        let measures: Vector = (0..k).map(measure).collect();
        let by_chance = chance_level(z.nrows());
        let gaussian = (0..k).filter(|&j| varies[j] && measures[j] < by_chance).count();
        if step.stop.is_some() && gaussian > 1 {
            let message =
                format!("{gaussian} outputs look Gaussian, so any rotation of them is as good");
            step.notices.push(Notice { code: "gaussian-sources", message });
        }
        step.unmixing = Some(w.times(whitening));
        step.mixing = Some(cross_covariance(&self.data.offsets_from(&white.mean), &y));
        step.non_gaussianity = Some(measures);
        step.rotation = Some(w);
    }

    fn state_size(&self) -> usize {
        (3 * self.init.nrows() + 1) * self.data.ncols()
    }
}

/// w ← E[z g(wᵀz)] − E[g′(wᵀz)] w with g = tanh, for every w at once; then W ← (WWᵀ)^(−1/2) W.
fn fixed_point(z: &Matrix, old: &Matrix) -> Matrix {
    // The sums stand for the means: the last step undoes any common factor.
    let mut sums = Matrix::zeros(old.nrows(), old.ncols());
    for (sum, w) in sums.rows_mut().zip(old.rows()) {
        let mut slope = 0.0;
        for z in z.rows() {
            let g = libm::tanh(dot(w, z));
            add_scaled(sum, g, z);
            slope += 1.0 - g * g;
        }
        add_scaled(sum, -slope, w);
    }
    let mut new = nearest_orthogonal(&sums);
    // The sign is free, and would otherwise flip at every step for some sources.
    new.rows_mut()
        .zip(old.rows())
        .filter(|(w, old)| dot(w, old) < 0.0)
        .for_each(|(w, _)| negate(w));
    new
}

/// N(y), for samples with mean 0 and variance 1.
pub fn non_gaussianity(samples: impl Iterator<Item = f64>) -> f64 {
    // cosh itself would overflow.
    let log_cosh = |y: f64| y.abs() + libm::log(1.0 + libm::exp(-2.0 * y.abs())) - LN_2;
    let (sum, n) = samples.fold((0.0, 0.0), |(sum, n), y| (sum + log_cosh(y), n + 1.0));
    (sum / n - GAUSSIAN_MEAN) * (sum / n - GAUSSIAN_MEAN)
}

/// The N that n Gaussian samples stay below: four standard errors.
pub fn chance_level(n: usize) -> f64 {
    16.0 * GAUSSIAN_SPREAD * GAUSSIAN_SPREAD / n as f64
}

impl IcaState {
    /// The outputs y = unmixing (x − μ), n×k.
    pub fn transform(&self, data: &Matrix) -> Result<Matrix> {
        let Some(unmixing) = &self.unmixing else { return Err(not_whitened()) };
        data.check_cols("data", self.mean.len())?;
        finite_scores(data.offsets_from(&self.mean).times_transposed(unmixing))
    }

    /// x̂ = μ + mixing y, n×d.
    pub fn reconstruct(&self, scores: &Matrix) -> Result<Matrix> {
        let Some(mixing) = &self.mixing else { return Err(not_whitened()) };
        scores.check_cols("scores", mixing.ncols())?;
        check_size("the reconstruction", scores.nrows(), mixing.nrows())?;
        let mut rebuilt = scores.times_transposed(mixing);
        rebuilt.rows_mut().for_each(|x| add_scaled(x, 1.0, &self.mean));
        Ok(rebuilt)
    }
}

fn not_whitened() -> crate::error::Error {
    crate::error!(BadArgument, "the data has not been whitened yet")
}
