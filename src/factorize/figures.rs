//! What the chapter's figures need of a run that has not finished.

use super::ratings::Catalog;
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::svd::{check_room, svd};
use crate::numeric::{Matrix, Table, Vector};
use crate::options::check_not_negative;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// ZW: the rows that these scores stand for.
pub fn combine(scores: &Matrix, components: &Matrix) -> Result<Matrix> {
    scores.check_cols("scores", components.nrows())?;
    check_size("the reconstruction", scores.nrows(), components.ncols())?;
    let product = scores.times(components);
    product.finite_or("scores is too large: its reconstruction overflows")
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BlanksOptions {
    /// The rank of the SVD that is compared.
    pub components: usize,
    pub mean: f64,
    pub user_biases: Vec<f64>,
    pub item_biases: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FilledTable {
    /// Users × items.
    pub table: Table,
    /// On the known cells.
    pub rmse: f64,
    /// The mean of the other cells, if there are any.
    pub blank_mean: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FilledTables {
    pub known_mean: f64,
    pub factors: FilledTable,
    /// The truncated SVD of the table with zeros for its blanks.
    pub zero_filled: FilledTable,
}

/// Two ways to fill in the blanks among these rows of user, item and rating.
pub fn fill_blanks(
    data: &Matrix,
    p: &Matrix,
    q: &Matrix,
    options: &BlanksOptions,
) -> Result<FilledTables> {
    let BlanksOptions { components, mean, user_biases: b, item_biases: c } = options;
    let (ratings, users, items) = (super::ratings::read_ratings(data)?, b.len(), c.len());
    p.check_rows("userFactors", users)?;
    q.check_rows("itemFactors", items).and(q.check_cols("itemFactors", p.ncols()))?;
    check_size("the table", users, items)?;
    let (mut zeros, mut blank) = (Matrix::zeros(users, items), vec![true; users * items]);
    for x in &ratings {
        ensure!(x.user < users && x.item < items, BadData, "a rating lies outside the table");
        (zeros[(x.user, x.item)], blank[x.user * items + x.item]) = (x.value, false);
    }
    check_room(&zeros)?;

    let judged = |table: Matrix| {
        let errors = ratings.iter().map(|x| x.value - table[(x.user, x.item)]);
        let rmse = average(errors.map(|e| e * e)).unwrap_or(0.0).sqrt();
        let blanks = table.values().iter().zip(&blank).filter(|(_, is_blank)| **is_blank);
        let blank_mean = average(blanks.map(|(x, _)| *x));
        FilledTable { table: table.into(), rmse, blank_mean }
    };
    let tastes = p.times_transposed(q);
    let vt = svd(&zeros).vt.0;
    let kept = vt.select_rows(&(0..(*components).clamp(1, vt.nrows())).collect::<Vec<_>>());
    Ok(FilledTables {
        known_mean: average(ratings.iter().map(|x| x.value)).unwrap_or(0.0),
        factors: judged(Matrix::from_fn(users, items, |u, j| mean + b[u] + c[j] + tastes[(u, j)])),
        zero_filled: judged(zeros.times_transposed(&kept).times(&kept)),
    })
}

fn average(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct NewUserOptions {
    pub mean: f64,
    pub penalty: f64,
    pub biases: bool,
    /// Rows of item and rating. With none, the user is the average one.
    pub ratings: Vec<Vec<f64>>,
}

/// Every item's rating by a new user.
pub fn new_user(factors: &Matrix, biases: &[f64], options: &NewUserOptions) -> Result<Vector> {
    factors.check_rows("itemFactors", biases.len())?;
    check_not_negative("penalty", options.penalty)?;
    if options.ratings.is_empty() {
        return Ok(biases.iter().map(|c| options.mean + c).collect());
    }
    let ratings = Matrix::from_rows("ratings", &options.ratings)?;
    Catalog { mean: options.mean, biases, factors }.fold_in(
        &ratings,
        options.penalty,
        options.biases,
    )
}
