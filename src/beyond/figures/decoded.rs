//! What an autoencoder can rebuild, drawn in a plane: the data's own, or else PCA's.

use super::bounds;
use crate::beyond::autoencoder::{Autoencoder, AutoencoderOptions};
use crate::ensure;
use crate::error::Result;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::svd::normalize;
use crate::numeric::{Matrix, Table, Vector};
use crate::reduce::pca::{Pca, PcaOptions, ProjectionOptions};
use crate::step::Run;
use serde::Serialize;
use tsify::Tsify;

/// Points on each line, and lines each way in the grid of a code with two numbers.
const POINTS: usize = 121;
const LINES: usize = 9;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Decoded {
    pub codes: Table,
    /// The data and its reconstruction, in the plane.
    pub points: Table,
    pub rebuilt: Table,
    /// The decoder's image of lines along each number of the code. Those along the first come first.
    pub lines: Vec<Table>,
    /// The first principal component, in the plane, and a point that it passes through.
    pub principal: [[f64; 2]; 2],
    /// For a linear decoder: the degrees by which each of its columns leaves PCA's subspace.
    pub tilts: Vector,
    /// For a linear decoder: the degrees between its first column and its last.
    pub opening: f64,
}

pub fn decoded(data: &Matrix, weights: &[f64], options: AutoencoderOptions) -> Result<Decoded> {
    let (d, k) = (data.ncols(), options.components);
    ensure!(k <= 2 && d >= 2, BadData, "the picture needs 2 columns or more, and a code of 1 or 2");
    let network = Autoencoder::new(data.clone(), options)?;
    network.check_weights(weights)?;
    let settings = PcaOptions { components: Some(2), ..Default::default() };
    let pca = Run::new(Pca::new(data.clone(), settings)?).run().state.clone();
    let in_plane = |rows: Matrix| match d {
        2 => Ok(Table(rows)),
        _ => pca.transform(&rows.into(), &ProjectionOptions::default()).map(Table),
    };

    let codes = network.encode(weights, data)?;
    let ranges: Vec<_> = (0..k).map(|j| bounds(codes.column(j))).collect();
    let line = |along: usize, across: usize| {
        let path = Matrix::from_fn(POINTS, k, |i, j| {
            let (place, count) = if j == along { (i, POINTS) } else { (across, LINES) };
            let [low, high] = ranges[j];
            low + (high - low) * place as f64 / (count - 1) as f64
        });
        in_plane(network.decode(weights, &path)?)
    };
    let each_way = if k == 1 { 1 } else { LINES };

    let corners = network.decode(weights, &Matrix::from_fn(k + 1, k, |i, j| f64::from(i == j)))?;
    let mut columns = Matrix::from_fn(k, d, |j, f| corners[(j, f)] - corners[(k, f)]);
    columns.rows_mut().for_each(|column| _ = normalize(column));
    let tilt = |column: &[f64]| {
        let mut outside = column.to_vec();
        pca.directions().take(k).for_each(|w| add_scaled(&mut outside, -dot(w, column), w));
        libm::asin(normalize(&mut outside).min(1.0)).to_degrees()
    };
    Ok(Decoded {
        points: in_plane(data.clone())?,
        rebuilt: in_plane(network.decode(weights, &codes)?)?,
        lines: (0..k * each_way)
            .map(|at| line(at / each_way, at % each_way))
            .collect::<Result<_>>()?,
        principal: match pca.directions().next() {
            Some(&[x, y]) => [[x, y], [pca.mean[0], pca.mean[1]]],
            _ => [[1.0, 0.0], [0.0, 0.0]],
        },
        tilts: columns.rows().map(tilt).collect(),
        opening: libm::acos(dot(columns.row(0), columns.row(k - 1)).clamp(-1.0, 1.0)).to_degrees(),
        codes: codes.into(),
    })
}
