//! Sparse PCA: minimise (1/2n) ‖X − ZV‖² + α Σ |v_jf|, where each column of Z has variance 1.
//!
//! The best scores are linear in the data, z_j = X b_j, so a round needs only the covariance S.

use super::project;
use super::scatter::Scatter;
use crate::error::Result;
use crate::numeric::eigen::fix_sign;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::column_means;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::{Basis, normalize};
use crate::numeric::{Matrix, Vector};
use crate::options::{
    check_at_least, check_component_count, check_not_negative, default_max_iter, default_tol,
};
use crate::reduce::pca::ProjectionOptions;
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SparsePcaOptions {
    /// k, at most d.
    pub components: usize,
    /// α, in the data's units. With 0 the result is PCA.
    pub penalty: f64,
    /// It has converged once a round gains less than this share of the total variance.
    #[serde(default = "default_tol")]
    pub tol: f64,
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SparsePcaPhase {
    Start,
    Shrink,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SparsePcaState {
    pub phase: SparsePcaPhase,
    pub mean: Vector,
    /// V, k×d.
    pub loadings: Matrix,
    /// c_jf: each loading before it was shrunk.
    pub unshrunk: Matrix,
    /// The rows of V at unit length. They need not be orthogonal.
    pub components: Matrix,
    /// How many loadings are not zero.
    pub nonzero: usize,
    pub objective: f64,
    /// The share of the variance in the span of the components.
    pub kept: f64,
    /// The rows b_j.
    #[serde(skip)]
    scoring: Matrix,
}

pub struct SparsePca {
    data: Matrix,
    mean: Vector,
    pub(super) options: SparsePcaOptions,
    covariance: Scatter,
}

/// Moves c towards zero by α, and stops there.
fn soft_threshold(c: f64, alpha: f64) -> f64 {
    c - c.clamp(-alpha, alpha)
}

impl SparsePca {
    pub fn new(data: Matrix, options: SparsePcaOptions) -> Result<Self> {
        let (d, k) = (data.ncols(), options.components);
        check_component_count(k, d)?;
        check_not_negative("penalty", options.penalty)?;
        check_not_negative("tol", options.tol)?;
        check_at_least("maxIter", options.max_iter, 1)?;
        check_size("the covariance, the loadings and their copies", 16 * d, d)?;
        Ok(SparsePca { mean: column_means(&data), data, options, covariance: Scatter::default() })
    }

    /// S b, which is the covariance of the score Xb with each feature.
    fn times_s(&self, b: &[f64]) -> Vec<f64> {
        self.covariance.found().0.rows().map(|row| dot(row, b)).collect()
    }

    fn total_variance(&self) -> f64 {
        (0..self.mean.len()).map(|f| self.covariance.found().0[(f, f)]).sum()
    }

    /// z_j ∝ R_j v_j, where R_j is what the other components leave of X.
    fn refit(&self, state: &mut SparsePcaState, j: usize) {
        let v = state.loadings.row(j);
        let mut b = v.to_vec();
        for l in (0..self.options.components).filter(|&l| l != j) {
            add_scaled(&mut b, -dot(state.loadings.row(l), v), state.scoring.row(l));
        }
        normalize(&mut b);
        let variance = dot(&b, &self.times_s(&b));
        // With no loadings left, any scores are as good as the old ones.
        if variance > 1e-14 * self.total_variance() {
            state
                .scoring
                .row_mut(j)
                .iter_mut()
                .zip(b)
                .for_each(|(to, b)| *to = b / variance.sqrt());
        }
    }

    /// v_j = soft(c_j, α), where c_j = R_jᵀ z_j / n.
    fn shrink(&self, state: &mut SparsePcaState, j: usize) {
        let with_features = self.times_s(state.scoring.row(j));
        let mut c = with_features.clone();
        for l in (0..self.options.components).filter(|&l| l != j) {
            add_scaled(&mut c, -dot(state.scoring.row(l), &with_features), state.loadings.row(l));
        }
        let pairs = state.loadings.row_mut(j).iter_mut().zip(&c);
        pairs.for_each(|(v, &c)| *v = soft_threshold(c, self.options.penalty));
        state.unshrunk.row_mut(j).copy_from_slice(&c);
    }

    fn measure(&self, state: &mut SparsePcaState) {
        let (v, total) = (&state.loadings, self.total_variance());
        let mut error = total;
        for (b, v_j) in state.scoring.rows().zip(v.rows()) {
            let c = self.times_s(b);
            let overlaps =
                state.scoring.rows().zip(v.rows()).map(|(b, v)| dot(b, &c) * dot(v, v_j));
            error += overlaps.sum::<f64>() - 2.0 * dot(v_j, &c);
        }
        let size: f64 = v.values().iter().map(|v| v.abs()).sum();
        state.objective = error.max(0.0) / 2.0 + self.options.penalty * size;
        state.nonzero = v.values().iter().filter(|&&v| v != 0.0).count();

        state.components = v.clone();
        let mut span = Basis::new(v.ncols());
        for w in state.components.rows_mut() {
            normalize(w);
            fix_sign(w);
            let mut new = w.to_vec();
            span.rows.rows().for_each(|q| add_scaled(&mut new, -dot(q, w), q));
            if normalize(&mut new) > 1e-8 {
                span.extend(new);
            }
        }
        let kept = span.rows.rows().fold(0.0, |sum, q| sum + dot(q, &self.times_s(q)));
        state.kept = if total > 0.0 { (kept / total).clamp(0.0, 1.0) } else { 0.0 };
    }
}

impl Algorithm for SparsePca {
    type State = SparsePcaState;

    /// PCA, which is the answer for α = 0.
    fn start(&mut self) -> Step<SparsePcaState> {
        while self.prepare() < 1.0 {}
        let (eigen, k, d) = (self.covariance.found().1, self.options.components, self.mean.len());
        let (mut loadings, mut scoring) = (Matrix::zeros(k, d), Matrix::zeros(k, d));
        for j in (0..k).filter(|&j| eigen.values[j] > 1e-14 * self.total_variance()) {
            let mut w = eigen.vectors.row(j).to_vec();
            fix_sign(&mut w);
            add_scaled(loadings.row_mut(j), eigen.values[j].sqrt(), &w);
            add_scaled(scoring.row_mut(j), 1.0 / eigen.values[j].sqrt(), &w);
        }
        let mut step = Step::start(SparsePcaState {
            phase: SparsePcaPhase::Start,
            mean: self.mean.clone(),
            unshrunk: loadings.clone(),
            components: loadings.clone(),
            loadings,
            nonzero: 0,
            objective: 0.0,
            kept: 0.0,
            scoring,
        });
        self.measure(&mut step);
        step
    }

    fn next(&mut self, step: &mut Step<SparsePcaState>) {
        let SparsePcaOptions { components: k, tol, max_iter, .. } = self.options;
        let before = step.objective;
        (0..k).for_each(|j| self.refit(step, j));
        (0..k).for_each(|j| self.shrink(step, j));
        self.measure(step);
        step.phase = SparsePcaPhase::Shrink;

        step.notices.clear();
        let empty = step.loadings.rows().filter(|v| v.iter().all(|&v| v == 0.0)).count();
        if empty > 0 {
            let message = format!("components with no loadings left: {empty}");
            step.notices.push(Notice { code: "empty-component", message });
        }
        step.stop = if tol > 0.0 && before - step.objective <= tol * self.total_variance() {
            Some(Stop::Converged)
        } else {
            (step.index == max_iter).then_some(Stop::MaxIter)
        };
    }

    fn state_size(&self) -> usize {
        (4 * self.options.components + 1) * self.mean.len()
    }

    fn prepare(&mut self) -> f64 {
        let (data, mean) = (&self.data, &self.mean);
        self.covariance.advance(data.nrows(), data.ncols(), |i, j| data[(i, j)] - mean[j])
    }
}

impl SparsePcaState {
    /// Each centred row's projection on each component, so that a score uses only its own features.
    pub fn transform(&self, data: &Matrix, options: &ProjectionOptions) -> Result<Matrix> {
        project(data, &self.mean, &self.components, options)
    }
}
