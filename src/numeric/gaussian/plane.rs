//! What it takes to draw a density in the plane.

use crate::error::Result;
use crate::numeric::Matrix;
use crate::numeric::matrix::check_size;
use crate::options::check_at_least;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The points one standard deviation from a 2D Gaussian's mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Ellipse {
    pub center: [f64; 2],
    /// The square roots of Σ's eigenvalues, along `angle` and across it.
    pub radii: [f64; 2],
    /// In radians, anticlockwise from the first axis.
    pub angle: f64,
}

impl Ellipse {
    /// From 2 and 2×2 numbers. The longer radius comes first.
    pub fn new(mean: &[f64], covariance: &[f64]) -> Ellipse {
        let (a, b, c) = (covariance[0], covariance[1], covariance[3]);
        let (middle, spread) = ((a + c) / 2.0, libm::hypot((a - c) / 2.0, b));
        let long = middle + spread;
        // By the determinant: `middle - spread` cancels to nothing when the columns' units differ widely.
        let short = if long > 0.0 { a.max(c) / long * a.min(c) - b / long * b } else { 0.0 };
        Ellipse {
            center: [mean[0], mean[1]],
            radii: [long, short].map(|value| value.max(0.0).sqrt()),
            angle: libm::atan2(2.0 * b, a - c) / 2.0,
        }
    }

    /// Σ, 2×2.
    pub fn covariance(&self) -> [f64; 4] {
        let (sin, cos) = (libm::sin(self.angle), libm::cos(self.angle));
        let [along, across] = self.radii.map(|radius| radius * radius);
        let mixed = (along - across) * sin * cos;
        [
            along * cos * cos + across * sin * sin,
            mixed,
            mixed,
            along * sin * sin + across * cos * cos,
        ]
    }
}

/// Evenly spaced points over a rectangle, its edges included.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    pub x: [f64; 2],
    pub y: [f64; 2],
    /// Points along each side.
    pub size: usize,
}

impl Grid {
    /// size² × 2, starting at (x[0], y[0]), with x changing fastest.
    pub fn points(&self) -> Result<Matrix> {
        let Grid { x, y, size } = *self;
        check_at_least("size", size, 2)?;
        check_size("the grid", size, size.saturating_mul(2))?;
        let at = |[from, to]: [f64; 2], i: usize| from + (to - from) * i as f64 / (size - 1) as f64;
        let values = (0..size * size).flat_map(|i| [at(x, i % size), at(y, i / size)]);
        Matrix::checked("the grid", values.collect(), 2)
    }
}
