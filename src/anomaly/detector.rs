//! One Gaussian, fitted to normal data alone. Densities stay in log space: with many features,
//! p(x) itself underflows to 0 for anomalies and for ordinary points alike.

use crate::error;
use crate::error::Result;
use crate::numeric::gaussian::{Floor, Floored, Gaussian, default_floor};
use crate::numeric::matrix::{LARGEST_VALUE, check_size};
use crate::numeric::moments::{check_ddof, column_means, column_variances, weighted_scatter};
use crate::numeric::simd::add_scaled;
use crate::numeric::{Matrix, Vector};
use crate::step::{Algorithm, Notice, Run, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum DetectorCovariance {
    /// p(x) = N(x; μ, Σ)
    #[default]
    Full,
    /// p(x) = Π_j N(x_j; μ_j, σ_j²)
    Diagonal,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GaussianDetectorOptions {
    pub covariance: DetectorCovariance,
    /// The divisor of the variances is n − `ddof`.
    pub ddof: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GaussianDetectorPhase {
    Start,
    Mean,
    Covariance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GaussianDetectorState {
    pub phase: GaussianDetectorPhase,
    /// μ
    pub mean: Option<Vector>,
    /// Σ, d×d under either model.
    pub covariance: Option<Matrix>,
    /// log p(μ), the largest log density.
    pub log_peak: Option<f64>,
}

pub struct GaussianDetector {
    data: Matrix,
    model: DetectorCovariance,
    ddof: usize,
    sum: Option<CovarianceSum>,
    fit: Option<Fit>,
}

#[derive(Clone, Debug)]
pub struct Fit {
    pub mean: Vector,
    pub covariance: Matrix,
    pub gaussian: Gaussian,
    pub notices: Vec<Notice>,
}

impl Fit {
    /// log p(x) for each row, held within the range that the engine takes back as input.
    pub fn log_densities(&self, data: &Matrix) -> Result<Vector> {
        data.check_cols("data", self.mean.len())?;
        let values = self.gaussian.log_densities(data);
        Ok(values.into_iter().map(|value| value.max(-LARGEST_VALUE)).collect())
    }
}

/// The full model's Σ, summed over the first `rows` rows.
struct CovarianceSum {
    mean: Vector,
    covariance: Matrix,
    rows: usize,
}

impl GaussianDetector {
    const PRODUCTS_PER_SLICE: usize = 1 << 24;

    pub fn new(data: Matrix, options: GaussianDetectorOptions) -> Result<Self> {
        let GaussianDetectorOptions { covariance: model, ddof } = options;
        check_ddof(ddof, data.nrows())?;
        check_size("the covariance and its working copies", 4 * data.ncols(), data.ncols())?;
        Ok(GaussianDetector { data, model, ddof, sum: None, fit: None })
    }

    /// Takes both steps at once.
    pub fn fitted(data: Matrix, options: GaussianDetectorOptions) -> Result<Fit> {
        Run::new(GaussianDetector::new(data, options)?).finish().0.fit().cloned()
    }

    /// The fitted model, once the run has finished.
    pub fn fit(&self) -> Result<&Fit> {
        let fit = self.fit.as_ref();
        fit.ok_or_else(|| error!(BadValue, "the data's variances are too extreme for a density"))
    }

    /// μ = (1/n) Σ_i x_i
    fn fit_mean(&self, step: &mut Step<GaussianDetectorState>) {
        step.mean = Some(column_means(&self.data));
        step.phase = GaussianDetectorPhase::Mean;
    }

    /// Σ = Σ_i (x_i − μ)(x_i − μ)ᵀ / (n − ddof), or its diagonal alone.
    fn fit_covariance(&mut self, step: &mut Step<GaussianDetectorState>) {
        while self.prepare() < 1.0 {}
        let mean = column_means(&self.data);
        let variances = column_variances(&self.data, &mean, self.ddof);
        let floor = Floor::in_units_of(&variances, default_floor());
        let fit = match &self.sum {
            Some(sum) => floor.full(&mean, &sum.covariance),
            None => floor.diagonal(&mean, &variances),
        };
        step.phase = GaussianDetectorPhase::Covariance;
        step.stop = Some(if fit.is_some() { Stop::Converged } else { Stop::Diverged });
        let Some(Floored { gaussian, covariance, raised }) = fit else { return };
        step.notices.extend((raised > 0).then(|| self.why_singular(&variances, raised)));
        step.log_peak = Some(gaussian.log_peak());
        step.covariance = Some(covariance.clone());
        self.fit = Some(Fit { mean, covariance, gaussian, notices: step.notices.clone() });
    }

    fn why_singular(&self, variances: &[f64], flat_directions: usize) -> Notice {
        let (n, d) = (self.data.nrows(), self.data.ncols());
        let constant = variances.iter().position(|&variance| variance == 0.0);
        let (code, cause) = match constant {
            _ if n <= d && self.model == DetectorCovariance::Full => (
                "too-few-samples",
                format!("a full covariance needs more rows than columns, but data is {n} × {d}"),
            ),
            Some(j) => ("constant-feature", format!("column {} never varies", j + 1)),
            None => ("redundant-features", "a column is a linear function of the others".into()),
        };
        let message = format!(
            "the covariance is singular: {cause}. In {flat_directions} of {d} directions the \
             variance was raised to a floor, so any step along them scores as an anomaly"
        );
        Notice { code, message }
    }
}

impl Algorithm for GaussianDetector {
    type State = GaussianDetectorState;

    fn start(&mut self) -> Step<GaussianDetectorState> {
        let phase = GaussianDetectorPhase::Start;
        Step::start(GaussianDetectorState { phase, mean: None, covariance: None, log_peak: None })
    }

    fn next(&mut self, step: &mut Step<GaussianDetectorState>) {
        match step.phase {
            GaussianDetectorPhase::Start => self.fit_mean(step),
            _ => self.fit_covariance(step),
        }
    }

    fn state_size(&self) -> usize {
        self.data.ncols().pow(2)
    }

    fn prepare(&mut self) -> f64 {
        if self.model == DetectorCovariance::Diagonal {
            return 1.0;
        }
        let (n, d) = (self.data.nrows(), self.data.ncols());
        let sum = self.sum.get_or_insert_with(|| CovarianceSum {
            mean: column_means(&self.data),
            covariance: Matrix::zeros(d, d),
            rows: 0,
        });
        let slice: Vec<usize> = (sum.rows..n).take(Self::PRODUCTS_PER_SLICE / (d * d)).collect();
        let scatter = weighted_scatter(&self.data.select_rows(&slice), &sum.mean, |_| 1.0);
        add_scaled(sum.covariance.values_mut(), 1.0 / (n - self.ddof) as f64, scatter.values());
        sum.rows += slice.len();
        sum.rows as f64 / n as f64
    }
}
