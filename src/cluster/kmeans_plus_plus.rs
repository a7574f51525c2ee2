//! k-means++: draws each centre with probability proportional to D(x)², the squared distance
//! from x to the nearest centre drawn so far.

use super::seeding::{check_cluster_count, check_distinct_points};
use crate::error::Result;
use crate::numeric::random::index_at_share;
use crate::numeric::simd::squared_distance;
use crate::numeric::{Indices, Matrix, Random, Vector};
use crate::step::{Algorithm, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct KMeansPlusPlusOptions {
    pub k: usize,
    #[serde(default)]
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum KMeansPlusPlusPhase {
    Start,
    Pick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KMeansPlusPlusState {
    pub phase: KMeansPlusPlusPhase,
    /// The rows picked so far, in order.
    pub chosen: Indices,
    /// Each row's chance of being the next pick. All zero once every point is a centre.
    pub probabilities: Vector,
    /// D(x_i)² for each row.
    pub squared_distances: Option<Vector>,
    /// The uniform number in [0, 1) behind the latest pick.
    pub draw: Option<f64>,
    #[serde(skip)]
    random: Random,
}

impl KMeansPlusPlusState {
    pub(super) fn new(n: usize, seed: u32) -> Self {
        KMeansPlusPlusState {
            phase: KMeansPlusPlusPhase::Start,
            chosen: Indices::default(),
            probabilities: vec![1.0 / n as f64; n].into(),
            squared_distances: None,
            draw: None,
            random: Random::new(seed),
        }
    }

    /// Draws one centre, then sets P(x_i) = D(x_i)² / Σ_j D(x_j)² for the next.
    pub(super) fn pick(&mut self, data: &Matrix) {
        let draw = self.random.uniform();
        let row = index_at_share(&self.probabilities, draw);

        let unmeasured = || vec![f64::INFINITY; data.nrows()].into();
        let distances = self.squared_distances.get_or_insert_with(unmeasured);
        shrink_distances(distances, data, row);
        let total: f64 = distances.iter().sum();
        let share = |distance: &f64| if total > 0.0 { distance / total } else { 0.0 };

        self.probabilities = distances.iter().map(share).collect();
        self.phase = KMeansPlusPlusPhase::Pick;
        self.draw = Some(draw);
        self.chosen.push(row);
    }
}

/// D(x_i)² ← min(D(x_i)², ‖x_i − x_row‖²)
pub(super) fn shrink_distances(distances: &mut [f64], data: &Matrix, row: usize) {
    for (distance, x) in distances.iter_mut().zip(data.rows()) {
        *distance = distance.min(squared_distance(x, data.row(row)));
    }
}

pub struct KMeansPlusPlus {
    data: Matrix,
    options: KMeansPlusPlusOptions,
}

impl KMeansPlusPlus {
    pub fn new(data: Matrix, options: KMeansPlusPlusOptions) -> Result<Self> {
        check_cluster_count(&data, options.k)?;
        check_distinct_points(&data, options.k)?;
        Ok(KMeansPlusPlus { data, options })
    }
}

impl Algorithm for KMeansPlusPlus {
    type State = KMeansPlusPlusState;

    fn start(&mut self) -> Step<KMeansPlusPlusState> {
        Step::start(KMeansPlusPlusState::new(self.data.nrows(), self.options.seed))
    }

    fn next(&mut self, step: &mut Step<KMeansPlusPlusState>) {
        step.pick(&self.data);
        step.stop = (step.chosen.len() == self.options.k).then_some(Stop::Converged);
    }

    fn state_size(&self) -> usize {
        2 * self.data.nrows()
    }
}
