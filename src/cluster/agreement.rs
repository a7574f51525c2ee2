//! How well two labellings of the same rows agree, whatever each calls its groups.

use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::{Matrix, Table};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Agreement {
    /// 1 for the same partition, about 0 for chance, and −0.5 at the least.
    pub adjusted_rand: f64,
    /// n_kc: how many rows have the label k and the class c. One row a label.
    pub table: Table,
}

pub fn agreement(labels: &[usize], classes: &[usize]) -> Result<Agreement> {
    let (n, given) = (labels.len(), classes.len());
    ensure!(n > 0, EmptyData, "labels is empty: it needs at least one entry");
    ensure!(given == n, ShapeMismatch, "labels has {n} entries, but classes has {given}");
    let count = |list: &[usize]| list.iter().max().map_or(0, |last| last.saturating_add(1));
    let (rows, cols) = (count(labels), count(classes));
    check_size("the confusion table", rows, cols)?;

    let mut table = Matrix::zeros(rows, cols);
    labels.iter().zip(classes).for_each(|(&k, &c)| table[(k, c)] += 1.0);
    Ok(Agreement { adjusted_rand: adjusted_rand(&table, n), table: table.into() })
}

/// Hubert and Arabie's (index − expected) / (most − expected), where the index counts the pairs
/// of rows that both labellings put together. Whole numbers keep it exact until the division.
fn adjusted_rand(table: &Matrix, n: usize) -> f64 {
    let pairs = |count: f64| count as i128 * (count as i128 - 1) / 2;
    let both: i128 = table.values().iter().map(|&count| pairs(count)).sum();
    let by_label: i128 = table.rows().map(|row| pairs(row.iter().sum())).sum();
    let by_class: i128 = (0..table.ncols()).map(|c| pairs(table.column(c).sum())).sum();

    // Each of the three is multiplied by twice the number of all pairs.
    let all = pairs(n as f64);
    let (index, expected) = (2 * all * both, 2 * by_label * by_class);
    let most = all * (by_label + by_class);
    // 0 / 0 means that both put every row together, or both put every row apart.
    if most == expected { 1.0 } else { (index - expected) as f64 / (most - expected) as f64 }
}
