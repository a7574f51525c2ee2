//! PCA as it is done on paper: the characteristic equation, then a row of S − λI for each vector.

use super::moments::worked_moments;
use super::settled;
use crate::error::Result;
use crate::numeric::simd::{dot, squared_distance};
use crate::numeric::{Matrix, Vector};
use crate::reduce::pca::{Pca, PcaOptions};
use crate::step::Run;
use serde::Serialize;
use tsify::Tsify;

/// λ² − trace · λ + determinant = 0, for a 2×2 covariance.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Characteristic {
    pub determinant: f64,
    /// trace² − 4 · determinant
    pub discriminant: f64,
    /// S − λ_j I, one a row.
    pub shifted: Matrix,
    /// A solution of (S − λ_j I) v = 0 whose smaller entry is ±1 or 0, one a row.
    pub solutions: Matrix,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkedPca {
    pub trace: f64,
    /// All d, as [`Pca`] finds them.
    pub eigenvalues: Vector,
    pub ratios: Vector,
    /// d×d, one direction a row.
    pub components: Matrix,
    pub characteristic: Option<Characteristic>,
    /// n×d.
    pub scores: Matrix,
    /// μ + z_1 w_1, n×d.
    pub rebuilt: Matrix,
    /// ‖x_i − x̂_i‖²
    pub errors: Vector,
    pub total_error: f64,
    /// That over n − `ddof`, which is the sum of the later eigenvalues.
    pub mean_error: f64,
}

pub fn worked_pca(data: &Matrix, ddof: usize) -> Result<WorkedPca> {
    let (n, d) = (data.nrows(), data.ncols());
    let moments = worked_moments(data, &vec![1.0; n], ddof)?;
    let options = PcaOptions { components: Some(d), standardize: false, ddof };
    let state = Run::new(Pca::new(data.clone(), options)?).run().state.clone();
    let trace = state.total_variance;
    let w = state.components.unwrap_or_else(|| Matrix::zeros(d, d));
    let settle = |values: Option<Vector>, scale: f64| -> Vector {
        values.unwrap_or_default().iter().map(|&value| settled(value, scale)).collect()
    };
    let eigenvalues = settle(state.eigenvalues, trace);

    let score = |i, j| settled(dot(moments.offsets.row(i), w.row(j)), trace.sqrt());
    let scores = Matrix::from_fn(n, d, score);
    let rebuilt = Matrix::from_fn(n, d, |i, j| moments.mean[j] + scores[(i, 0)] * w[(0, j)]);
    let error = |i| settled(squared_distance(data.row(i), rebuilt.row(i)), trace);
    let errors: Vector = (0..n).map(error).collect();
    let total_error: f64 = errors.iter().sum();
    Ok(WorkedPca {
        trace,
        characteristic: (d == 2).then(|| characteristic(&moments.covariance, &eigenvalues, &w)),
        eigenvalues,
        ratios: settle(state.ratios, 1.0),
        components: w,
        scores,
        rebuilt,
        errors,
        total_error,
        mean_error: total_error / (n - ddof) as f64,
    })
}

fn characteristic(s: &[f64], eigenvalues: &[f64], w: &Matrix) -> Characteristic {
    let trace = s[0] + s[3];
    let shift = |j: usize, at: usize| if at == 0 || at == 3 { eigenvalues[j] } else { 0.0 };
    let unit = |j: usize| {
        let sizes = w.row(j).iter().map(|entry| settled(entry.abs(), 1.0));
        sizes.filter(|&size| size > 0.0).fold(1.0, f64::min)
    };
    Characteristic {
        determinant: settled(s[0] * s[3] - s[1] * s[2], s[0] * s[3]),
        discriminant: settled(libm::hypot(s[0] - s[3], 2.0 * s[1]), trace).powi(2),
        shifted: Matrix::from_fn(2, 4, |j, at| settled(s[at] - shift(j, at), trace)),
        solutions: Matrix::from_fn(2, 2, |j, at| settled(w[(j, at)], 1.0) / unit(j)),
    }
}
