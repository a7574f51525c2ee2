//! Multidimensional scaling: points z_i whose distances d_ij = ‖z_i − z_j‖ match a table δ_ij.
//!
//! The classical solution is the start. Each step is a Guttman transform (SMACOF), which cannot
//! raise the stress Σ_{i<j} (d_ij − δ_ij)².

use super::distances::{
    ROUNDING, check_row_count, check_table, distances, for_each_row, inner_products,
};
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::{Eigen, fix_sign};
use crate::numeric::simd::{dot, squared_distance};
use crate::numeric::{Matrix, Random, Vector};
use crate::options::{Init, check_at_least, check_not_negative, default_max_iter};
use crate::reduce::spectrum::Spectrum;
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Any distance can be divided by one above this without overflow.
const APART: f64 = 1e-154;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MdsInput {
    #[default]
    Distances,
    Points,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MdsStart {
    #[default]
    Classical,
    Random,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct MdsOptions {
    /// Whether the data is the n×n table itself, or points whose Euclidean distances make it.
    pub input: MdsInput,
    /// k, the map's dimension.
    pub components: usize,
    /// A method, or n rows of k numbers.
    pub init: Init<MdsStart, Vec<Vec<f64>>>,
    pub seed: u32,
    /// Stops once a step gains no more than this share of Σ_{i<j} δ_ij².
    pub tol: f64,
    /// The most stress steps. With 0, the start is the result.
    pub max_iter: usize,
}

impl Default for MdsOptions {
    fn default() -> Self {
        let (input, init, max_iter) = (MdsInput::default(), Init::default(), default_max_iter());
        MdsOptions { input, components: 2, init, seed: 0, tol: 1e-6, max_iter }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MdsPhase {
    Start,
    Stress,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MdsState {
    pub phase: MdsPhase,
    /// Z, n×k.
    pub embedding: Matrix,
    /// All n eigenvalues of B, largest first. Only a classical start has them.
    pub eigenvalues: Option<Vector>,
    /// Σ_{i<j} (d_ij − δ_ij)²
    pub stress: f64,
    /// √(stress / Σ_{i<j} δ_ij²), which has no units.
    pub relative_error: f64,
}

pub struct Mds {
    delta: Matrix,
    /// Σ_{i<j} δ_ij²
    total: f64,
    /// With its `init` taken out.
    options: MdsOptions,
    init: Init<MdsStart, Matrix>,
    spectrum: Option<Spectrum>,
    eigen: Option<Eigen>,
}

impl Mds {
    pub fn new(data: Matrix, mut options: MdsOptions) -> Result<Self> {
        let (n, k) = (data.nrows(), options.components);
        check_row_count(n)?;
        check_at_least("components", k, 1)?;
        ensure!(k <= n, BadOption, "components is {k}, but the data has only {n} rows");
        check_not_negative("tol", options.tol)?;
        let delta = match options.input {
            MdsInput::Distances => check_table(&data).map(|()| data)?,
            MdsInput::Points => distances(&data)?,
        };
        let total = dot(delta.values(), delta.values()) / 2.0;
        ensure!(total < f64::MAX / 8.0, BadValue, "the distances are too large to square and sum");
        let init = match std::mem::take(&mut options.init) {
            Init::Method(method) => Init::Method(method),
            Init::Given(rows) => Init::Given(Matrix::shaped("init", &rows, n, k)?),
        };
        Ok(Mds { delta, total, options, init, spectrum: None, eigen: None })
    }

    /// Z = V √Λ, from the k largest eigenvalues of B. One that is not positive gives zeros.
    fn classical(&self, eigen: &Eigen) -> Step<MdsState> {
        let (n, k) = (self.delta.nrows(), self.options.components);
        let noise = ROUNDING * eigen.values[0];
        let values: Vector = eigen
            .values
            .iter()
            .map(|&value| if value.abs() > noise { value } else { 0.0 })
            .collect();
        let axis = |j: usize, i| {
            if values[j] > 0.0 { values[j].sqrt() * eigen.vectors[(j, i)] } else { 0.0 }
        };
        let mut axes = Matrix::from_fn(k, n, axis);
        axes.rows_mut().for_each(fix_sign);

        let mut step = self.start_at(axes.transposed());
        let negative = values.iter().filter(|&&value| value < 0.0).count();
        if negative > 0 {
            let message = format!(
                "no points in any dimension have these distances; negative eigenvalues: {negative}"
            );
            step.notices.push(Notice { code: "not-euclidean", message });
        }
        let flat = values[..k].iter().filter(|&&value| value <= 0.0).count();
        if flat > 0 {
            let message = format!("axes with no positive eigenvalue stay at zero: {flat}");
            step.notices.push(Notice { code: "flat-direction", message });
        }
        step.eigenvalues = Some(values);
        step
    }

    fn start_at(&self, embedding: Matrix) -> Step<MdsState> {
        let (stress, relative_error) = self.stress(&embedding);
        let (phase, eigenvalues) = (MdsPhase::Start, None);
        let mut step =
            Step::start(MdsState { phase, embedding, eigenvalues, stress, relative_error });
        step.stop = (self.options.max_iter == 0).then_some(Stop::MaxIter);
        step
    }

    /// The stress, and the relative error.
    fn stress(&self, z: &Matrix) -> (f64, f64) {
        let mut stress = 0.0;
        for_each_row(&z.transposed(), |i, d| {
            stress += squared_distance(d, &self.delta.row(i)[..i])
        });
        (stress, if self.total > 0.0 { stress.sqrt() / self.total.sqrt() } else { 0.0 })
    }

    /// z_i ← (1/n) Σ_j δ_ij (z_i − z_j) / d_ij. Two points in one place do not push each other.
    fn guttman(&self, z: &Matrix) -> Matrix {
        let (n, axes) = (z.nrows() as f64, z.transposed());
        let mut moved = Matrix::zeros(z.ncols(), z.nrows());
        let mut offsets = Vec::new();
        for_each_row(&axes, |i, d| {
            let ratio = |d: f64, delta: f64| if d > APART { delta / (n * d) } else { 0.0 };
            d.iter_mut().zip(self.delta.row(i)).for_each(|(d, &delta)| *d = ratio(*d, delta));
            let ratios = &*d;
            for (z, moved) in axes.rows().zip(moved.rows_mut()) {
                offsets.clear();
                offsets.extend(z[..i].iter().map(|z_j| z[i] - z_j));
                moved[i] += dot(ratios, &offsets);
                let pushes = ratios.iter().zip(&offsets).map(|(ratio, offset)| ratio * offset);
                moved.iter_mut().zip(pushes).for_each(|(moved, push)| *moved -= push);
            }
        });
        moved.transposed()
    }
}

impl Algorithm for Mds {
    type State = MdsState;

    fn start(&mut self) -> Step<MdsState> {
        while self.prepare() < 1.0 {}
        match (&self.eigen, &self.init) {
            (Some(eigen), _) => self.classical(eigen),
            (None, Init::Given(embedding)) => self.start_at(embedding.clone()),
            (None, Init::Method(_)) => {
                // As widely spread as the table: E d² is the mean of δ².
                let (n, k) = (self.delta.nrows(), self.options.components);
                let spread = (self.total / (n * n * k) as f64).sqrt();
                let mut random = Random::new(self.options.seed);
                self.start_at(Matrix::from_fn(n, k, |_, _| spread * random.normal()))
            }
        }
    }

    fn next(&mut self, step: &mut Step<MdsState>) {
        let MdsOptions { tol, max_iter, .. } = self.options;
        let before = step.stress;
        step.embedding = self.guttman(&step.embedding);
        (step.state.stress, step.state.relative_error) = self.stress(&step.embedding);
        step.phase = MdsPhase::Stress;
        step.stop = if tol > 0.0 && before - step.stress <= tol * self.total {
            Some(Stop::Converged)
        } else {
            (step.index >= max_iter).then_some(Stop::MaxIter)
        };
    }

    fn state_size(&self) -> usize {
        self.delta.nrows() * (self.options.components + 1)
    }

    fn prepare(&mut self) -> f64 {
        if self.init != Init::Method(MdsStart::Classical) || self.eigen.is_some() {
            return 1.0;
        }
        let begin = || Spectrum::leading(inner_products(&self.delta), self.options.components);
        let share = self.spectrum.get_or_insert_with(begin).advance();
        if share >= 1.0 {
            self.eigen = self.spectrum.take().map(Spectrum::finish);
        }
        share
    }
}
