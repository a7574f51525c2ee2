//! PCA by power iteration: multiply by S until w stops turning, take w out of S, and repeat.

use super::pca::{check_components, no_variance};
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::fix_sign;
use crate::numeric::gram::FloatGram;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::column_means;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::{Basis, normalize};
use crate::numeric::{Matrix, Random, Vector};
use crate::options::{check_at_least, check_not_negative, default_max_iter};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct PowerIterationOptions {
    /// k, at most d. By default min(n, d).
    pub components: Option<usize>,
    /// Where the search for the first component starts. By default at random, like the others.
    pub init: Option<Vec<f64>>,
    /// If false, S is XᵀX / n of the data as given, and every direction passes through the origin.
    pub center: bool,
    pub seed: u32,
    /// A direction has settled once ‖Sw − λw‖ ≤ tol · λ.
    pub tol: f64,
    /// The most multiplications for each component.
    pub max_iter: usize,
}

impl Default for PowerIterationOptions {
    fn default() -> Self {
        let max_iter = default_max_iter();
        Self { components: None, init: None, center: true, seed: 0, tol: 1e-6, max_iter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PowerIterationPhase {
    Start,
    Multiply,
    Deflate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PowerIterationState {
    pub phase: PowerIterationPhase,
    /// The trace of S before any deflation.
    pub total_variance: f64,
    /// S, d×d, with the components found so far taken out.
    pub covariance: Matrix,
    /// The search in hand. There is none once the last component is found.
    pub search: Option<PowerSearch>,
    /// The directions found so far, one a row.
    pub components: Option<Matrix>,
    /// The variance along each.
    pub eigenvalues: Option<Vector>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PowerSearch {
    /// w, of unit length.
    pub direction: Vector,
    /// Sw
    pub product: Vector,
    /// λ = wᵀSw
    pub variance: f64,
    /// ‖Sw − λw‖, which is 0 for an eigenvector.
    pub residual: f64,
    /// Multiplications since this search began.
    pub iterations: usize,
    /// Whether the residual is within the tolerance.
    pub settled: bool,
}

pub struct PowerIteration {
    data: Matrix,
    k: usize,
    options: PowerIterationOptions,
    /// The mean and Σ_i (x_i − μ)(x_i − μ)ᵀ, once begun.
    scatter: Option<(Vector, FloatGram)>,
}

impl PowerIteration {
    pub fn new(data: Matrix, options: PowerIterationOptions) -> Result<Self> {
        let d = data.ncols();
        let k = check_components(options.components, data.nrows(), d)?;
        // The scatter, the state and its checkpoints each hold a d×d matrix.
        check_size("the covariance and its copies", 4 * d, d)?;
        check_not_negative("tol", options.tol)?;
        check_at_least("maxIter", options.max_iter, 1)?;
        if let Some(init) = &options.init {
            Matrix::from_rows("init", &[init])?.check_cols("init", d)?;
            ensure!(init.iter().any(|&x| x != 0.0), BadOption, "init is zero: it has no direction");
        }
        Ok(PowerIteration { data, k, options, scatter: None })
    }

    /// w ← Sw / ‖Sw‖
    fn multiply(&self, step: &mut Step<PowerIterationState>, search: PowerSearch) {
        let mut product = search.product;
        // Sw is orthogonal to the earlier components already, but for rounding.
        let has_direction = step.found().make_orthonormal(&mut product);
        let w = if has_direction { product } else { search.direction };
        step.search = Some(self.measure(step, w, search.iterations + 1));
        step.phase = PowerIterationPhase::Multiply;
    }

    /// S ← (I − wwᵀ) S (I − wwᵀ), the covariance of the points x − (wᵀx) w.
    /// For an eigenvector it is S − λwwᵀ.
    fn deflate(&self, step: &mut Step<PowerIterationState>, search: PowerSearch) {
        let PowerSearch { direction: mut w, product: sw, variance, .. } = search;
        for (a, row) in step.covariance.rows_mut().enumerate() {
            add_scaled(row, -w[a], &sw);
            add_scaled(row, variance * w[a] - sw[a], &w);
        }
        fix_sign(&mut w);
        step.components.get_or_insert_with(|| Matrix::zeros(0, w.len())).push_row(&w);
        step.eigenvalues.get_or_insert_default().push(variance);
        step.phase = PowerIterationPhase::Deflate;

        let found = step.eigenvalues.as_ref().map_or(0, |eigenvalues| eigenvalues.len());
        if !search.settled {
            let message = format!("component {found} had not settled when maxIter ran out");
            step.notices.push(Notice { code: UNSETTLED, message });
        }
        if found < self.k {
            step.search = Some(self.begin_search(step));
        } else {
            let cut_short = step.notices.iter().any(|notice| notice.code == UNSETTLED);
            step.stop = Some(if cut_short { Stop::MaxIter } else { Stop::Converged });
        }
    }

    fn begin_search(&self, state: &PowerIterationState) -> PowerSearch {
        let mut basis = state.found();
        let j = basis.rows.nrows();
        let mut random = Random::new(self.options.seed.wrapping_add(j as u32));
        basis.extend(match &self.options.init {
            Some(init) if j == 0 => init.clone(),
            _ => (0..self.data.ncols()).map(|_| random.normal()).collect(),
        });
        self.measure(state, basis.rows.row(j).to_vec().into(), 0)
    }

    fn measure(&self, state: &PowerIterationState, w: Vector, iterations: usize) -> PowerSearch {
        let product: Vector = state.covariance.rows().map(|row| dot(row, &w)).collect();
        let variance = dot(&w, &product).max(0.0);
        let mut across = product.clone();
        add_scaled(&mut across, -variance, &w);
        let residual = normalize(&mut across);
        // Deflation leaves this much rounding error in S, and no direction can settle in it.
        let rounding = 4.0 * f64::EPSILON * w.len() as f64 * state.total_variance;
        let settled = self.options.tol > 0.0 && residual <= self.options.tol * variance + rounding;
        PowerSearch { direction: w, product, variance, residual, iterations, settled }
    }
}

const UNSETTLED: &str = "unsettled";

impl PowerIterationState {
    fn found(&self) -> Basis {
        let mut basis = Basis::new(self.covariance.ncols());
        self.components.iter().flat_map(Matrix::rows).for_each(|w| basis.push(w));
        basis
    }
}

impl Algorithm for PowerIteration {
    type State = PowerIterationState;

    fn start(&mut self) -> Step<PowerIterationState> {
        while self.prepare() < 1.0 {}
        let (n, d) = (self.data.nrows() as f64, self.data.ncols());
        let sum = |a, b| self.scatter.as_ref().map_or(0.0, |(_, gram)| gram.sum(a, b));
        let covariance = Matrix::from_fn(d, d, |a, b| sum(a, b) / n);
        let mut step = Step::start(PowerIterationState {
            phase: PowerIterationPhase::Start,
            total_variance: (0..d).map(|j| covariance[(j, j)]).sum(),
            covariance,
            search: None,
            components: None,
            eigenvalues: None,
        });
        step.search = Some(self.begin_search(&step));
        if step.total_variance == 0.0 {
            step.notices.push(no_variance());
        }
        step
    }

    fn next(&mut self, step: &mut Step<PowerIterationState>) {
        let Some(search) = step.search.take() else { return };
        if search.settled || search.iterations >= self.options.max_iter {
            self.deflate(step, search);
        } else {
            self.multiply(step, search);
        }
    }

    fn state_size(&self) -> usize {
        (self.data.ncols() + self.k + 2) * self.data.ncols()
    }

    fn prepare(&mut self) -> f64 {
        let (data, d) = (&self.data, self.data.ncols());
        let (mean, gram) = self.scatter.get_or_insert_with(|| {
            let mean = if self.options.center { column_means(data) } else { vec![0.0; d].into() };
            (mean, FloatGram::new(d, data.nrows()))
        });
        gram.advance(|j, i| data[(i, j)] - mean[j])
    }
}
