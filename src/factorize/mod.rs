//! One table as the product of two thin ones.

pub mod figures;
pub mod funk_svd;
pub mod lsa;
pub mod nmf;
mod nnls;
pub mod ratings;
mod sparse;

use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::cell_name;

/// Refuses a negative cell by name. `why` completes the message.
fn check_no_negatives(name: &str, matrix: &Matrix, why: &str) -> Result<()> {
    for (at, &value) in matrix.values().iter().enumerate() {
        let cols = matrix.ncols();
        ensure!(value >= 0.0, BadData, "{} is {value:?}, but {why}", cell_name(name, at, cols));
    }
    Ok(())
}
