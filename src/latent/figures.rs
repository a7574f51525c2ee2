//! What the chapter's figures need besides the runs: damaged data, and measures of the repair.

use super::conditional::{Moments, check_room, impute};
use super::em::floor_units;
use super::factors::Factors;
use super::incomplete::Incomplete;
use crate::ensure;
use crate::error::Result;
use crate::mixture::model::diagonal;
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::gaussian::{Ellipse, default_floor};
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, weighted_scatter};
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::{Indices, Matrix, Random, Table, Vector};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// 0, 1, …, n − 1 in a seeded order.
pub fn shuffled(n: usize, seed: u32) -> Result<Indices> {
    check_size("the order", n, 1)?;
    let (mut order, mut random) = ((0..n).collect::<Vec<_>>(), Random::new(seed));
    (1..n).for_each(|i| order.swap(i, random.index(i + 1)));
    Ok(order.into())
}

/// A 2D Gaussian, as a figure shows it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PairSummary {
    pub ellipse: Ellipse,
    pub deviations: [f64; 2],
    /// None if a column is constant.
    pub correlation: Option<f64>,
}

pub fn pair_summary(mean: &[f64], covariance: &[f64]) -> Result<PairSummary> {
    ensure!(mean.len() == 2 && covariance.len() == 4, ShapeMismatch, "the Gaussian must be 2D");
    let deviations = [covariance[0], covariance[3]].map(|variance| variance.max(0.0).sqrt());
    let correlation = Some(covariance[1] / deviations[0] / deviations[1]).filter(|r| r.is_finite());
    Ok(PairSummary { ellipse: Ellipse::new(mean, covariance), deviations, correlation })
}

/// The summary of a 2D table taken at face value.
pub fn table_summary(data: &Matrix) -> Result<PairSummary> {
    data.check_cols("data", 2)?;
    let Moments { mean, covariance } = Moments::of(data);
    pair_summary(&mean, covariance.values())
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct NoiseVariance {
    pub noise: f64,
}

/// What a PPCA model makes of some rows.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PpcaView {
    /// The rows, with conditional means in their blanks.
    pub filled: Table,
    /// E[z | x], n×k.
    pub scores: Table,
    /// μ + Wᵀ E[z | x], n×d.
    pub denoised: Table,
    /// C = WᵀW + σ²I.
    pub covariance: Matrix,
    /// The eigenvalues of C.
    pub spectrum: Vector,
    /// 1 − G_11. For k = 1, how far out the denoised point is, as a share of the projection.
    pub reach: f64,
}

pub fn ppca_view(data: &Incomplete, mean: &[f64], w: Matrix, noise: f64) -> Result<PpcaView> {
    let d = mean.len();
    w.check_cols("loadings", d)?;
    check_room(&w, 4)?;
    ensure!(w.nrows() <= d, ShapeMismatch, "loadings must have at most {d} rows");
    ensure!(noise > 0.0 && noise <= 1e300, BadOption, "noise must be a variance above 0");
    let factors = Factors { loadings: w, noise: vec![noise; d] };
    let (covariance, posterior) = (factors.covariance(), factors.posterior());
    let filled = impute(data, mean, &covariance)?;
    let scores = posterior.scores(&filled, mean, &vec![1.0; d])?;
    let mut denoised = scores.times(&factors.loadings);
    denoised.rows_mut().for_each(|x| add_scaled(x, 1.0, mean));
    Ok(PpcaView {
        filled: filled.into(),
        scores: scores.into(),
        denoised: denoised.into(),
        spectrum: symmetric_eigen(&covariance).values,
        covariance,
        reach: 1.0 - posterior.covariance[(0, 0)],
    })
}

/// ℓ a sample under PPCA's closed form, for k = 1, 2, …, d − 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PpcaScores {
    pub training: Vector,
    /// Each fifth row is held out in turn, and scored by the fit to the others.
    pub held_out: Vector,
}

pub fn ppca_scores(data: &Matrix) -> Result<PpcaScores> {
    const FOLDS: usize = 5;
    let (n, d) = (data.nrows(), data.ncols());
    ensure!(n >= FOLDS, TooFewPoints, "{FOLDS} folds need {FOLDS} rows, but there are {n}");
    check_room(data, 3)?;
    let all = Moments::of(data).covariance;
    let least = default_floor() * floor_units(&[diagonal(&all).iter().sum::<f64>() / d as f64])?[0];
    let score = |fitted: &Matrix, scored: &Matrix, k: usize| {
        Factors::closed_form(fitted, k, |noise| noise.max(least)).mean_log_likelihood(scored)
    };
    let mut held_out = vec![0.0; d - 1];
    for fold in 0..FOLDS {
        let (test, train): (Vec<usize>, _) = (0..n).partition(|i| i % FOLDS == fold);
        let Moments { mean, covariance } = Moments::of(&data.select_rows(&train));
        let share = test.len() as f64 / n as f64;
        let spread = weighted_scatter(&data.select_rows(&test), &mean, |_| 1.0 / test.len() as f64);
        (1..d).for_each(|k| held_out[k - 1] += share * score(&covariance, &spread, k));
    }
    let training = (1..d).map(|k| score(&all, &all, k)).collect();
    Ok(PpcaScores { training, held_out: held_out.into() })
}

/// The root mean square of `guess` − `truth` over the blanks of `data`; 0 if there are none.
pub fn blank_error(data: &Incomplete, guess: &Matrix, truth: &Matrix) -> Result<f64> {
    let cells = data.cells();
    for (name, table) in [("guess", guess), ("truth", truth)] {
        table.check_rows(name, cells.nrows()).and(table.check_cols(name, cells.ncols()))?;
    }
    let blanks = (0..cells.values().len()).filter(|&at| cells.values()[at].is_nan());
    let misses: Vec<f64> = blanks.map(|at| guess.values()[at] - truth.values()[at]).collect();
    Ok((dot(&misses, &misses) / misses.len().max(1) as f64).sqrt())
}

/// n seeded rows of Wᵀz + ε, where ε has the variance 1 in every column.
pub fn factor_sample(w: &Matrix, n: usize, seed: u32) -> Result<Matrix> {
    check_size("the sample", n, w.nrows() + w.ncols())?;
    let mut random = Random::new(seed);
    let mut rows = Matrix::from_fn(n, w.nrows(), |_, _| random.normal()).times(w);
    rows.values_mut().iter_mut().for_each(|x| *x += random.normal());
    Ok(rows)
}

/// Adds noise of the variance `added[j]` to each column j. It is made exactly uncorrelated with
/// the data, so that only the diagonal of S changes; with too few rows for that, none is added.
pub fn with_noise(data: &Matrix, added: &[f64], seed: u32) -> Result<Matrix> {
    let (n, mut random) = (data.nrows(), Random::new(seed));
    data.check_cols("data", added.len())?;
    check_room(data, 4)?;
    ensure!(added.iter().all(|&v| v >= 0.0), BadValue, "each added variance must be 0 or more");
    let mut basis: Vec<Vec<f64>> = Vec::new();
    let mut extend = |mut column: Vec<f64>| {
        let before = dot(&column, &column);
        for unit in &basis {
            let overlap = dot(unit, &column);
            add_scaled(&mut column, -overlap, unit);
        }
        let after = dot(&column, &column);
        let scale = if after > 1e-16 * before { 1.0 / after.sqrt() } else { 0.0 };
        column.iter_mut().for_each(|x| *x *= scale);
        basis.push(column.clone());
        column
    };
    extend(vec![1.0; n]);
    for (j, mean) in column_means(data).iter().enumerate() {
        extend(data.column(j).map(|x| x - mean).collect());
    }
    let mut noisy = data.clone();
    for (j, variance) in added.iter().enumerate().filter(|&(_, &variance)| variance > 0.0) {
        let noise = extend((0..n).map(|_| random.normal()).collect());
        (0..n).for_each(|i| noisy[(i, j)] += (variance * n as f64).sqrt() * noise[i]);
    }
    Ok(noisy)
}

/// For each row of `before`, the angle in degrees to the nearest row of `after`, of either sign.
pub fn turns(before: &Matrix, after: &Matrix) -> Result<Vector> {
    after.check_cols("after", before.ncols())?;
    let cosine = |a: &[f64], b: &[f64]| {
        let lengths = dot(a, a).sqrt() * dot(b, b).sqrt();
        if lengths > 0.0 { (dot(a, b).abs() / lengths).min(1.0) } else { f64::from(a == b) }
    };
    let nearest = |a| after.rows().map(|b| cosine(a, b)).fold(0.0, f64::max);
    Ok(before.rows().map(|a| libm::acos(nearest(a)).to_degrees()).collect())
}
