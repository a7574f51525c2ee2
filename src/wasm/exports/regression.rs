use crate::numeric::{Matrix, Vector};
use crate::regression::linear::{self, LinearRegressionOptions, LinearRegressionState};
use crate::regression::overfitting::{self, Overfitting, OverfittingOptions};

algorithm! {
    /// Least squares, or ridge regression if given a penalty. Adds one principal direction a step.
    LinearRegression(data: Matrix; options: LinearRegressionOptions) -> LinearRegressionState
        = linear::LinearRegression;

    /// Finishes the fit, and predicts a target for each row.
    fn predict(run, data: Matrix) -> Vector { run.run().predict(&data) }
}

function! {
    /// Least squares, PCA and ridge, as the label's signal moves from wide directions to narrow.
    overfitting(; options: OverfittingOptions) -> Overfitting { overfitting::overfitting(&options) }
}
