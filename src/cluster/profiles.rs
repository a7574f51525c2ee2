//! What sets each cluster apart: its mean in every column, beside that of all the rows.

use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, column_variances, scales};
use crate::numeric::{Indices, Matrix, Vector};
use crate::step::{Algorithm, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ColumnSummaryOptions {}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ColumnSummaryState {
    pub mean: Vector,
    /// Each column's standard deviation, or 1 if it is constant.
    pub scale: Vector,
    /// Each column's share of the total variance, which is its weight in a squared distance.
    pub shares: Vector,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Profiles {
    pub counts: Indices,
    /// K×d. An empty cluster has the mean of all the rows.
    pub means: Matrix,
    /// K×d: how many standard deviations each of those lies above the mean of all the rows.
    pub offsets: Matrix,
}

/// A run with no steps. It keeps the data, which is then copied once for any number of labellings.
pub struct ColumnSummary {
    data: Matrix,
    summary: ColumnSummaryState,
}

impl ColumnSummary {
    pub fn new(data: Matrix, _: ColumnSummaryOptions) -> Result<Self> {
        let mean = column_means(&data);
        let variances = column_variances(&data, &mean, 0);
        let total: f64 = variances.iter().sum();
        let shares = variances.iter().map(|v| if total > 0.0 { v / total } else { 0.0 }).collect();
        let summary = ColumnSummaryState { mean, scale: scales(&variances), shares };
        Ok(ColumnSummary { data, summary })
    }

    pub fn profiles(&self, labels: &[usize], k: usize) -> Result<Profiles> {
        let (n, d, given) = (self.data.nrows(), self.data.ncols(), labels.len());
        ensure!(given == n, ShapeMismatch, "labels must have {n} entries, but has {given}");
        ensure!(labels.iter().all(|&label| label < k), BadArgument, "labels must be under {k}");
        check_size("the profiles", k, 3 * d)?;

        let ColumnSummaryState { mean, scale, .. } = &self.summary;
        let (mut counts, mut sums) = (vec![0; k], Matrix::zeros(k, d));
        for (x, &label) in self.data.rows().zip(labels) {
            counts[label] += 1;
            for ((sum, x), mean) in sums.row_mut(label).iter_mut().zip(x).zip(mean.iter()) {
                *sum += x - mean;
            }
        }
        let shift = |k: usize, j: usize| sums[(k, j)] / counts[k].max(1) as f64;
        let means = Matrix::from_fn(k, d, |k, j| mean[j] + shift(k, j));
        let offsets = Matrix::from_fn(k, d, |k, j| shift(k, j) / scale[j]);
        Ok(Profiles { counts: counts.into(), means, offsets })
    }
}

impl Algorithm for ColumnSummary {
    type State = ColumnSummaryState;

    fn start(&mut self) -> Step<ColumnSummaryState> {
        Step { stop: Some(Stop::Converged), ..Step::start(self.summary.clone()) }
    }

    fn next(&mut self, _: &mut Step<ColumnSummaryState>) {}

    fn state_size(&self) -> usize {
        3 * self.data.ncols()
    }
}
