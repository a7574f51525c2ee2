//! Values from other programs are printed by tests/reference/latent.py.

mod factor_analysis;
mod figures;
mod hmm;
mod missing_data;
mod plsa;
mod ppca;

use crate::common::{clouds, csv};
use proptest::prelude::*;
use unlabeled::numeric::Matrix;
use unlabeled::step::{Algorithm, Run, Step};

const BLANK: f64 = f64::NAN;

fn end<A: Algorithm>(algorithm: unlabeled::error::Result<A>) -> Step<A::State> {
    Run::new(algorithm.unwrap()).run().clone()
}

/// Iris with every seventh cell blank.
fn iris_with_blanks() -> Matrix {
    let mut data = csv("iris.csv", 0..4);
    data.values_mut().iter_mut().step_by(7).for_each(|x| *x = BLANK);
    data
}

/// Up to 60% of the cells are blank, but none in the first row.
fn clouds_with_blanks() -> impl Strategy<Value = Matrix> {
    (clouds(), 0..4u32, any::<u32>()).prop_map(|(mut data, fifths, seed)| {
        let (mut random, d) = (unlabeled::numeric::Random::new(seed), data.ncols());
        for x in &mut data.values_mut()[d..] {
            if random.uniform() < f64::from(fifths) / 5.0 {
                *x = BLANK;
            }
        }
        data
    })
}

/// The objective is finite at every step, and falls by no more than rounding.
#[track_caller]
fn assert_climbs<A: Algorithm>(algorithm: A, objective: impl Fn(&A::State) -> f64) {
    let heights: Vec<f64> = Run::new(algorithm).states().map(|step| objective(&step)).collect();
    assert!(heights.len() > 2 && heights.iter().all(|height| height.is_finite()), "{heights:?}");
    for pair in heights.windows(2) {
        assert!(pair[1] >= pair[0] - 1e-7 * (1.0 + pair[0].abs()), "{pair:?} in {heights:?}");
    }
}
