//! CCA's figure: a line in each of two planes, turned in turn to suit the other.
//!
//! With b held, the best a is S_xx⁻¹ S_xy b, the regression of bᵀy on x. So the correlation cannot
//! fall, and it climbs to the first canonical one.

use super::cca::{select_columns, whiten_view};
use super::cross_covariance;
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::centered;
use crate::numeric::simd::dot;
use crate::numeric::svd::normalize;
use crate::numeric::{Matrix, Random, Vector};
use crate::reduce::figures::unit_vector;
use crate::step::{Algorithm, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_TURNS: usize = 200;
/// A turn that gains no more correlation than this is the last.
const TOLERANCE: f64 = 1e-8;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct TurningOptions {
    /// Of a and b, in degrees from each plane's first axis.
    pub angles: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TurningPhase {
    Start,
    TurnA,
    TurnB,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TurningState {
    pub phase: TurningPhase,
    pub angles: Vector,
    pub correlation: f64,
    /// aᵀx and bᵀy for the unit vectors a and b, centred, n×2.
    pub scores: Matrix,
    /// The correlation as a alone turns from −180° to 180°, degree by degree; then as b does.
    pub curves: Matrix,
}

pub struct Turning {
    /// Centred, n×2 each.
    views: [Matrix; 2],
    /// Each view whitened, and the matrix that whitens it.
    whitened: [Option<(Matrix, Matrix)>; 2],
    angles: Vector,
}

impl Turning {
    pub fn new(data: Matrix, options: TurningOptions) -> Result<Self> {
        data.check_cols("data", 4)?;
        check_size("the views and their copies", 4 * data.nrows(), 4)?;
        let angles = options.angles;
        let are_angles = angles.len() == 2 && angles.iter().all(|angle| angle.abs() <= 360.0);
        ensure!(are_angles, BadOption, "angles must be two numbers from −360 to 360");
        let views = [0..2, 2..4].map(|columns| centered(&select_columns(&data, columns)));
        let whitened = [0..2, 2..4].map(|columns| whiten_view(&data, columns));
        Ok(Turning { views, whitened, angles: angles.into() })
    }

    fn scores(&self, view: usize, angle: f64) -> Vec<f64> {
        let direction = unit_vector(angle);
        self.views[view].rows().map(|x| dot(x, &direction)).collect()
    }

    /// The correlation of the other view's scores with each whitened axis of this one.
    fn pull(&self, view: usize, white: &Matrix, angles: &[f64]) -> Matrix {
        let mut other = self.scores(1 - view, angles[1 - view]);
        normalize(&mut other);
        other.iter_mut().for_each(|score| *score *= (white.nrows() as f64).sqrt());
        cross_covariance(&Matrix::new(other, 1), white)
    }

    /// The correlation as a function of one view's angle.
    fn curve(&self, view: usize, angles: &[f64]) -> impl Fn(f64) -> f64 {
        let parts = self.whitened[view].as_ref().map(|(white, _)| {
            (cross_covariance(white, &self.views[view]), self.pull(view, white, angles))
        });
        move |angle| {
            let Some((coloring, pull)) = &parts else { return 0.0 };
            // The line's scores, as a combination of the whitened axes.
            let mut line: Vec<f64> = coloring.rows().map(|c| dot(c, &unit_vector(angle))).collect();
            normalize(&mut line);
            dot(&line, pull.values()).clamp(-1.0, 1.0)
        }
    }

    fn state(&self, phase: TurningPhase, angles: Vector) -> TurningState {
        let scores = [0, 1].map(|view| self.scores(view, angles[view]));
        let (correlation, curves) = {
            let curves = [0, 1].map(|view| self.curve(view, &angles));
            let at = |view: usize, degree| curves[view](degree as f64 - 180.0);
            (curves[0](angles[0]), Matrix::from_fn(2, 361, at))
        };
        let scores = Matrix::from_fn(scores[0].len(), 2, |i, view| scores[view][i]);
        TurningState { phase, angles, correlation, scores, curves }
    }
}

impl Algorithm for Turning {
    type State = TurningState;

    fn start(&mut self) -> Step<TurningState> {
        Step::start(self.state(TurningPhase::Start, self.angles.clone()))
    }

    fn next(&mut self, step: &mut Step<TurningState>) {
        let (view, before) = ((step.index - 1) % 2, step.correlation);
        let mut angles = step.angles.clone();
        if let Some((white, whitening)) = &self.whitened[view] {
            let best = self.pull(view, white, &angles).times(whitening);
            if best.values() != [0.0, 0.0] {
                angles[view] = libm::atan2(best[(0, 1)], best[(0, 0)]).to_degrees();
            }
        }
        step.state = self.state([TurningPhase::TurnA, TurningPhase::TurnB][view], angles);
        step.stop = if step.index > 1 && step.correlation - before <= TOLERANCE {
            Some(Stop::Converged)
        } else {
            (step.index == MOST_TURNS).then_some(Stop::MaxIter)
        };
    }

    fn state_size(&self) -> usize {
        2 * (self.views[0].nrows() + 361)
    }
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct TwoViewsOptions {
    pub count: usize,
    /// The correlation between the clouds' narrow directions. Their long ones share nothing.
    pub shared: f64,
    pub seed: u32,
}

/// Two long Gaussian clouds, n×4.
pub fn two_views(&TwoViewsOptions { count, shared, seed }: &TwoViewsOptions) -> Result<Matrix> {
    ensure!(count > 0, BadOption, "count must be at least 1, but is 0");
    ensure!(shared.abs() <= 1.0, BadOption, "shared must be from −1 to 1, but is {shared:?}");
    check_size("the views", count, 4)?;
    let (mut random, mut data) = (Random::new(seed), Matrix::zeros(count, 4));
    for row in data.rows_mut() {
        let first = random.normal();
        let second = shared * first + (1.0 - shared * shared).sqrt() * random.normal();
        for (point, (angle, narrow)) in row.chunks_mut(2).zip([(30.0, first), (-40.0, second)]) {
            let ([cos, sin], long) = (unit_vector(angle), 2.5 * random.normal());
            point.copy_from_slice(&[cos * long - sin * narrow, sin * long + cos * narrow]);
        }
    }
    Ok(data)
}
