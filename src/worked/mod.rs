//! The intermediate numbers that someone writes on paper, which the algorithms never keep.
//!
//! These are for a few points: they hold every term of every sum.

pub mod density;
pub mod eigen;
pub mod moments;
pub mod seeding;

use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;

const MOST_ROWS: usize = 100;
const MOST_COLS: usize = 10;

fn check_hand_sized(data: &Matrix) -> Result<()> {
    let (n, d) = (data.nrows(), data.ncols());
    ensure!(
        n <= MOST_ROWS && d <= MOST_COLS,
        TooLarge,
        "working is shown for at most {MOST_ROWS} × {MOST_COLS} numbers, but data is {n} × {d}"
    );
    Ok(())
}

/// On paper, what cancels is 0, and not the rounding error of numbers of size `scale`.
fn settled(value: f64, scale: f64) -> f64 {
    if value.abs() <= 1e-13 * scale { 0.0 } else { value }
}
