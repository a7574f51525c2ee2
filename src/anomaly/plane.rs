//! What it takes to draw a detector of two features, and its verdict on one more point.

use super::GaussianDetector;
use super::detector::{DetectorCovariance, GaussianDetectorOptions};
use crate::ensure;
use crate::error::Result;
use crate::numeric::gaussian::Ellipse;
use crate::numeric::{Matrix, Vector};
use crate::step::Notice;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DetectorPlaneOptions {
    pub detector: GaussianDetectorOptions,
    pub probe: [f64; 2],
    pub epsilon: f64,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DetectorPlane {
    /// One standard deviation from the mean.
    pub ellipse: Ellipse,
    /// p(x) = ε on that ellipse scaled by this much. It is 0 when even p(μ) < ε.
    pub reach: f64,
    pub correlation: f64,
    pub log_peak: f64,
    pub log_densities: Vector,
    pub probe_log_density: f64,
    pub marginals: [Marginal; 2],
    pub notices: Vec<Notice>,
}

/// One feature's own Gaussian.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marginal {
    pub mean: f64,
    pub deviation: f64,
    /// Rows of x_j and p(x_j), out to four deviations.
    pub curve: Matrix,
    pub probe_log_density: f64,
}

pub fn detector_plane(data: &Matrix, options: DetectorPlaneOptions) -> Result<DetectorPlane> {
    let DetectorPlaneOptions { detector, probe, epsilon } = options;
    data.check_cols("data", 2)?;
    ensure!(epsilon > 0.0, BadOption, "epsilon must be more than 0, but is {epsilon:?}");
    let (ddof, probe_row) = (detector.ddof, Matrix::from_rows("probe", &[probe])?);
    let fit = GaussianDetector::fitted(data.clone(), detector)?;
    let (log_peak, sigma) = (fit.gaussian.log_peak(), fit.covariance.values());
    Ok(DetectorPlane {
        ellipse: Ellipse::new(&fit.mean, sigma),
        reach: (2.0 * (log_peak - libm::log(epsilon))).max(0.0).sqrt(),
        correlation: sigma[1] / sigma[0].sqrt() / sigma[3].sqrt(),
        log_peak,
        log_densities: fit.log_densities(data)?,
        probe_log_density: fit.log_densities(&probe_row)?[0],
        marginals: [marginal(data, 0, ddof, probe[0])?, marginal(data, 1, ddof, probe[1])?],
        notices: fit.notices,
    })
}

fn marginal(data: &Matrix, j: usize, ddof: usize, probe: f64) -> Result<Marginal> {
    let options = GaussianDetectorOptions { covariance: DetectorCovariance::Diagonal, ddof };
    let fit = GaussianDetector::fitted(Matrix::new(data.column(j).collect(), 1), options)?;
    let (mean, deviation) = (fit.mean[0], fit.covariance[(0, 0)].sqrt());
    let x = Matrix::from_fn(81, 1, |i, _| mean + deviation * (i as f64 - 40.0) / 10.0);
    let log_p = fit.log_densities(&x)?;
    Ok(Marginal {
        mean,
        deviation,
        curve: Matrix::from_fn(x.nrows(), 2, |i, j| [x[(i, 0)], libm::exp(log_p[i])][j]),
        probe_log_density: fit.log_densities(&Matrix::new(vec![probe], 1))?[0],
    })
}
