//! Kernel PCA: the PCA of features φ(x) that are known only by κ(x, y) = φ(x)ᵀφ(y).
//! It solves G̃ a_j = n λ_j a_j, where G̃ is the centred matrix of κ(x_i, x_l).

use super::{check_finite, count_used};
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::{Eigen, fix_sign};
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, column_variances, scales};
use crate::numeric::simd::{dot, squared_distance};
use crate::numeric::{Matrix, Vector};
use crate::options::{check_at_least, check_positive};
use crate::reduce::pca::{PcaPhase, ProjectionOptions};
use crate::reduce::spectrum::Spectrum;
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use std::mem::replace;
use tsify::Tsify;

/// The eigenproblem is n×n, and takes about n³ operations.
pub const MOST_ROWS: usize = 2000;
/// Multiplications in a slice, where a kernel value costs about 30 more than its columns.
const SLICE: usize = 1 << 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kernel {
    /// exp(−‖x − y‖² / 2σ²)
    Gaussian,
    /// (1 + xᵀy / σ²)^p
    Polynomial,
    /// xᵀy
    Linear,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct KernelPcaOptions {
    /// k, at most n. By default 2.
    pub components: Option<usize>,
    pub kernel: Kernel,
    /// σ. By default the root mean square distance from the data's mean.
    pub width: Option<f64>,
    /// p
    pub degree: usize,
    /// If false, the features keep their mean, and the first component points at it.
    pub center: bool,
}

impl Default for KernelPcaOptions {
    fn default() -> Self {
        Self { components: None, kernel: Kernel::Gaussian, width: None, degree: 2, center: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KernelPcaState {
    pub phase: PcaPhase,
    /// The σ in use.
    pub width: f64,
    /// The variance of the features, tr G̃ / n.
    pub total_variance: f64,
    /// a_j, one a row: the direction is Σ_i a_ji φ(x_i), which has unit length.
    pub coefficients: Option<Matrix>,
    /// λ_j, the variance of score j.
    pub eigenvalues: Option<Vector>,
    /// λ_j over the total variance.
    pub ratios: Option<Vector>,
}

enum Stage {
    /// The rows of G so far.
    Filling(Matrix),
    Solving(Spectrum),
    Done(Eigen),
}

pub struct KernelPca {
    /// Less `origin`.
    data: Matrix,
    /// The mean where shifting changes nothing but rounding, else zero.
    origin: Vector,
    k: usize,
    width: f64,
    options: KernelPcaOptions,
    stage: Stage,
    /// The mean of each column of G.
    means: Vector,
    total_variance: f64,
    /// Eigenvalues of G̃ up to this are rounding error.
    rounding: f64,
}

impl KernelPca {
    pub fn new(mut data: Matrix, options: KernelPcaOptions) -> Result<Self> {
        let (n, degree) = (data.nrows(), options.degree);
        ensure!(
            n <= MOST_ROWS,
            TooLarge,
            "kernel PCA takes at most {MOST_ROWS} rows, but there are {n}: fit a sample, and transform the rest"
        );
        let k = options.components.unwrap_or(n.min(2));
        check_at_least("components", k, 1)?;
        ensure!(k <= n, BadOption, "components is {k}, but the data has only {n} rows");
        ensure!((1..=10).contains(&degree), BadOption, "degree must be 1 to 10, but is {degree}");
        let mut origin = column_means(&data);
        let spread = scales(&[column_variances(&data, &origin, 0).iter().sum()])[0];
        let width = options.width.unwrap_or(spread);
        check_positive("width", width)?;
        if options.kernel != Kernel::Linear || !options.center {
            origin.fill(0.0);
        }
        data.rows_mut().for_each(|x| x.iter_mut().zip(&*origin).for_each(|(x, mean)| *x -= mean));

        let (stage, means) = (Stage::Filling(Matrix::zeros(0, n)), Vector::default());
        let (total_variance, rounding) = (0.0, 0.0);
        let fit =
            KernelPca { data, origin, k, width, options, stage, means, total_variance, rounding };
        // No κ(x, y) exceeds the largest κ(x, x).
        let fits = fit.data.rows().all(|x| fit.kernel(x, x) < f64::MAX / (8 * n) as f64);
        ensure!(fits, BadValue, "the kernel overflows: scale the data, or raise the width");
        Ok(fit)
    }

    /// κ(x, y)
    fn kernel(&self, x: &[f64], y: &[f64]) -> f64 {
        let sigma = self.width;
        match self.options.kernel {
            Kernel::Gaussian => libm::exp(-0.5 * squared_distance(x, y) / sigma / sigma),
            Kernel::Polynomial => {
                std::iter::repeat_n(1.0 + dot(x, y) / sigma / sigma, self.options.degree).product()
            }
            Kernel::Linear => dot(x, y),
        }
    }

    /// Turns κ(x, x_i) into the product of the centred features, for all i.
    fn center(&self, row: &mut [f64]) {
        if self.options.center {
            row.iter_mut().zip(&*self.means).for_each(|(g, mean)| *g -= mean);
            let mean = row.iter().sum::<f64>() / row.len() as f64;
            row.iter_mut().for_each(|g| *g -= mean);
        }
    }

    fn fill(&mut self, mut g: Matrix) -> Stage {
        let n = self.data.nrows();
        let rows = (SLICE / (n * (self.data.ncols() + 30))).max(1);
        for x in self.data.rows().skip(g.nrows()).take(rows) {
            g.push_row(&self.data.rows().map(|y| self.kernel(x, y)).collect::<Vec<_>>());
        }
        if g.nrows() < n {
            return Stage::Filling(g);
        }
        self.rounding = 16.0 * f64::EPSILON * (0..n).map(|i| g[(i, i)]).sum::<f64>();
        self.means = column_means(&g);
        g.rows_mut().for_each(|row| self.center(row));
        self.total_variance = (0..n).map(|i| g[(i, i)] / n as f64).sum::<f64>().max(0.0);
        Stage::Solving(Spectrum::leading(g, self.k))
    }

    /// The scores z_j = Σ_i a_ji κ̃(x, x_i) of any rows.
    pub fn transform(
        &self,
        state: &KernelPcaState,
        data: &Matrix,
        options: &ProjectionOptions,
    ) -> Result<Matrix> {
        let coefficients = || state.coefficients.iter().flat_map(Matrix::rows);
        let k = count_used(coefficients().count(), options)?;
        data.check_cols("data", self.data.ncols())?;
        check_size("the scores", data.nrows(), k)?;
        let mut scores = Vec::with_capacity(data.nrows() * k);
        for x in data.rows() {
            let x: Vec<_> = x.iter().zip(&*self.origin).map(|(x, origin)| x - origin).collect();
            let mut row: Vec<_> = self.data.rows().map(|y| self.kernel(&x, y)).collect();
            self.center(&mut row);
            scores.extend(coefficients().take(k).map(|a| dot(a, &row)));
        }
        check_finite("data", Matrix::new(scores, k))
    }
}

impl Algorithm for KernelPca {
    type State = KernelPcaState;

    fn start(&mut self) -> Step<KernelPcaState> {
        while matches!(self.stage, Stage::Filling(_)) {
            self.prepare();
        }
        Step::start(KernelPcaState {
            phase: PcaPhase::Start,
            width: self.width,
            total_variance: self.total_variance,
            coefficients: None,
            eigenvalues: None,
            ratios: None,
        })
    }

    fn next(&mut self, step: &mut Step<KernelPcaState>) {
        while self.prepare() < 1.0 {}
        let Stage::Done(eigen) = &self.stage else { unreachable!() };
        let (j, n) = (step.index - 1, self.data.nrows());
        let (mut a, mut eigenvalue, mut ratio) = (vec![0.0; n], 0.0, 0.0);
        if eigen.values[j] > self.rounding {
            a = eigen.vectors.row(j).iter().map(|u| u / eigen.values[j].sqrt()).collect();
            fix_sign(&mut a);
            eigenvalue = eigen.values[j] / n as f64;
            ratio = (eigenvalue / self.total_variance).min(1.0);
        } else if step.notices.is_empty() {
            let message = format!("the features span {j} dimensions, so later scores are all 0");
            step.notices.push(Notice { code: "rank-exhausted", message });
        }
        step.coefficients.get_or_insert_with(|| Matrix::zeros(0, n)).push_row(&a);
        step.eigenvalues.get_or_insert_default().push(eigenvalue);
        step.ratios.get_or_insert_default().push(ratio);
        step.phase = PcaPhase::Component;
        step.stop = (step.index == self.k).then_some(Stop::Converged);
    }

    fn state_size(&self) -> usize {
        self.k * self.data.nrows()
    }

    fn prepare(&mut self) -> f64 {
        let share;
        (self.stage, share) = match replace(&mut self.stage, Stage::Filling(Matrix::zeros(0, 1))) {
            Stage::Filling(g) => {
                let filled = g.nrows() as f64 / g.ncols() as f64;
                (self.fill(g), 0.05 * filled)
            }
            Stage::Solving(mut spectrum) => match spectrum.advance() {
                part if part < 1.0 => (Stage::Solving(spectrum), 0.05 + 0.94 * part),
                _ => (Stage::Done(spectrum.finish()), 1.0),
            },
            done => (done, 1.0),
        };
        share
    }
}
