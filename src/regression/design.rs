//! Regression through the SVD of the centred features, X = Σ_j σ_j u_j v_jᵀ.
//!
//! The weights that minimise ‖y − Xβ‖² + α‖β‖² are β = Σ_j σ_j / (σ_j² + α) · (u_jᵀy) · v_j.
//! Least squares is α = 0, and regression on the first k principal components stops the sum at k.

use crate::numeric::moments::column_means;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::{Svd, svd};
use crate::numeric::{Matrix, Vector};

/// ŷ = intercept + weightsᵀx
pub struct LinearModel {
    pub weights: Vector,
    pub intercept: f64,
}

impl LinearModel {
    pub fn predict(&self, data: &Matrix) -> Vector {
        data.rows().map(|x| self.intercept + dot(&self.weights, x)).collect()
    }
}

/// Labels, less their mean. The intercept takes the mean, and is never penalised.
pub struct Targets {
    mean: f64,
    centered: Vec<f64>,
}

impl Targets {
    pub fn new(y: &[f64]) -> Self {
        let mean = column_means(&Matrix::new(y.to_vec(), 1))[0];
        Targets { mean, centered: y.iter().map(|y| y - mean).collect() }
    }
}

struct Direction {
    sigma: f64,
    u: Vec<f64>,
    v: Vec<f64>,
}

/// The features, decomposed once for any labels and any penalty.
pub struct Design {
    mean: Vector,
    /// Those along which the data varies, widest first.
    directions: Vec<Direction>,
}

impl Design {
    pub fn new(data: &Matrix) -> Self {
        let (n, d) = (data.nrows(), data.ncols());
        let mean = column_means(data);
        let Svd { u, singular_values, vt } = svd(&data.offsets_from(&mean));
        // Rounding in the SVD scales with σ₁, and in centring with the distance from the origin.
        let stands_out = |Direction { sigma, v, .. }: &Direction| {
            let offset: f64 = v.iter().zip(mean.iter()).map(|(v, mean)| (v * mean).abs()).sum();
            *sigma
                > f64::EPSILON * (n.max(d) as f64 * singular_values[0] + (n as f64).sqrt() * offset)
        };
        let directions = (0..d.min(n - 1))
            .map(|j| Direction {
                sigma: singular_values[j],
                u: u.0.column(j).collect(),
                v: vt.0.row(j).to_vec(),
            })
            .filter(stands_out)
            .collect();
        Design { mean, directions }
    }

    pub fn rank(&self) -> usize {
        self.directions.len()
    }

    /// σ_j, largest first.
    pub fn singular_values(&self) -> impl Iterator<Item = f64> {
        self.directions.iter().map(|direction| direction.sigma)
    }

    /// The fit that uses the first k directions.
    pub fn fit(&self, y: &Targets, k: usize, penalty: f64) -> LinearModel {
        let mut model =
            LinearModel { weights: vec![0.0; self.mean.len()].into(), intercept: y.mean };
        (0..k.min(self.rank())).for_each(|j| self.add_direction(&mut model, y, j, penalty));
        model
    }

    /// Adds term j of the sum for β.
    pub fn add_direction(&self, model: &mut LinearModel, y: &Targets, j: usize, penalty: f64) {
        let Direction { sigma, u, v } = &self.directions[j];
        // σ / (σ² + α), written so that a tiny σ is never squared.
        add_scaled(&mut model.weights, dot(u, &y.centered) / (sigma + penalty / sigma), v);
        model.intercept = y.mean - dot(&model.weights, &self.mean);
    }

    /// The mean squared error when each sample is predicted by a ridge fit to the others. No refit
    /// is needed: that error is (y_i − ŷ_i) / (1 − h_i), where h_i is the weight of y_i in ŷ_i.
    pub fn leave_one_out_error(&self, y: &Targets, penalty: f64) -> f64 {
        let n = y.centered.len();
        let (mut residuals, mut leverages) = (y.centered.clone(), vec![1.0 / n as f64; n]);
        for Direction { sigma, u, .. } in &self.directions {
            let shrinkage = sigma / (sigma + penalty / sigma);
            add_scaled(&mut residuals, -shrinkage * dot(u, &y.centered), u);
            leverages.iter_mut().zip(u).for_each(|(h, u)| *h += shrinkage * u * u);
        }
        residuals.iter_mut().zip(leverages).for_each(|(residual, h)| *residual /= 1.0 - h);
        dot(&residuals, &residuals) / n as f64
    }
}
