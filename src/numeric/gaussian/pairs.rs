//! The loops of EM for points in the plane, where one point fills a SIMD vector.

use crate::numeric::{Matrix, Vector};
use wide::f64x2;

fn points(data: &Matrix) -> &[[f64; 2]] {
    data.values().as_chunks::<2>().0
}

/// Σ_i term(w_i, x_i − origin), in two running sums of each so that additions overlap.
#[inline(always)]
fn weighted_sums<const N: usize>(
    data: &Matrix,
    origin: &[f64],
    weights: &[f64],
    term: impl Fn(f64x2, f64x2) -> [f64x2; N],
) -> [[f64; 2]; N] {
    let origin = f64x2::from_array([origin[0], origin[1]]);
    let add = |sums: [f64x2; N], x: [f64; 2], w: f64| {
        let terms = term(f64x2::splat(w), f64x2::from_array(x) - origin);
        std::array::from_fn(|j| sums[j] + terms[j])
    };
    let ((twos, odd_point), (weights, odd_weight)) =
        (points(data).as_chunks::<2>(), weights.as_chunks::<2>());
    let [mut even, mut odd] = [[f64x2::ZERO; N]; 2];
    for (x, w) in twos.iter().zip(weights) {
        (even, odd) = (add(even, x[0], w[0]), add(odd, x[1], w[1]));
    }
    even = odd_point.iter().zip(odd_weight).fold(even, |sums, (&x, &w)| add(sums, x, w));
    std::array::from_fn(|j| (even[j] + odd[j]).to_array())
}

/// Σ_i w_i (x_i − origin)
pub fn weighted_offset(data: &Matrix, origin: &[f64], weights: &[f64]) -> Vector {
    let [sum] = weighted_sums(data, origin, weights, |w, x| [w * x]);
    sum.to_vec().into()
}

/// Σ_i w_i (x_i − mean)(x_i − mean)ᵀ
pub fn weighted_covariance(data: &Matrix, mean: &[f64], weights: &[f64]) -> Matrix {
    let [[xx, yy], [xy, _]] = weighted_sums(data, mean, weights, |w, x| {
        let [first, second] = x.to_array();
        [w * x * x, w * x * f64x2::from_array([second, first])]
    });
    Matrix::new(vec![xx, xy, xy, yy], 2)
}

/// Appends finish(‖W (x_i − mean)‖²) for each row.
#[inline(always)]
pub fn extend_with_distances(
    values: &mut Vec<f64>,
    data: &Matrix,
    (mean, w): (&[f64], &Matrix),
    finish: impl Fn(f64x2) -> f64x2,
) {
    let [mean_x, mean_y] = [mean[0], mean[1]].map(f64x2::splat);
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| f64x2::splat(w.values()[at]));
    let of_two = |[p, q]: [[f64; 2]; 2]| {
        let x = f64x2::from_array([p[0], q[0]]) - mean_x;
        let y = f64x2::from_array([p[1], q[1]]) - mean_y;
        let (u, v) = (a * x + b * y, c * x + d * y);
        finish(u * u + v * v).to_array()
    };
    let (twos, odd) = points(data).as_chunks::<2>();
    let first = values.len();
    values.resize(first + 2 * twos.len(), 0.0);
    let places = values[first..].as_chunks_mut::<2>().0;
    places.iter_mut().zip(twos).for_each(|(place, &two)| *place = of_two(two));
    values.extend(odd.iter().map(|&x| of_two([x, x])[0]));
}
