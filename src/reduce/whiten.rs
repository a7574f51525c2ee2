//! Whitening: z = Λ^(−1/2) W (x − μ), after which the covariance is the identity.

use super::pca::check_components;
use crate::error::Result;
use crate::numeric::moments::{check_ddof, column_means};
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::{Svd, check_room, svd};
use crate::numeric::{Matrix, Table, Vector};
use crate::step::Notice;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct WhitenOptions {
    /// k, at most d. By default min(n, d).
    pub components: Option<usize>,
    /// Variances divide by n − `ddof`.
    pub ddof: usize,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Whitened {
    /// n×k
    pub data: Table,
    pub mean: Vector,
    /// Λ^(−1/2) W, k×d, for whitening other rows.
    pub matrix: Table,
    pub notices: Vec<Notice>,
}

/// With X = UΣVᵀ centred, the result is √n U. Going through the covariance would square the
/// rounding error of the narrow directions, which are the ones that whitening stretches most.
pub fn whiten(data: &Matrix, options: &WhitenOptions) -> Result<Whitened> {
    let (n, d) = (data.nrows(), data.ncols());
    check_ddof(options.ddof, n)?;
    let k = check_components(options.components, n, d)?;
    check_room(data)?;
    Ok(whiten_checked(data, k, options.ddof))
}

/// For callers that have made the checks of [`whiten`] already.
pub(crate) fn whiten_checked(data: &Matrix, k: usize, ddof: usize) -> Whitened {
    let (n, d) = (data.nrows(), data.ncols());
    let mean = column_means(data);
    let Svd { u, singular_values, vt } = svd(&data.offsets_from(&mean));
    let root = ((n - ddof) as f64).sqrt();
    let sizes: Vec<f64> = (0..d).map(|j| data.column(j).fold(0.0, |a, x| x.abs().max(a))).collect();

    let (mut whitened, mut matrix, mut flat) = (Matrix::zeros(n, k), Matrix::zeros(k, d), k);
    for (j, (v, &sigma)) in vt.0.rows().zip(singular_values.iter()).take(k).enumerate() {
        // The spread that rounding the data alone would give along v.
        let reach: Vec<f64> = v.iter().map(|v| v.abs()).collect();
        let rounding = 4.0 * f64::EPSILON * (n.max(d) as f64).sqrt() * dot(&reach, &sizes);
        if sigma > rounding && (root / sigma).is_finite() {
            (0..n).for_each(|i| whitened[(i, j)] = root * u.0[(i, j)]);
            add_scaled(matrix.row_mut(j), root / sigma, v);
            flat -= 1;
        }
    }
    let notice = || Notice {
        code: "flat-direction",
        message: format!("directions with no variance cannot be scaled, and stay at zero: {flat}"),
    };
    let notices = (flat > 0).then(notice).into_iter().collect();
    Whitened { data: whitened.into(), mean, matrix: matrix.into(), notices }
}
