//! The quantities that the PCA chapter's figures draw.

use super::pca::{Pca, PcaOptions, share};
use super::whiten::{WhitenOptions, whiten};
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::gaussian::Ellipse;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{centered, column_means, column_variances, weighted_scatter};
use crate::numeric::simd::{add_scaled, dot, squared_distance};
use crate::numeric::svd::{Svd, check_room, normalize, svd};
use crate::numeric::vector::argmax;
use crate::numeric::{Matrix, Random, Table, Vector};
use crate::step::Run;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineOptions {
    /// Whether the line passes through the mean, or through the origin.
    pub center: bool,
}

/// Points in the plane, dropped onto a line.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineProjection {
    /// The point that the line passes through.
    pub pivot: Vector,
    /// z_i = wᵀ(x_i − pivot)
    pub scores: Vector,
    /// The mean of z².
    pub kept: f64,
    /// The mean squared distance from a point to its projection.
    pub lost: f64,
    /// The mean squared distance from a point to the pivot.
    pub total: f64,
    /// wᵀSw at every degree from 0 to 180.
    pub by_angle: Vector,
    /// S's eigenvalues are its squared radii, and w₁ lies at its angle.
    pub ellipse: Ellipse,
    /// Of the least-squares line of y on x through the pivot, unless x is constant.
    pub regression_slope: Option<f64>,
}

pub fn project_on_line(
    data: &Matrix,
    direction: &[f64],
    options: &LineOptions,
) -> Result<LineProjection> {
    data.check_cols("data", 2)?;
    let mut w = direction.to_vec();
    ensure!(w.len() == 2 && normalize(&mut w) > 0.0, BadArgument, "direction must be 2D, not zero");
    let n = data.nrows() as f64;
    let pivot = if options.center { column_means(data) } else { vec![0.0; 2].into() };
    let s = weighted_scatter(data, &pivot, |_| 1.0 / n);
    let x = data.offsets_from(&pivot);
    let scores: Vector = x.rows().map(|x| dot(&w, x)).collect();
    let feet = Matrix::from_fn(x.nrows(), 2, |i, j| scores[i] * w[j]);
    let variance_at = |degrees: i32| {
        let [cos, sin] = unit_vector(degrees.into());
        s[(0, 0)] * cos * cos + 2.0 * s[(0, 1)] * sin * cos + s[(1, 1)] * sin * sin
    };
    Ok(LineProjection {
        kept: dot(&scores, &scores) / n,
        lost: squared_distance(x.values(), feet.values()) / n,
        total: s[(0, 0)] + s[(1, 1)],
        by_angle: (0..=180).map(variance_at).collect(),
        ellipse: Ellipse::new(&pivot, s.values()),
        regression_slope: Some(s[(0, 1)] / s[(0, 0)]).filter(|slope| slope.is_finite()),
        scores,
        pivot,
    })
}

/// At this angle to the first axis. A browser's own sine may differ in its last digit.
pub fn unit_vector(degrees: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(degrees * PI / 180.0);
    [cos, sin]
}

/// The centred data, seen along two orthonormal directions.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FlatView {
    /// 2×d
    pub directions: Table,
    /// n×2
    pub scores: Table,
    /// The share of the total variance along each direction.
    pub ratios: Vector,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FlatViews {
    /// Along the two features with the most variance.
    pub selected: FlatView,
    /// Along the first two components.
    pub extracted: FlatView,
}

pub fn flat_views(data: &Matrix) -> Result<FlatViews> {
    let options = PcaOptions { components: Some(2), ..PcaOptions::default() };
    let fit = Run::new(Pca::new(data.clone(), options)?).run().clone();
    let x = data.offsets_from(&fit.mean);
    let view = |directions: Matrix| {
        let scores = Matrix::from_fn(x.nrows(), 2, |i, j| dot(x.row(i), directions.row(j)));
        let variances = column_variances(&scores, &[0.0; 2], 0);
        let ratios = variances.iter().map(|&kept| share(kept, fit.total_variance)).collect();
        FlatView { directions: directions.into(), scores: scores.into(), ratios }
    };
    let mut variances = column_variances(data, &fit.mean, 0);
    let mut axes = Matrix::zeros(2, data.ncols());
    for axis in axes.rows_mut() {
        // Standardised features tie, and rounding must not choose among them.
        let most = variances[argmax(&variances)] * (1.0 - 1e-9);
        let feature = variances.iter().position(|&variance| variance >= most).unwrap_or(0);
        (axis[feature], variances[feature]) = (1.0, -1.0);
    }
    let components = Matrix::new(fit.directions().flatten().copied().collect(), data.ncols());
    Ok(FlatViews { selected: view(axes), extracted: view(components) })
}

/// What is left of a cloud once some directions are taken out.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Remainder {
    /// Centred.
    pub data: Table,
    /// The eigenvalues of its covariance, largest first.
    pub spectrum: Vector,
}

/// x ← x − (wᵀx) w, for the first `count` of the orthonormal `directions`.
pub fn remainder(data: &Matrix, directions: &Matrix, count: usize) -> Result<Remainder> {
    let d = data.ncols();
    check_size("the covariance", d, d)?;
    let is_unit = |w: &[f64]| w.len() == d && (dot(w, w) - 1.0).abs() < 1e-6;
    ensure!(
        directions.rows().take(count).all(is_unit),
        BadArgument,
        "directions must be unit {d}-vectors"
    );
    let mut x = centered(data);
    for w in directions.rows().take(count) {
        x.rows_mut().for_each(|x| add_scaled(x, -dot(w, x), w));
    }
    let spectrum = symmetric_eigen(&covariance(&x)).values.iter().map(|v| v.max(0.0)).collect();
    Ok(Remainder { data: x.into(), spectrum })
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sheet {
    pub data: Table,
    /// How far along the sheet each point lies, from 0 to 1.
    pub along: Vector,
}

/// A flat sheet rolled one and a half times round the third axis.
pub fn rolled_sheet(count: usize, seed: u32) -> Result<Sheet> {
    check_size("the sheet", count, 3)?;
    let mut random = Random::new(seed);
    let along: Vector = (0..count).map(|_| random.uniform()).collect();
    let point = |&t: &f64| {
        // Arc length grows as the square of the angle, so this spaces the points evenly.
        let angle = 1.5 * PI * (1.0 + 8.0 * t).sqrt();
        let (sin, cos) = libm::sincos(angle);
        [0.25 * angle * cos, 3.4 * (random.uniform() - 0.5), 0.25 * angle * sin]
    };
    let data = Matrix::checked("the sheet", along.iter().flat_map(point).collect(), 3)?;
    Ok(Sheet { data: data.into(), along })
}

/// Centred points in the plane, and the two Gaussians that fit them best.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cloud {
    pub data: Table,
    pub covariance: Matrix,
    pub correlation: f64,
    pub full: Ellipse,
    pub diagonal: Ellipse,
    /// The log-likelihood per point that the diagonal Gaussian gives up: −½ log(1 − ρ²). Unless the
    /// points lie on a line, where the full one has no density.
    pub diagonal_cost: Option<f64>,
    /// The correlation between the first coordinate's square and the second coordinate.
    pub square_correlation: f64,
}

/// Both routes to the components, and the cloud as it is turned and then stretched.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decorrelation {
    pub mean: Vector,
    pub of_covariance: Svd,
    pub of_data: Svd,
    /// σ² / n for the data's singular values.
    pub variances: Vector,
    /// Centred, then the scores, then whitened.
    pub clouds: Vec<Cloud>,
    /// Whether whitening met a direction with no variance.
    pub flat: bool,
}

pub fn decorrelate(data: &Matrix) -> Result<Decorrelation> {
    data.check_cols("data", 2)?;
    let n = data.nrows();
    ensure!(n >= 2, TooFewPoints, "two directions need at least 2 points, but there is 1");
    check_room(data)?;
    let x = centered(data);
    let of_data = svd(&x);
    let sigma = &of_data.singular_values;
    let scores = Matrix::from_fn(n, 2, |i, j| of_data.u.0[(i, j)] * sigma[j]);
    let white = whiten(data, &WhitenOptions::default())?;
    Ok(Decorrelation {
        of_covariance: svd(&covariance(&x)),
        variances: sigma.iter().map(|sigma| sigma * sigma / n as f64).collect(),
        of_data,
        mean: white.mean,
        clouds: [x, scores, white.data.0].map(cloud).into(),
        flat: !white.notices.is_empty(),
    })
}

fn cloud(x: Matrix) -> Cloud {
    let s = covariance(&x);
    let rho = correlation(&s);
    let mut first: Vec<f64> = x.column(0).collect();
    normalize(&mut first);
    let bent = Matrix::from_fn(x.nrows(), 2, |i, j| [first[i] * first[i], x[(i, 1)]][j]);
    Cloud {
        correlation: rho,
        full: Ellipse::new(&[0.0; 2], s.values()),
        diagonal: Ellipse::new(&[0.0; 2], &[s[(0, 0)], 0.0, 0.0, s[(1, 1)]]),
        diagonal_cost: (rho.abs() < 1.0 - 1e-12).then(|| -0.5 * libm::log(1.0 - rho * rho)),
        square_correlation: correlation(&covariance(&bent)),
        covariance: s,
        data: x.into(),
    }
}

fn covariance(x: &Matrix) -> Matrix {
    weighted_scatter(x, &column_means(x), |_| 1.0 / x.nrows() as f64)
}

/// From a 2×2 covariance. A constant coordinate is correlated with nothing.
fn correlation(s: &Matrix) -> f64 {
    share(s[(0, 1)].abs(), s[(0, 0)].sqrt() * s[(1, 1)].sqrt()).copysign(s[(0, 1)])
}
