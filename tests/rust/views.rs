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

fn diagonal(values: &[f64]) -> Matrix {
    Matrix::from_fn(values.len(), values.len(), |i, j| if i == j { values[i] } else { 0.0 })
}
