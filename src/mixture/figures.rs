//! What the figures of a mixture show: ellipses, densities, and the curves of the bound.

use super::bound::em_bound;
use super::expectation::{Responsibilities, posterior};
use super::model::{Mixture, MixtureParameters, check_distribution};
use crate::ensure;
use crate::error::Result;
use crate::numeric::gaussian::{Ellipse, Grid};
use crate::numeric::simd::dot;
use crate::numeric::{Matrix, Table, Vector};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Points on each curve.
const STEPS: usize = 320;

/// Rows of (x, y, radius, radius, angle) for K×2 means and K×4 covariances.
pub fn ellipses(means: &Matrix, covariances: &Matrix) -> Result<Table> {
    means.check_cols("means", 2)?;
    covariances.check_cols("covariances", 4)?;
    covariances.check_rows("covariances", means.nrows())?;
    let row = |(mean, covariance)| {
        let Ellipse { center: [x, y], radii: [a, b], angle } = Ellipse::new(mean, covariance);
        [x, y, a, b, angle]
    };
    Ok(Matrix::new(means.rows().zip(covariances.rows()).flat_map(row).collect(), 5).into())
}

/// The K×4 covariances of such rows.
pub fn ellipse_covariances(ellipses: &Matrix) -> Result<Table> {
    ellipses.check_cols("ellipses", 5)?;
    let row = |e: &[f64]| Ellipse { center: [e[0], e[1]], radii: [e[2], e[3]], angle: e[4] };
    Ok(Matrix::new(ellipses.rows().flat_map(|e| row(e).covariance()).collect(), 4).into())
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MixtureOnGrid {
    pub mixture: MixtureParameters,
    pub grid: Grid,
}

/// log p(x) at each point of the grid.
pub fn log_density_grid(options: &MixtureOnGrid) -> Result<Vector> {
    let (mixture, points) = (Mixture::checked(&options.mixture)?, options.grid.points()?);
    mixture.check_data(&points)?;
    Ok(mixture.posterior(&points).log_densities)
}

/// The terms of one point's responsibilities.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PointTerms {
    /// N(x; μ_k, Σ_k)
    pub densities: Vector,
    /// p(x)
    pub total: f64,
    pub responsibilities: Responsibilities,
}

pub fn point_terms(x: &Matrix, mixture: &Mixture) -> Result<PointTerms> {
    x.check_rows("x", 1)?;
    mixture.check_data(x)?;
    let found = mixture.posterior(x);
    Ok(PointTerms {
        densities: mixture.gaussians.iter().map(|one| libm::exp(one.log_densities(x)[0])).collect(),
        total: libm::exp(found.log_likelihood),
        responsibilities: found.responsibilities,
    })
}

/// A mixture in one dimension, and the stretch of the line to draw.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MixtureOnLine {
    pub mixture: MixtureParameters,
    pub range: [f64; 2],
}

fn evenly_spaced([from, to]: [f64; 2]) -> Result<Matrix> {
    let at = |i| from + (to - from) * i as f64 / STEPS as f64;
    Matrix::checked("range", (0..=STEPS).map(at).collect(), 1)
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct DensityCurves {
    pub x: Matrix,
    /// φ_k N(x; μ_k, σ_k²), one component a row.
    pub parts: Table,
    /// p(x), their sum.
    pub total: Vector,
}

pub fn density_curves(options: &MixtureOnLine) -> Result<DensityCurves> {
    let (mixture, mut x) = (Mixture::checked(&options.mixture)?, evenly_spaced(options.range)?);
    mixture.check_data(&x)?;
    // A collapsed component is a spike that would slip between the points, so one moves onto it.
    for &mean in mixture.theta.means.values() {
        let next = x.values().partition_point(|&x| x < mean);
        if (1..STEPS).contains(&next) {
            x[(next, 0)] = mean;
        }
    }
    let mut parts = mixture.log_joint(&x);
    parts.values_mut().iter_mut().for_each(|part| *part = libm::exp(*part));
    let total = (0..=STEPS).map(|i| parts.column(i).sum()).collect();
    Ok(DensityCurves { x, parts: parts.into(), total })
}

/// ℓ and one bound as functions of θ, the last component's mean. All else is held fixed.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoundCurves {
    pub theta: Matrix,
    pub log_likelihood: Vector,
    pub bound: Vector,
}

pub fn bound_curves(data: &Matrix, q: &Matrix, options: &MixtureOnLine) -> Result<BoundCurves> {
    data.check_cols("data", 1)?;
    let mut mixture = Mixture::checked(&options.mixture)?;
    let entropy = em_bound(data, q, &mixture)?.entropy;
    let (theta, last) = (evenly_spaced(options.range)?, q.ncols() - 1);
    let q = Responsibilities::from_points(q);
    let (mut log_likelihood, mut bound) = (Vector::default(), Vector::default());
    for mean in theta.rows() {
        mixture.gaussians[last] = mixture.gaussians[last].moved_to(mean);
        let (found, expected) = mixture.posterior_and_q(data, Some(&q));
        bound.push(expected + entropy);
        log_likelihood.push(found.log_likelihood);
    }
    Ok(BoundCurves { theta, log_likelihood, bound })
}

/// Where a bound is highest, which is where an M step goes.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BoundPeak {
    pub theta: f64,
}

pub fn bound_peak(data: &Matrix, q: &Matrix, mixture: &MixtureParameters) -> Result<BoundPeak> {
    data.check_cols("data", 1)?;
    let mixture = Mixture::checked(mixture)?;
    em_bound(data, q, &mixture)?;
    let (last, q) = (q.ncols() - 1, Responsibilities::from_points(q));
    let unmoved = mixture.theta.means[(last, 0)];
    Ok(BoundPeak { theta: q.shares(last).map_or(unmoved, |shares| shares.mean(data)[0]) })
}

/// Jensen's inequality for one point x, with Y = p(x, z) / q(z) and z drawn from q.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JensenChord {
    /// Y for each z.
    pub values: Vector,
    pub logs: Vector,
    /// E[Y] = p(x), whatever q is.
    pub mean: f64,
    pub log_of_mean: f64,
    pub mean_of_logs: f64,
    /// The logarithm's graph, as rows (y, log y).
    pub curve: Table,
}

pub fn jensen_chord(x: &Matrix, q: &[f64], mixture: &Mixture) -> Result<JensenChord> {
    x.check_rows("x", 1)?;
    mixture.check_data(x)?;
    check_distribution("q", q)?;
    let fits = q.len() == mixture.gaussians.len() && q.iter().all(|&q| q > 0.0);
    ensure!(fits, BadArgument, "q must give every component a share above 0");
    let log_joint = mixture.log_joint(x);
    let logs: Vector = log_joint.column(0).zip(q).map(|(log, &q)| log - libm::log(q)).collect();
    let values: Vector = logs.iter().map(|&log| libm::exp(log)).collect();
    let log_of_mean = posterior(&log_joint).log_likelihood;
    let graph = evenly_spaced([log_of_mean - 8.0, log_of_mean + 4.0])?;
    let curve = graph.column(0).flat_map(|log| [libm::exp(log), log]).collect();
    Ok(JensenChord {
        mean: dot(q, &values),
        log_of_mean,
        mean_of_logs: dot(q, &logs),
        curve: Matrix::new(curve, 2).into(),
        values,
        logs,
    })
}
