//! Reference values are from `tests/reference/factorize.py`.

mod funk_svd;
mod lsa;
mod nmf;

use proptest::prelude::*;
use unlabeled::numeric::Matrix;

/// Small non-negative tables at any scale, with many zeros and so some empty rows and columns.
fn tables() -> impl Strategy<Value = Matrix> {
    (1..=9usize, 1..=7usize, -30..=30i32).prop_flat_map(|(n, d, exponent)| {
        let cell = (-3..5i32).prop_map(move |x| f64::from(x.max(0)) * 10f64.powi(exponent));
        prop::collection::vec(cell, n * d).prop_map(move |values| Matrix::new(values, d))
    })
}
