//! A table with blanks, as the list of its known cells, and the model that fills it in.

use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::{MOST_CELLS, cell_name};
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::{check_room, svd};
use crate::numeric::{Matrix, Vector};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub user: usize,
    pub item: usize,
    pub value: f64,
}

/// Reads rows of user, item and rating.
pub fn read_ratings(data: &Matrix) -> Result<Vec<Rating>> {
    data.check_cols("data, as rows of user, item and rating,", 3)?;
    let index = |i, j| read_index("data", data, (i, j), MOST_CELLS);
    let rating = |i| Ok(Rating { user: index(i, 0)?, item: index(i, 1)?, value: data[(i, 2)] });
    (0..data.nrows()).map(rating).collect()
}

fn read_index(name: &str, rows: &Matrix, (i, j): (usize, usize), count: usize) -> Result<usize> {
    let (value, cols) = (rows[(i, j)], rows.ncols());
    ensure!(
        value >= 0.0 && value < count as f64 && value == value.floor(),
        BadData,
        "{} is {value:?}, but must be a whole number from 0 to {}",
        cell_name(name, i * cols + j, cols),
        count - 1
    );
    Ok(value as usize)
}

/// x̂_uj = μ + b_u + c_j + p_uᵀq_j
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RatingModel {
    /// μ, the mean of the ratings trained on; 0 without biases.
    pub mean: f64,
    /// b_u
    pub user_biases: Vector,
    /// c_j
    pub item_biases: Vector,
    /// p_u, one user a row.
    pub user_factors: Matrix,
    /// q_j, one item a row.
    pub item_factors: Matrix,
}

impl RatingModel {
    pub fn rating(&self, user: usize, item: usize) -> f64 {
        let taste = dot(self.user_factors.row(user), self.item_factors.row(item));
        self.mean + self.user_biases[user] + self.item_biases[item] + taste
    }

    /// The root mean squared error. There is none of no ratings.
    pub fn rmse(&self, ratings: &[Rating]) -> Option<f64> {
        let errors = ratings.iter().map(|x| x.value - self.rating(x.user, x.item));
        let sum: f64 = errors.map(|e| e * e).sum();
        (!ratings.is_empty()).then(|| (sum / ratings.len() as f64).sqrt())
    }

    /// One rating for each row of user and item.
    pub fn predict(&self, pairs: &Matrix) -> Result<Vector> {
        pairs.check_cols("pairs, as rows of user and item,", 2)?;
        let counts = [self.user_biases.len(), self.item_biases.len()];
        let index = |i, j: usize| read_index("pairs", pairs, (i, j), counts[j]);
        (0..pairs.nrows()).map(|i| Ok(self.rating(index(i, 0)?, index(i, 1)?))).collect()
    }
}

/// The items' half of a model, which is all that a new user needs.
pub struct Catalog<'a> {
    pub mean: f64,
    pub biases: &'a [f64],
    pub factors: &'a Matrix,
}

impl Catalog<'_> {
    /// Every item's rating by a new user, who has rated these rows of item and rating.
    ///
    /// With the items held still, training's objective is ridge regression for that user's
    /// θ = (b, p) on the rows (1, q_j). Its answer is θ = Σ v σ uᵀy / (σ² + mα) for m ratings.
    pub fn fold_in(&self, ratings: &Matrix, penalty: f64, has_bias: bool) -> Result<Vector> {
        ratings.check_cols("ratings, as rows of item and rating,", 2)?;
        let features = |j: usize| [&[f64::from(has_bias)], self.factors.row(j)].concat();
        let mut design = Matrix::zeros(0, self.factors.ncols() + 1);
        let mut surprises = Vec::new();
        for i in 0..ratings.nrows() {
            let j = read_index("ratings", ratings, (i, 0), self.biases.len())?;
            design.push_row(&features(j));
            check_room(&design)?;
            surprises.push(ratings[(i, 1)] - self.mean - self.biases[j]);
        }

        let found = svd(&design);
        let (ut, sigmas) = (found.u.0.transposed(), &found.singular_values);
        let ridge = penalty * ratings.nrows() as f64;
        let mut theta = vec![0.0; design.ncols()];
        for ((u, v), &sigma) in ut.rows().zip(found.vt.0.rows()).zip(sigmas.iter()) {
            if sigma > 1e-12 * sigmas[0] {
                add_scaled(&mut theta, dot(u, &surprises) / (sigma + ridge / sigma), v);
            }
        }
        let rating = |j| self.mean + self.biases[j] + dot(&theta, &features(j));
        Ok((0..self.biases.len()).map(rating).collect())
    }
}
