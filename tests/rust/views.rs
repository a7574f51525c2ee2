mod cca;
mod ica;
mod mds;
mod reference;

use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::numeric::Matrix;
use unlabeled::options::Init;
use unlabeled::step::{Run, Step, Stop};
use unlabeled::views::align::correlations;

fn codes<State>(step: &Step<State>) -> Vec<&str> {
    step.notices.iter().map(|notice| notice.code).collect()
}

fn diagonal(values: &[f64]) -> Matrix {
    Matrix::from_fn(values.len(), values.len(), |i, j| if i == j { values[i] } else { 0.0 })
}
