//! Least squares and ridge regression, one principal direction a step.

use super::design::{Design, LinearModel, Targets};
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::LARGEST_VALUE;
use crate::numeric::simd::squared_distance;
use crate::numeric::{Matrix, Vector};
use crate::options::check_not_negative;
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The fit holds about eight numbers a row, and WebAssembly has 4 GB.
const MOST_ROWS: usize = 64_000_000;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LinearRegressionOptions {
    /// y_i, one for each row of the data.
    #[tsify(type = "readonly number[] | Float64Array")]
    pub targets: Vec<f64>,
    /// α in ‖y − ŷ‖² + α‖β‖². The default, 0, is least squares.
    #[serde(default)]
    pub penalty: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LinearRegressionPhase {
    Start,
    Component,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinearRegressionState {
    pub phase: LinearRegressionPhase,
    /// β, one for each feature.
    pub weights: Vector,
    pub intercept: f64,
    /// On the data that was fitted.
    pub mean_squared_error: f64,
    /// How many directions the centred data varies along, which is also the last step.
    pub rank: usize,
}

impl LinearRegressionState {
    fn model(&self) -> LinearModel {
        LinearModel { weights: self.weights.clone(), intercept: self.intercept }
    }

    pub fn predict(&self, data: &Matrix) -> Result<Vector> {
        data.check_cols("data", self.weights.len())?;
        Ok(self.model().predict(data))
    }
}

pub struct LinearRegression {
    data: Matrix,
    y: Matrix,
    targets: Targets,
    penalty: f64,
    design: Option<Design>,
}

impl LinearRegression {
    pub fn new(data: Matrix, options: LinearRegressionOptions) -> Result<Self> {
        let n = data.nrows();
        ensure!(n <= MOST_ROWS, TooLarge, "data has {n} rows; the limit is {MOST_ROWS}");
        let y = Matrix::checked("targets", options.targets, 1)?;
        y.check_rows("targets", n)?;
        check_not_negative("penalty", options.penalty)?;
        let targets = Targets::new(y.values());
        Ok(LinearRegression { data, y, targets, penalty: options.penalty, design: None })
    }

    fn mean_squared_error(&self, model: &LinearModel) -> f64 {
        squared_distance(&model.predict(&self.data), self.y.values()) / self.data.nrows() as f64
    }
}

impl Algorithm for LinearRegression {
    type State = LinearRegressionState;

    fn start(&mut self) -> Step<LinearRegressionState> {
        let design = self.design.get_or_insert_with(|| Design::new(&self.data));
        let (rank, model) = (design.rank(), design.fit(&self.targets, 0, self.penalty));
        let mut step = Step::start(LinearRegressionState {
            phase: LinearRegressionPhase::Start,
            mean_squared_error: self.mean_squared_error(&model),
            weights: model.weights,
            intercept: model.intercept,
            rank,
        });
        step.stop = (rank == 0).then_some(Stop::Converged);
        let d = self.data.ncols();
        if rank < d && self.penalty == 0.0 {
            let message = format!(
                "the data varies along {rank} of {d} directions, so many weights fit equally well; \
                 these are the shortest"
            );
            step.notices.push(Notice { code: "rank-deficient", message });
        }
        step
    }

    fn next(&mut self, step: &mut Step<LinearRegressionState>) {
        let design = self.design.get_or_insert_with(|| Design::new(&self.data));
        let mut model = step.model();
        design.add_direction(&mut model, &self.targets, step.index - 1, self.penalty);
        step.phase = LinearRegressionPhase::Component;
        // Bounded like the data, so that no prediction can overflow.
        if !model.weights.iter().all(|weight| weight.abs() <= LARGEST_VALUE) {
            let message = "the weights overflow: bring the data and targets to like scales".into();
            step.notices.push(Notice { code: "overflow", message });
            step.stop = Some(Stop::Diverged);
            return;
        }
        step.mean_squared_error = self.mean_squared_error(&model);
        (step.weights, step.intercept) = (model.weights, model.intercept);
        step.stop = (step.index == step.rank).then_some(Stop::Converged);
    }

    fn state_size(&self) -> usize {
        self.data.ncols()
    }
}
