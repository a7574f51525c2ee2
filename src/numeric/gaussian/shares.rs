//! The moments of points that each count by a share: what fits a Gaussian to them.

use super::blocks::{BLOCK, Block, for_each_block};
use super::pairs;
use crate::numeric::simd::{dot, largest, sum};
use crate::numeric::{Matrix, Vector};

/// w_i = r_i / Σ_j r_j, for weights r_i ≥ 0.
pub struct Shares<'a> {
    weights: &'a [f64],
    /// Σ_j r_j
    pub total: f64,
    /// argmax_i r_i
    heaviest: usize,
}

impl<'a> Shares<'a> {
    /// `None` if the weights are too near 0 to divide by.
    pub fn of(weights: &'a [f64]) -> Option<Self> {
        let (mut most, mut first) = (0.0, 0);
        for (block, values) in weights.chunks(BLOCK).enumerate() {
            let top = largest(values);
            if top > most {
                (most, first) = (top, block * BLOCK);
            }
        }
        let (total, heaviest) =
            (sum(weights), first + weights[first..].iter().position(|&r| r == most)?);
        (total >= f64::MIN_POSITIVE).then_some(Shares { weights, total, heaviest })
    }

    /// Σ_i w_i x_i
    ///
    /// Sums offsets from the heaviest point, so that equal points have an exact mean.
    pub fn mean(&self, data: &Matrix) -> Vector {
        let origin = data.row(self.heaviest);
        let mut offsets = vec![0.0; origin.len()];
        if origin.len() == 2 {
            offsets = pairs::weighted_offset(data, origin, self.weights, 1.0 / self.total).into();
        } else {
            self.for_each_feature(data, origin, &mut |j, weighted, _| offsets[j] += sum(weighted));
        }
        origin.iter().zip(offsets).map(|(origin, offset)| origin + offset).collect()
    }

    /// Σ_i w_i (x_i − mean)(x_i − mean)ᵀ, d×d.
    pub fn covariance(&self, data: &Matrix, mean: &[f64]) -> Matrix {
        let d = data.ncols();
        if d == 2 {
            return pairs::weighted_covariance(data, mean, self.weights, 1.0 / self.total);
        }
        let mut lower = Matrix::zeros(d, d);
        self.for_each_feature(data, mean, &mut |j, weighted, offsets| {
            let pairs = lower.row_mut(j).iter_mut().zip(&offsets[..=j]);
            pairs.for_each(|(sum, x)| *sum += dot(weighted, &x[..weighted.len()]));
        });
        Matrix::from_fn(d, d, |i, j| lower[(i.max(j), i.min(j))])
    }

    /// The diagonal of [`Shares::covariance`] alone.
    pub fn variances(&self, data: &Matrix, mean: &[f64]) -> Vector {
        let mut sums = vec![0.0; data.ncols()];
        self.for_each_feature(data, mean, &mut |j, weighted, offsets| {
            sums[j] += dot(weighted, &offsets[j][..weighted.len()]);
        });
        sums.into()
    }

    /// Visits, block by block, each feature j with its w_i (x_ij − origin_j) and all the offsets.
    fn for_each_feature(
        &self,
        data: &Matrix,
        origin: &[f64],
        visit: &mut impl FnMut(usize, &[f64], &[Block]),
    ) {
        let (mut weighted, scale) = ([0.0; BLOCK], 1.0 / self.total);
        for_each_block(data.values(), origin, &mut |rows, offsets| {
            let weights = &self.weights[rows];
            for (j, feature) in offsets.iter().enumerate() {
                let terms = weighted.iter_mut().zip(weights).zip(feature);
                terms.for_each(|((term, r), x)| *term = r * scale * x);
                visit(j, &weighted[..weights.len()], offsets);
            }
        });
    }
}
