//! With the labels known, one M step is the whole fit: Gaussian discriminant analysis.

use super::expectation::Responsibilities;
use super::maximization::{CovarianceType, Family, check_floor};
use super::model::{Theta, check_working_size};
use crate::error::Result;
use crate::numeric::gaussian::default_floor;
use crate::numeric::{Matrix, Vector};
use crate::step::Notice;
use crate::{ensure, error};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct FitLabeledMixtureOptions {
    #[serde(default)]
    pub covariance: CovarianceType,
    #[serde(default = "default_floor")]
    pub floor: f64,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabeledMixture {
    pub weights: Vector,
    /// K×d.
    pub means: Matrix,
    /// K×d×d.
    pub covariances: Matrix,
    /// Σ_i log p(x_i, z_i), which this fit maximises.
    pub complete_log_likelihood: f64,
    /// ℓ = Σ_i log p(x_i), with the labels hidden again.
    pub log_likelihood: f64,
    pub notices: Vec<Notice>,
}

/// K is one more than the largest label.
pub fn fit_labeled(
    data: &Matrix,
    labels: &[usize],
    options: &FitLabeledMixtureOptions,
) -> Result<LabeledMixture> {
    let (n, count) = (data.nrows(), labels.len());
    ensure!(count == n, ShapeMismatch, "data has {n} rows, but there are {count} labels");
    check_floor(options.floor)?;
    let k = labels.iter().fold(0, |k: usize, label| k.max(label.saturating_add(1)));
    check_working_size(data, k)?;

    let family = Family::new(data, options.covariance, options.floor);
    let r = Responsibilities::one_hot(labels, k);
    let theta = family.maximize(data, &r, whole_data(data, &family, k));
    let (mixture, notices) = family.constrain(theta).ok_or_else(|| {
        error!(TooFewPoints, "a label's points have a singular covariance; use a floor above 0")
    })?;
    let (found, complete) = mixture.posterior_and_q(data, Some(&r));
    let Theta { weights, means, covariances } = mixture.theta;
    Ok(LabeledMixture {
        weights,
        means,
        covariances,
        complete_log_likelihood: complete,
        log_likelihood: found.log_likelihood,
        notices,
    })
}

/// K equal components, each with the mean and covariance of all the data.
pub fn whole_data(data: &Matrix, family: &Family, k: usize) -> Theta {
    let d = data.ncols();
    let (means, covariances) = (Matrix::zeros(1, d), Matrix::zeros(1, d * d));
    let blank = Theta { weights: vec![0.0].into(), means, covariances };
    let one = family.maximize(data, &Responsibilities::one_hot(&vec![0; data.nrows()], 1), blank);
    Theta {
        weights: vec![1.0 / k as f64; k].into(),
        means: one.means.select_rows(&vec![0; k]),
        covariances: one.covariances.select_rows(&vec![0; k]),
    }
}
