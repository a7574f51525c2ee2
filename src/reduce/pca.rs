//! Principal component analysis: the directions w_j with S w_j = λ_j w_j, largest λ_j first.

use super::covariance::Centering;
use super::directions::Directions;
use super::samples::Samples;
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::fix_sign;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::check_ddof;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::{Matrix, Vector};
use crate::options::{check_at_least, check_component_count};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct PcaOptions {
    /// k, at most d. By default min(n, d), which is all that can have any variance.
    pub components: Option<usize>,
    /// Whether to divide each column by its standard deviation.
    pub standardize: bool,
    /// Variances divide by n − `ddof`.
    pub ddof: usize,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct ProjectionOptions {
    /// Uses only the first so many components.
    pub components: Option<usize>,
}

impl ProjectionOptions {
    /// How many of the `fitted` components to use.
    pub fn count(&self, fitted: usize) -> Result<usize> {
        let k = self.components.unwrap_or(fitted);
        ensure!(k <= fitted, BadOption, "components is {k}, but only {fitted} were fitted");
        Ok(k)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PcaPhase {
    Start,
    Component,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PcaState {
    pub phase: PcaPhase,
    /// μ, the mean of each column.
    pub mean: Vector,
    /// What each centred column is divided by: 1 unless standardised.
    pub scale: Vector,
    /// The trace of S, which is the sum of all d eigenvalues.
    pub total_variance: f64,
    /// W: the directions w_j found so far, one a row.
    pub components: Option<Matrix>,
    /// λ_j, the variance along w_j.
    pub eigenvalues: Option<Vector>,
    /// λ_j over the total variance.
    pub ratios: Option<Vector>,
}

pub struct Pca {
    data: Samples,
    k: usize,
    standardize: bool,
    ddof: usize,
    directions: Option<Directions>,
}

impl Pca {
    pub fn new(data: impl Into<Samples>, options: PcaOptions) -> Result<Self> {
        let (data, PcaOptions { components, standardize, ddof }) = (data.into(), options);
        check_ddof(ddof, data.nrows())?;
        let k = check_components(components, data.nrows(), data.ncols())?;
        // The eigensolver holds the numbers of about three square matrices of this side at once.
        let side = data.nrows().min(data.ncols());
        check_size("the eigenproblem", 3 * side, side)?;
        Ok(Pca { data, k, standardize, ddof, directions: None })
    }

    fn directions(&mut self) -> (&mut Directions, &Samples) {
        let Pca { data, k, standardize, ddof, directions } = self;
        let begin = || Directions::new(data, Centering::new(data, *standardize, *ddof), *k);
        (directions.get_or_insert_with(begin), data)
    }
}

impl Algorithm for Pca {
    type State = PcaState;

    fn start(&mut self) -> Step<PcaState> {
        let standardize = self.standardize;
        let Centering { mean, scale, total_variance, varying, .. } = &self.directions().0.centering;
        let mut step = Step::start(PcaState {
            phase: PcaPhase::Start,
            mean: mean.clone(),
            scale: scale.clone(),
            total_variance: *total_variance,
            components: None,
            eigenvalues: None,
            ratios: None,
        });
        if varying.is_empty() {
            step.notices.push(no_variance());
        } else if standardize && varying.len() < mean.len() {
            let count = mean.len() - varying.len();
            let message = format!("constant columns cannot be scaled, and stay at zero: {count}");
            step.notices.push(Notice { code: "constant-column", message });
        }
        step
    }

    fn next(&mut self, step: &mut Step<PcaState>) {
        let j = step.index - 1;
        let (directions, data) = self.directions();
        while directions.eigenvalues.len() <= j {
            directions.advance(data);
        }
        let (w, eigenvalue) = (directions.basis.rows.row(j), directions.eigenvalues[j]);
        let ratio = share(eigenvalue, step.total_variance);

        let components = step.components.get_or_insert_with(|| Matrix::zeros(0, w.len()));
        components.push_row(w);
        fix_sign(components.row_mut(j));
        step.eigenvalues.get_or_insert_default().push(eigenvalue);
        step.ratios.get_or_insert_default().push(ratio);
        step.phase = PcaPhase::Component;
        step.stop = (step.index == self.k).then_some(Stop::Converged);
    }

    fn state_size(&self) -> usize {
        (self.k + 2) * self.data.ncols()
    }

    fn prepare(&mut self) -> f64 {
        let (directions, data) = self.directions();
        directions.advance(data)
    }
}

impl PcaState {
    /// The scores z = W (x − μ) / scale, n×k.
    pub fn transform(&self, data: &Samples, options: &ProjectionOptions) -> Result<Matrix> {
        let (k, d) = (self.count(options)?, self.mean.len());
        check_at_least("components", k, 1)?;
        let cols = data.ncols();
        ensure!(cols == d, ShapeMismatch, "data must have {d} columns, but has {cols}");
        let mut scores = Vec::with_capacity(data.nrows() * k);
        let mut x = vec![0.0; d];
        for i in 0..data.nrows() {
            data.copy_row(i, &mut x);
            for ((x, mean), scale) in x.iter_mut().zip(&*self.mean).zip(&*self.scale) {
                *x = (*x - mean) / scale;
            }
            scores.extend(self.directions().take(k).map(|w| dot(w, &x)));
        }
        Matrix::new(scores, k)
            .finite_or("data is too large for the fitted scale: its scores overflow")
    }

    /// x̂ = μ + scale · Wᵀz, n×d. With no components it is the mean.
    pub fn reconstruct(&self, scores: &Matrix, options: &ProjectionOptions) -> Result<Matrix> {
        let (k, d) = (self.count(options)?, self.mean.len());
        if options.components.is_none() || scores.ncols() < k {
            scores.check_cols("scores", k)?;
        }
        check_size("the reconstruction", scores.nrows(), d)?;
        let mut rebuilt = Matrix::zeros(scores.nrows(), d);
        for (x, z) in rebuilt.rows_mut().zip(scores.rows()) {
            self.directions().zip(&z[..k]).for_each(|(w, &z)| add_scaled(x, z, w));
            for ((x, mean), scale) in x.iter_mut().zip(&*self.mean).zip(&*self.scale) {
                *x = mean + scale * *x;
            }
        }
        Ok(rebuilt)
    }

    /// The rows w_j of W.
    pub fn directions(&self) -> impl Iterator<Item = &[f64]> {
        self.components.iter().flat_map(Matrix::rows)
    }

    fn count(&self, options: &ProjectionOptions) -> Result<usize> {
        options.count(self.components.as_ref().map_or(0, Matrix::nrows))
    }
}

/// The number of components to find in n×d data.
pub(crate) fn check_components(components: Option<usize>, n: usize, d: usize) -> Result<usize> {
    let k = components.unwrap_or(n.min(d));
    check_component_count(k, d)?;
    // The fit, the state and its checkpoints each hold them, beside a dozen rows of statistics.
    check_size("the components and their copies", 4 * k + 12, d)?;
    Ok(k)
}

/// A share of nothing is 0, and rounding must not push one past 1.
pub(super) fn share(part: f64, total: f64) -> f64 {
    if total > 0.0 { (part / total).min(1.0) } else { 0.0 }
}

pub(super) fn no_variance() -> Notice {
    let message = "all the points coincide, so every direction has zero variance".into();
    Notice { code: "no-variance", message }
}
