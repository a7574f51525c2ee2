//! The loops of EM for points in the plane, two points at a time.

use crate::numeric::Matrix;
use wide::f64x2;

/// The first coordinates of two points less `origin`'s, and the second.
#[inline(always)]
fn offsets([p, q]: &[[f64; 2]; 2], origin: f64x2) -> [f64x2; 2] {
    f64x2::transpose([f64x2::from_array(*p) - origin, f64x2::from_array(*q) - origin])
}

/// Σ_i terms(scale · r_i, x_i − origin), where a weight of 0 must give terms of 0.
#[inline(always)]
fn weighted_sums<const N: usize>(
    data: &Matrix,
    origin: &[f64],
    (weights, scale): (&[f64], f64),
    terms: impl Fn(f64x2, [f64x2; 2]) -> [f64x2; N],
) -> [f64; N] {
    let (origin, scale) = (f64x2::from_array([origin[0], origin[1]]), f64x2::splat(scale));
    let add = |sums: [f64x2; N], two: &[[f64; 2]; 2], r: [f64; 2]| {
        let terms = terms(f64x2::from_array(r) * scale, offsets(two, origin));
        std::array::from_fn(|j| sums[j] + terms[j])
    };
    let (twos, odd_point) = data.values().as_chunks::<2>().0.as_chunks::<2>();
    let (weights, odd_weight) = weights.as_chunks::<2>();
    let sums = twos.iter().zip(weights).fold([f64x2::ZERO; N], |sums, (x, &r)| add(sums, x, r));
    let odd = odd_point.iter().zip(odd_weight);
    odd.fold(sums, |sums, (&x, &r)| add(sums, &[x, x], [r, 0.0])).map(f64x2::reduce_add)
}

/// Σ_i scale · r_i (x_i − origin)
pub fn weighted_offset(data: &Matrix, origin: &[f64], weights: &[f64], scale: f64) -> [f64; 2] {
    weighted_sums(data, origin, (weights, scale), |w, [x, y]| [w * x, w * y])
}

/// Σ_i scale · r_i (x_i − mean)(x_i − mean)ᵀ
pub fn weighted_covariance(data: &Matrix, mean: &[f64], weights: &[f64], scale: f64) -> Matrix {
    let [xx, xy, yy] =
        weighted_sums(data, mean, (weights, scale), |w, [x, y]| [w * x * x, w * x * y, w * y * y]);
    Matrix::new(vec![xx, xy, xy, yy], 2)
}

/// Writes finish(‖W (x_i − mean)‖²) for each row.
#[inline(always)]
pub fn write_distances(
    values: &mut [f64],
    rows: &[f64],
    (mean, w): (&[f64], &Matrix),
    finish: impl Fn(f64x2) -> f64x2,
) {
    let mean = f64x2::from_array([mean[0], mean[1]]);
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| f64x2::splat(w.values()[at]));
    let of_two = |two: &[[f64; 2]; 2]| {
        let [x, y] = offsets(two, mean);
        let (u, v) = (a * x + b * y, c * x + d * y);
        finish(u * u + v * v).to_array()
    };
    let (twos, odd) = rows.as_chunks::<2>().0.as_chunks::<2>();
    let places = values.as_chunks_mut::<2>().0;
    places.iter_mut().zip(twos).for_each(|(place, two)| *place = of_two(two));
    if let &[x] = odd {
        values[2 * twos.len()] = of_two(&[x, x])[0];
    }
}
