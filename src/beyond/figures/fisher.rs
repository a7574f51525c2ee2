//! How well scores keep classes apart, and Fisher's construction in the plane.

use super::bounds;
use crate::beyond::lda::{Classes, FLOOR, Lda, LdaOptions};
use crate::beyond::project;
use crate::error::Result;
use crate::numeric::eigen::symmetric_eigen;
use crate::numeric::gaussian::Ellipse;
use crate::numeric::moments::{column_means, weighted_scatter};
use crate::numeric::simd::{dot, squared_distance};
use crate::numeric::svd::normalize;
use crate::numeric::vector::argmax;
use crate::numeric::{Indices, Matrix, Table, Vector};
use crate::reduce::figures::unit_vector;
use crate::reduce::pca::ProjectionOptions;
use crate::step::Run;
use serde::Serialize;
use tsify::Tsify;

const BINS: usize = 36;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Separation {
    /// The variance between the classes and within them, summed over the columns.
    pub between: f64,
    pub within: f64,
    /// J, the one over the other.
    pub criterion: f64,
    /// The rows that lie nearer to another class's mean than to their own.
    pub mistaken: Indices,
    /// The least and greatest value in the first column.
    pub range: [f64; 2],
    /// For each class, its counts in equal bins across that range.
    pub counts: Table,
}

/// A class with no spread has an infinite J, which the floor keeps finite.
fn criterion(between: f64, within: f64) -> f64 {
    between / within.max(FLOOR * between).max(f64::MIN_POSITIVE)
}

pub fn separation(scores: &Matrix, labels: &[usize]) -> Result<Separation> {
    let classes = Classes::new(labels, scores.nrows())?;
    let (mean, means, n) = (column_means(scores), classes.means(scores), scores.nrows() as f64);
    let [low, high] = bounds(scores.column(0));
    let (mut between, mut within, mut mistaken) = (0.0, 0.0, Indices::default());
    let mut counts = Matrix::zeros(means.nrows(), BINS);
    for (i, (z, &k)) in scores.rows().zip(&classes.of_row).enumerate() {
        let nearness: Vec<_> = means.rows().map(|mean| -squared_distance(z, mean)).collect();
        between += squared_distance(means.row(k), &mean) / n;
        within -= nearness[k] / n;
        if argmax(&nearness) != k {
            mistaken.push(i);
        }
        let bin = (BINS as f64 * (z[0] - low) / (high - low)) as usize;
        counts[(k, bin.min(BINS - 1))] += 1.0;
    }
    let (criterion, counts) = (criterion(between, within), counts.into());
    Ok(Separation { between, within, criterion, mistaken, range: [low, high], counts })
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FisherPlane {
    pub mean: Vector,
    /// Each class, one standard deviation from its mean.
    pub ellipses: Vec<Ellipse>,
    /// Unit vectors: the first principal component, that of the class means, and Fisher's.
    pub widest: Vector,
    pub joining: Vector,
    pub fisher: Vector,
    /// J at each whole degree from 0 to 180, and its greatest value.
    pub by_angle: Vector,
    pub best: f64,
    /// S_W^(−1/2) (x − μ), in which the classes are round on average.
    pub whitened: Table,
}

pub fn fisher_plane(data: &Matrix, labels: &[usize]) -> Result<FisherPlane> {
    data.check_cols("data", 2)?;
    let options = LdaOptions { labels: labels.to_vec(), components: Some(1) };
    let fit = Run::new(Lda::new(data.clone(), options)?).run().state.clone();
    let (within, between) = (&fit.within, &fit.between);
    let leading = |matrix: &Matrix| symmetric_eigen(matrix).vectors.row(0).to_vec().into();
    let along = |s: &Matrix, w: &[f64]| w[0] * dot(s.row(0), w) + w[1] * dot(s.row(1), w);
    let j = |w: &[f64]| criterion(along(between, w).max(0.0), along(within, w));
    let mut fisher: Vec<_> = fit.components.iter().flat_map(Matrix::values).copied().collect();
    normalize(&mut fisher);

    let total = Matrix::from_fn(2, 2, |a, b| within[(a, b)] + between[(a, b)]);
    let floor = (1e-14 * (total[(0, 0)] + total[(1, 1)])).max(f64::MIN_POSITIVE);
    let eigen = symmetric_eigen(within);
    let part = |c, a, b| {
        eigen.vectors[(c, a)] * eigen.vectors[(c, b)] / f64::max(eigen.values[c], floor).sqrt()
    };
    let whitening = Matrix::from_fn(2, 2, |a, b| part(0, a, b) + part(1, a, b));
    let ellipse = |(rows, mean): (&Vec<usize>, &[f64])| {
        let spread = weighted_scatter(&data.select_rows(rows), mean, |_| 1.0 / rows.len() as f64);
        Ellipse::new(mean, spread.values())
    };
    let members = Classes::new(labels, data.nrows())?.members;
    Ok(FisherPlane {
        ellipses: members.iter().zip(fit.class_means.rows()).map(ellipse).collect(),
        widest: leading(&total),
        joining: leading(between),
        by_angle: (0..=180).map(|degrees| j(&unit_vector(degrees.into()))).collect(),
        best: j(&fisher),
        fisher: fisher.into(),
        whitened: project(data, &fit.mean, &whitening, &ProjectionOptions::default())?.into(),
        mean: fit.mean,
    })
}

/// Each row's score along one direction, from the mean.
pub fn scores_along(data: &Matrix, direction: &[f64]) -> Result<Matrix> {
    let w = Matrix::from_rows("direction", &[direction])?;
    w.check_cols("direction", data.ncols())?;
    project(data, &column_means(data), &w, &ProjectionOptions::default())
}
