//! The generative story: roll z from φ, then draw x from N(μ_z, Σ_z).

use super::model::{MixtureParameters, Theta, square_root};
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::random::index_at_share;
use crate::numeric::simd::dot;
use crate::numeric::{Indices, Matrix, Random, Table, Vector};
use crate::options::check_at_least;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SampleMixtureOptions {
    pub mixture: MixtureParameters,
    pub n: usize,
    #[serde(default)]
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MixtureSample {
    pub data: Table,
    /// z_i.
    pub labels: Indices,
    /// The number in [0, 1) that chose each z_i from the weights laid end to end.
    pub rolls: Vector,
}

/// A smaller `n` gives the first rows of a larger one.
pub fn sample(options: &SampleMixtureOptions) -> Result<MixtureSample> {
    let theta = Theta::checked(&options.mixture)?;
    let d = theta.means.ncols();
    check_at_least("n", options.n, 1)?;
    check_size("the sample", options.n, d)?;
    // The check above found that each of these has a root.
    let root = |k| square_root(&theta.covariance(k)).unwrap_or_else(|| Matrix::zeros(d, d));
    let roots: Vec<Matrix> = (0..theta.weights.len()).map(root).collect();

    let mut random = Random::new(options.seed);
    let mut data = Matrix::zeros(options.n, d);
    let (mut labels, mut rolls) = (Indices::default(), Vector::default());
    for x in data.rows_mut() {
        let roll = random.uniform();
        let z = index_at_share(&theta.weights, roll);
        let noise: Vec<f64> = (0..d).map(|_| random.normal()).collect();
        for (j, x) in x.iter_mut().enumerate() {
            *x = theta.means[(z, j)] + dot(roots[z].row(j), &noise);
        }
        labels.push(z);
        rolls.push(roll);
    }
    Ok(MixtureSample { data: data.into(), labels, rolls })
}
