//! What a Gaussian says about the blanks m of a row, given its observed cells o.

use super::incomplete::Incomplete;
use crate::error::Result;
use crate::numeric::gaussian::FARTHEST;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, weighted_scatter};
use crate::numeric::simd::add_scaled;
use crate::numeric::vector::negate;
use crate::numeric::{Matrix, Vector};
use std::f64::consts::TAU;

/// The mean and covariance (divisor n) of a table, or their expectations if it has blanks.
#[derive(Clone, Debug, PartialEq)]
pub struct Moments {
    pub mean: Vector,
    pub covariance: Matrix,
}

impl Moments {
    pub fn of(data: &Matrix) -> Moments {
        let mean = column_means(data);
        let covariance = weighted_scatter(data, &mean, |_| 1.0 / data.nrows() as f64);
        Moments { mean, covariance }
    }
}

/// The E step for blanks.
#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    /// x̂_i: the observed cells, and μ_m + Σ_mo Σ_oo⁻¹ (x_o − μ_o) in the blanks.
    pub filled: Matrix,
    /// The diagonal of V_i = Σ_mm − Σ_mo Σ_oo⁻¹ Σ_om in the blanks, and 0 elsewhere.
    pub variances: Matrix,
    /// Those of x̂, with the mean of the V_i added to the covariance.
    pub expected: Moments,
    /// Σ_i log N(x_o; μ_o, Σ_oo)
    pub log_likelihood: f64,
}

/// A run holds about this many tables and covariances at once.
pub fn check_room(data: &Matrix, tables: usize) -> Result<()> {
    check_size("the working copies of the data", data.nrows(), tables * data.ncols())?;
    check_size("the working copies of the covariance", 8 * data.ncols(), data.ncols())
}

/// `covariance` must be positive definite.
pub fn complete(data: &Incomplete, mean: &[f64], covariance: &Matrix) -> Completion {
    let (n, d) = (data.cells().nrows(), mean.len());
    let mut filled = data.cells().clone();
    let (mut variances, mut doubt) = (Matrix::zeros(n, d), Matrix::zeros(d, d));
    let mut log_likelihood = 0.0;
    let mut product = vec![0.0; d];
    for rows in data.patterns() {
        let (blank, seen): (Vec<usize>, _) = (0..d).partition(|&j| filled[(rows[0], j)].is_nan());
        let (swept, log_determinant) = sweep(covariance, &seen);
        let log_peak = -0.5 * (seen.len() as f64 * libm::log(TAU) + log_determinant);
        for &i in &rows {
            let x = filled.row_mut(i);
            product.fill(0.0);
            seen.iter().for_each(|&j| add_scaled(&mut product, x[j] - mean[j], swept.row(j)));
            let distance: f64 = seen.iter().map(|&j| (mean[j] - x[j]) * product[j]).sum();
            log_likelihood += log_peak - 0.5 * distance.min(FARTHEST);
            for &j in &blank {
                x[j] = mean[j] + product[j];
                variances[(i, j)] = swept[(j, j)];
            }
        }
        let share = rows.len() as f64 / n as f64;
        for &a in &blank {
            blank.iter().for_each(|&b| doubt[(a, b)] += share * swept[(a.max(b), a.min(b))]);
        }
    }
    let mut expected = Moments::of(&filled);
    add_scaled(expected.covariance.values_mut(), 1.0, doubt.values());
    Completion { filled, variances, expected, log_likelihood }
}

/// [`complete`] for rows that the Gaussian was not fitted to.
pub fn impute(data: &Incomplete, mean: &[f64], covariance: &Matrix) -> Result<Matrix> {
    data.cells().check_cols("data", mean.len())?;
    check_room(data.cells(), 3)?;
    finite(complete(data, mean, covariance).filled)
}

pub fn finite(result: Matrix) -> Result<Matrix> {
    result.finite_or("data is too large for the fitted scale: the result overflows")
}

/// The inverse and the log determinant of a positive definite matrix.
pub fn invert(matrix: &Matrix) -> (Matrix, f64) {
    let (mut swept, log_determinant) = sweep(matrix, &(0..matrix.ncols()).collect::<Vec<_>>());
    negate(swept.values_mut());
    (swept, log_determinant)
}

/// Eliminates the columns o from Σ. That leaves −Σ_oo⁻¹ in the block oo, Σ_oo⁻¹ Σ_om in om and
/// Σ_mm − Σ_mo Σ_oo⁻¹ Σ_om in mm, and the pivots multiply to |Σ_oo|, whose log is returned.
fn sweep(covariance: &Matrix, columns: &[usize]) -> (Matrix, f64) {
    let (mut a, mut log_determinant) = (covariance.clone(), 0.0);
    for &p in columns {
        // Only rounding could take a pivot below this.
        let pivot = a[(p, p)].max(f64::EPSILON * covariance[(p, p)]);
        log_determinant += libm::log(pivot);
        let old = a.row(p).to_vec();
        let scaled: Vec<f64> = old.iter().map(|x| x / pivot).collect();
        for (i, row) in a.rows_mut().enumerate() {
            add_scaled(row, -old[i], &scaled);
            row[p] = scaled[i];
        }
        a.row_mut(p).copy_from_slice(&scaled);
        a[(p, p)] = -1.0 / pivot;
    }
    (a, log_determinant)
}
