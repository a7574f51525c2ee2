//! Non-negative matrix factorisation, X ≈ ZW with Z, W ≥ 0, by Lee and Seung's multiplicative
//! updates. Neither update can raise the error E = ‖X − ZW‖².

use super::check_no_negatives;
use super::nnls::nnls;
use super::sparse::Products;
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::simd::{add_scaled, dot, squared_distance};
use crate::numeric::{Matrix, Random};
use crate::options::{Init, check_at_least, check_not_negative, default_max_iter, default_tol};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const WHY: &str = "NMF takes no negative values";

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NmfOptions {
    /// k, the number of parts.
    pub components: usize,
    #[serde(default)]
    pub init: Init<NmfStart, NmfFactors>,
    #[serde(default)]
    pub seed: u32,
    /// The run has converged once a round lowers E by no more than `tol` · ‖X‖².
    #[serde(default = "default_tol")]
    pub tol: f64,
    /// The most rounds, each an update of Z and one of W.
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

impl NmfOptions {
    pub fn new(components: usize) -> Self {
        let (tol, max_iter) = (default_tol(), default_max_iter());
        NmfOptions { components, init: Init::default(), seed: 0, tol, max_iter }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum NmfStart {
    #[default]
    Random,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct NmfFactors {
    pub scores: Vec<Vec<f64>>,
    pub components: Vec<Vec<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum NmfPhase {
    Start,
    Scores,
    Components,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NmfState {
    pub phase: NmfPhase,
    /// Z, n×k: how much of each part each sample uses.
    pub scores: Matrix,
    /// W, k×d: one part a row.
    pub components: Matrix,
    /// E of these factors.
    pub error: f64,
    /// ‖X‖², the error of explaining nothing.
    pub sum_of_squares: f64,
    /// E when this round began.
    #[serde(skip)]
    error_before: f64,
}

pub struct Nmf {
    data: Matrix,
    products: Products,
    given: Option<(Matrix, Matrix)>,
    options: NmfOptions,
}

impl Nmf {
    pub fn new(data: Matrix, mut options: NmfOptions) -> Result<Self> {
        let (n, d, k) = (data.nrows(), data.ncols(), options.components);
        check_no_negatives("data", &data, WHY)?;
        check_at_least("components", k, 1)?;
        check_at_least("maxIter", options.max_iter, 1)?;
        check_not_negative("tol", options.tol)?;
        // An update holds a factor, its numerator, its denominator and a k×k matrix.
        check_size("the factors and their copies", (n + d).saturating_add(k).saturating_mul(4), k)?;
        let given = match std::mem::take(&mut options.init) {
            Init::Method(NmfStart::Random) => None,
            Init::Given(NmfFactors { scores, components }) => {
                let z = given_factor("init.scores", &scores, n, k)?;
                let w = given_factor("init.components", &components, k, d)?;
                let fits = error(&data, &z, &w).is_finite();
                ensure!(fits, BadValue, "init is too large: the error of its product overflows");
                Some((z, w))
            }
        };
        Ok(Nmf { products: Products::of(&data), data, given, options })
    }

    /// Positive entries, of a size that gives ZW the mean of X.
    fn random_factors(&self) -> (Matrix, Matrix) {
        let (x, k) = (&self.data, self.options.components);
        let mean = x.values().iter().sum::<f64>() / x.values().len() as f64;
        let mut random = Random::new(self.options.seed);
        let mut entry = |_, _| 2.0 * (mean / k as f64).sqrt() * (1.0 - random.uniform());
        (Matrix::from_fn(x.nrows(), k, &mut entry), Matrix::from_fn(k, x.ncols(), &mut entry))
    }

    /// Z ← Z ⊙ (XWᵀ) ⊘ (ZWWᵀ)
    fn update_scores(&self, state: &NmfState) -> NmfState {
        let (z, w) = (&state.scores, &state.components);
        let (xw, ww) = (self.products.x_wt(&self.data, w), w.times_transposed(w));
        let scores = rescaled(z, &xw, &z.times(&ww));
        let terms = (overlap(&scores, &xw), overlap(&scores.transposed_times(&scores), &ww));
        let (phase, error_before) = (NmfPhase::Scores, state.error);
        self.measured(
            NmfState { phase, scores, components: w.clone(), error_before, ..*state },
            terms,
        )
    }

    /// W ← W ⊙ (ZᵀX) ⊘ (ZᵀZW)
    fn update_components(&self, state: &NmfState) -> NmfState {
        let (z, w) = (&state.scores, &state.components);
        let (zx, zz) = (self.products.zt_x(z, &self.data), z.transposed_times(z));
        let components = rescaled(w, &zx, &zz.times(w));
        let terms =
            (overlap(&components, &zx), overlap(&zz, &components.times_transposed(&components)));
        let phase = NmfPhase::Components;
        self.measured(NmfState { phase, scores: z.clone(), components, ..*state }, terms)
    }

    /// E = ‖X‖² − 2⟨X, ZW⟩ + ‖ZW‖², from the last two terms, which an update has nearly to hand.
    /// A close fit cancels there, and is measured cell by cell.
    fn measured(&self, mut state: NmfState, (cross, square): (f64, f64)) -> NmfState {
        state.error = state.sum_of_squares - 2.0 * cross + square;
        if state.error < 1e-3 * state.sum_of_squares {
            state.error = error(&self.data, &state.scores, &state.components);
        }
        state
    }
}

impl Algorithm for Nmf {
    type State = NmfState;

    fn start(&mut self) -> Step<NmfState> {
        let (scores, components) = self.given.clone().unwrap_or_else(|| self.random_factors());
        let error = error(&self.data, &scores, &components);
        let (phase, sum_of_squares) = (NmfPhase::Start, overlap(&self.data, &self.data));
        Step::start(NmfState {
            phase,
            scores,
            components,
            error,
            sum_of_squares,
            error_before: error,
        })
    }

    fn next(&mut self, step: &mut Step<NmfState>) {
        let next = match step.phase {
            NmfPhase::Start | NmfPhase::Components => self.update_scores(step),
            NmfPhase::Scores => self.update_components(step),
        };
        if !next.error.is_finite() {
            let message = "the factors overflowed: start with Z and W of like size".into();
            step.notices.push(Notice { code: "overflow", message });
            step.stop = Some(Stop::Diverged);
            return;
        }
        step.state = next;
        if step.phase == NmfPhase::Components {
            let NmfOptions { tol, max_iter, .. } = self.options;
            let settled = tol > 0.0 && step.error_before - step.error <= tol * step.sum_of_squares;
            let spent = (step.index / 2 >= max_iter).then_some(Stop::MaxIter);
            step.stop = if settled { Some(Stop::Converged) } else { spent };
            step.notices = step.empty_parts();
        }
    }

    fn state_size(&self) -> usize {
        (self.data.nrows() + self.data.ncols()) * self.options.components
    }
}

impl NmfState {
    /// For each row, the z ≥ 0 that minimises ‖x − Wᵀz‖².
    pub fn transform(&self, data: &Matrix) -> Result<Matrix> {
        let w = &self.components;
        data.check_cols("data", w.ncols())?;
        check_no_negatives("data", data, WHY)?;
        check_size("the scores", 2 * data.nrows(), w.nrows())?;
        let (xw, ww) = (data.times_transposed(w), w.times_transposed(w));
        let mut scores = Matrix::zeros(data.nrows(), w.nrows());
        for ((z, xw), x) in scores.rows_mut().zip(xw.rows()).zip(data.rows()) {
            z.copy_from_slice(&nnls(&ww, xw, dot(x, x).sqrt()));
        }
        scores.finite_or("data is too large for the fitted parts: its scores overflow")
    }

    fn empty_parts(&self) -> Vec<Notice> {
        let is_empty = |&j: &usize| self.components.row(j).iter().all(|&w| w == 0.0);
        let notice = |j| {
            let message = format!("component {j} is all zeros, and no update can revive it");
            Notice { code: "empty-component", message }
        };
        (0..self.components.nrows()).filter(is_empty).map(notice).collect()
    }
}

fn given_factor(name: &str, rows: &[Vec<f64>], height: usize, width: usize) -> Result<Matrix> {
    let factor = Matrix::shaped(name, rows, height, width)?;
    check_no_negatives(name, &factor, WHY)?;
    Ok(factor)
}

/// A ⊙ B ⊘ C. A denominator is zero only where the entry is zero already, or has no effect.
fn rescaled(factor: &Matrix, above: &Matrix, below: &Matrix) -> Matrix {
    let entries = factor.values().iter().zip(above.values()).zip(below.values());
    let entry = |((a, b), &c): ((&f64, &f64), &f64)| if c > 0.0 { a / c * b } else { 0.0 };
    Matrix::new(entries.map(entry).collect(), factor.ncols())
}

/// ⟨A, B⟩ = Σ a_ij b_ij
fn overlap(a: &Matrix, b: &Matrix) -> f64 {
    dot(a.values(), b.values())
}

/// E = Σ_i ‖x_i − Σ_j z_ij w_j‖²
fn error(data: &Matrix, scores: &Matrix, components: &Matrix) -> f64 {
    let mut rebuilt = vec![0.0; data.ncols()];
    let row_error = |(x, z): (&[f64], &[f64])| {
        rebuilt.fill(0.0);
        z.iter().zip(components.rows()).for_each(|(&z, w)| add_scaled(&mut rebuilt, z, w));
        squared_distance(x, &rebuilt)
    };
    data.rows().zip(scores.rows()).map(row_error).sum()
}
