//! What it takes to draw this folder's methods.

pub mod decoded;
pub mod fisher;

use super::sparse_pca::{SparsePca, SparsePcaOptions};
use crate::error::Result;
use crate::numeric::{Matrix, Vector};
use crate::options::check_not_negative;
use crate::step::Algorithm;
use serde::Serialize;
use tsify::Tsify;

/// Where sparse PCA ends for each penalty.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct SparsePath {
    pub kept: Vector,
    pub nonzero: Vector,
}

pub fn sparse_path(
    data: Matrix,
    penalties: &[f64],
    options: SparsePcaOptions,
) -> Result<SparsePath> {
    let (mut fit, mut path) = (SparsePca::new(data, options)?, SparsePath::default());
    for &penalty in penalties {
        check_not_negative("each penalty", penalty)?;
        fit.options.penalty = penalty;
        let mut step = fit.start();
        while step.stop.is_none() {
            step.index += 1;
            fit.next(&mut step);
        }
        path.kept.push(step.kept);
        path.nonzero.push(step.nonzero as f64);
    }
    Ok(path)
}

/// The least and the greatest.
fn bounds(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], x| [low.min(x), high.max(x)])
}
