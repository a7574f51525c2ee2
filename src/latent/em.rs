//! What the EM algorithms of this folder share: their phases, stopping rule and checks.

use crate::ensure;
use crate::error::Result;
use crate::mixture::model::check_distribution;
use crate::numeric::Matrix;
use crate::options::{check_at_least, check_not_negative};
use crate::step::{Notice, Stop};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum EmPhase {
    Start,
    E,
    M,
}

/// When a run ends. A round is an E step and an M step.
#[derive(Clone, Copy, Debug)]
pub struct Rounds {
    tol: f64,
    max_iter: usize,
    observations: f64,
}

impl Rounds {
    pub fn new(tol: f64, max_iter: usize, observations: f64) -> Result<Rounds> {
        check_not_negative("tol", tol)?;
        check_at_least("maxIter", max_iter, 1)?;
        Ok(Rounds { tol, max_iter, observations })
    }

    /// A run converges on an E step, so that its last posterior belongs to its last parameters.
    pub fn stop(&self, index: usize, phase: EmPhase, gain: Option<f64>) -> Option<Stop> {
        if phase == EmPhase::M {
            return (index / 2 >= self.max_iter).then_some(Stop::MaxIter);
        }
        let is_small = gain.is_some_and(|gain| gain / self.observations < self.tol);
        (self.tol > 0.0 && is_small).then_some(Stop::Converged)
    }
}

/// These models divide by their variances, so the floor cannot be turned off.
pub fn check_floor(floor: f64) -> Result<()> {
    ensure!((1e-9..=1.0).contains(&floor), BadOption, "floor must be 1e-9 to 1, but is {floor:?}");
    Ok(())
}

/// Each column's variance as the unit of its floor. A constant column has unit scale.
pub fn floor_units(variances: &[f64]) -> Result<Vec<f64>> {
    for (j, &variance) in variances.iter().enumerate() {
        ensure!(
            variance == 0.0 || variance > 1e-280,
            BadValue,
            "column {} has the variance {variance:?}, too small to divide by: rescale it",
            j + 1
        );
    }
    Ok(variances.iter().map(|&variance| if variance > 0.0 { variance } else { 1.0 }).collect())
}

/// A matrix from outside, each of whose rows is a distribution.
pub fn stochastic(name: &str, given: &[Vec<f64>], rows: usize, cols: usize) -> Result<Matrix> {
    let mut matrix = Matrix::shaped(name, given, rows, cols)?;
    for (i, row) in matrix.rows_mut().enumerate() {
        let total = check_distribution(&format!("row {} of {name}", i + 1), row)?;
        row.iter_mut().for_each(|p| *p /= total);
    }
    Ok(matrix)
}

/// Turns each row of expected counts into a row of `shares`. A row with no counts says nothing, so
/// it keeps its old shares; those rows are returned.
pub fn normalize_rows(counts: &Matrix, shares: &mut Matrix) -> Vec<usize> {
    let mut empty = Vec::new();
    for (i, (counts, shares)) in counts.rows().zip(shares.rows_mut()).enumerate() {
        let total: f64 = counts.iter().sum();
        if total > 0.0 {
            shares.iter_mut().zip(counts).for_each(|(share, count)| *share = count / total);
        } else {
            empty.push(i);
        }
    }
    empty
}

/// A notice about these items, which it counts from 1; none if there are none.
pub fn notice_about(code: &'static str, words: &str, items: &[usize]) -> Option<Notice> {
    let numbers: Vec<String> = items.iter().take(20).map(|item| (item + 1).to_string()).collect();
    let more = if items.len() > numbers.len() { ", …" } else { "" };
    let message = format!("{words}: {}{more}", numbers.join(", "));
    (!items.is_empty()).then_some(Notice { code, message })
}
