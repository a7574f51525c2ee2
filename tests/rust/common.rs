use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fmt::Debug;
use unlabeled::error::{Code, Result};
use unlabeled::numeric::Matrix;
use unlabeled::step::{Algorithm, Notice, Run};

pub fn rows<const D: usize>(rows: &[[f64; D]]) -> Matrix {
    Matrix::from_rows("data", rows).unwrap()
}

pub fn column(values: &[f64]) -> Matrix {
    Matrix::checked("data", values.to_vec(), 1).unwrap()
}

pub fn nested(matrix: &Matrix) -> Vec<Vec<f64>> {
    matrix.rows().map(<[f64]>::to_vec).collect()
}

pub fn codes(notices: &[Notice]) -> Vec<&'static str> {
    notices.iter().map(|notice| notice.code).collect()
}

pub fn data_file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/www/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Some columns of a CSV file in `www/data`.
pub fn csv(name: &str, columns: std::ops::Range<usize>) -> Matrix {
    let text = String::from_utf8(data_file(name)).unwrap();
    let cells = |line: &str| -> Vec<f64> {
        line.split(',').take(columns.end).skip(columns.start).map(|x| x.parse().unwrap()).collect()
    };
    Matrix::from_rows("data", &text.lines().skip(1).map(cells).collect::<Vec<_>>()).unwrap()
}

#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], tolerance: f64) {
    let close = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T>, code: Code, words: &str) {
    let error = result.err().expect("the input should be refused");
    assert_eq!(error.code, code, "{error}");
    assert!(error.message.contains(words), "{error:?} does not say {words:?}");
}

/// Every state comes back identical, whichever way it is reached.
#[track_caller]
pub fn assert_replays<A: Algorithm<State: PartialEq + Debug>>(make: impl Fn() -> A) {
    let mut run = Run::new(make());
    let states: Vec<_> = run.states().collect();
    for (index, state) in states.iter().enumerate().rev() {
        assert_eq!(run.seek(index), state);
        assert_eq!(run.step(), states.get(index + 1));
    }
    let mut fresh = Run::new(make());
    assert_eq!(Some(fresh.run()), states.last());
    assert_eq!(fresh.seek(states.len() / 2), &states[states.len() / 2]);
}

/// Seeded, so that a failure repeats.
pub fn quick() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 128, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Up to 40 points in 1 to 7 dimensions, at any scale and offset. Half of the clouds lie on a
/// coarse grid, which brings ties, duplicates and constant columns.
pub fn clouds() -> impl Strategy<Value = Matrix> {
    let layout = (1..=40usize, 1..=7usize, any::<bool>(), -6..=6i32, -100.0..100.0f64);
    layout.prop_flat_map(|(n, d, on_grid, exponent, offset)| {
        prop::collection::vec(-2.0..2.0f64, n * d).prop_map(move |values| {
            let place =
                |x: f64| (offset + if on_grid { x.round() } else { x }) * 10f64.powi(exponent);
            Matrix::new(values.into_iter().map(place).collect(), d)
        })
    })
}
