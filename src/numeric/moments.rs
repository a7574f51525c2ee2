//! Means, variances, covariances and standardising.

use super::simd::add_scaled;
use super::{Matrix, Table, Vector};
use crate::ensure;
use crate::error::Result;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The mean of each column.
///
/// Sums offsets from the first row, so that a constant column's mean is that constant exactly.
pub fn column_means(data: &Matrix) -> Vector {
    let origin = data.row(0);
    let mut sums = vec![0.0; data.ncols()];
    for x in data.rows() {
        sums.iter_mut().zip(x).zip(origin).for_each(|((sum, x), origin)| *sum += x - origin);
    }
    origin.iter().zip(sums).map(|(origin, sum)| origin + sum / data.nrows() as f64).collect()
}

/// Each row less the mean row.
pub fn centered(data: &Matrix) -> Matrix {
    data.offsets_from(&column_means(data))
}

/// The variance of each column about `mean`, with divisor n − `ddof`.
pub fn column_variances(data: &Matrix, mean: &[f64], ddof: usize) -> Vector {
    let mut sums = vec![0.0; data.ncols()];
    for x in data.rows() {
        sums.iter_mut()
            .zip(x)
            .zip(mean)
            .for_each(|((sum, x), mean)| *sum += (x - mean) * (x - mean));
    }
    sums.into_iter().map(|sum| sum / (data.nrows() - ddof) as f64).collect()
}

/// Σ_i weight(i) (x_i − mean)(x_i − mean)ᵀ, d×d. A weight of 1/n gives the covariance.
pub fn weighted_scatter(data: &Matrix, mean: &[f64], weight: impl Fn(usize) -> f64) -> Matrix {
    let d = data.ncols();
    let mut lower = Matrix::zeros(d, d);
    let mut offset = vec![0.0; d];
    for (i, x) in data.rows().enumerate() {
        offset.iter_mut().zip(x).zip(mean).for_each(|((offset, x), mean)| *offset = x - mean);
        let weight = weight(i);
        for (j, row) in lower.rows_mut().enumerate() {
            add_scaled(&mut row[..=j], weight * offset[j], &offset[..=j]);
        }
    }
    Matrix::from_fn(d, d, |i, j| lower[(i.max(j), i.min(j))])
}

/// Standard deviations from variances. A constant column gets unit scale.
pub fn scales(variances: &[f64]) -> Vector {
    variances.iter().map(|&variance| if variance > 0.0 { variance.sqrt() } else { 1.0 }).collect()
}

pub fn check_ddof(ddof: usize, n: usize) -> Result<()> {
    ensure!(ddof <= 1, BadOption, "ddof must be 0 (divide by n) or 1 (by n − 1), but is {ddof}");
    ensure!(n > ddof, TooFewPoints, "ddof 1 divides by n − 1 and needs 2 rows, but there is 1");
    Ok(())
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct StandardizeOptions {
    pub ddof: usize,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Standardized {
    pub data: Table,
    pub mean: Vector,
    pub scale: Vector,
}

/// (x − mean) / scale, column by column.
pub fn standardize(data: &Matrix, options: &StandardizeOptions) -> Result<Standardized> {
    check_ddof(options.ddof, data.nrows())?;
    let mean = column_means(data);
    let scale = scales(&column_variances(data, &mean, options.ddof));
    let standard = |i, j| (data[(i, j)] - mean[j]) / scale[j];
    let data = Matrix::from_fn(data.nrows(), data.ncols(), standard).into();
    Ok(Standardized { data, mean, scale })
}
