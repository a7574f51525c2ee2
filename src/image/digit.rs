//! Turns pen strokes into a digit prepared as MNIST's were. PCA compares pictures pixel by pixel,
//! so a digit of another size or in another place would be a stranger to it.

use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::{Matrix, Vector};
use serde::Deserialize;
use tsify::Tsify;

pub const SIDE: usize = 28;
/// The ink, pen included, just fits a square of this side.
const BOX: usize = 20;
/// The row and column of the centre of mass, counted from 0.
const MIDDLE: f64 = 14.0;
/// In pixels: about the width of MNIST's strokes.
const PEN: f64 = 2.6;

type Point = [f64; 2];

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct DrawDigitOptions {
    /// Each stroke is x₁, y₁, x₂, y₂, … in any unit, with y downwards.
    pub strokes: Vec<Vec<f64>>,
}

/// 28×28 pixels, from 0 (paper) to 255 (ink). No strokes give a blank page.
pub fn draw_digit(options: &DrawDigitOptions) -> Result<Vector> {
    let mut segments = Vec::new();
    for stroke in &options.strokes {
        let points = Matrix::checked("a stroke", stroke.clone(), 2)?;
        let point = |i| [points[(i, 0)], points[(i, 1)]];
        // The first segment has no length, so that a single point leaves a dot.
        segments.extend((0..points.nrows()).map(|i| [point(i.saturating_sub(1)), point(i)]));
    }
    check_size("the drawing", segments.len(), BOX * BOX)?;
    if segments.is_empty() {
        return Ok(vec![0.0; SIDE * SIDE].into());
    }
    fit_to_box(segments.as_flattened_mut());
    let ink = Matrix::from_fn(BOX, BOX, |row, col| ink_at([col as f64, row as f64], &segments));
    Ok(center_by_mass(&ink))
}

/// Scales both axes alike, so that a 1 stays thin.
fn fit_to_box(points: &mut [Point]) {
    let [x, y] = [0, 1].map(|axis| {
        let along = points.iter().map(|point| point[axis]);
        (along.clone().fold(f64::MAX, f64::min), along.fold(f64::MIN, f64::max))
    });
    let extent = (x.1 - x.0).max(y.1 - y.0);
    for point in points {
        for (value, (low, high)) in point.iter_mut().zip([x, y]) {
            let offset =
                if extent > 0.0 { (*value - low - (high - low) / 2.0) / extent } else { 0.0 };
            *value = (BOX - 1) as f64 / 2.0 + offset * (BOX as f64 - PEN);
        }
    }
}

/// Fades over one pixel at the pen's edge, as MNIST's anti-aliasing does.
fn ink_at(pixel: Point, segments: &[[Point; 2]]) -> f64 {
    let nearest = segments.iter().map(|&segment| distance(pixel, segment)).fold(f64::MAX, f64::min);
    (255.0 * (PEN / 2.0 + 0.5 - nearest).clamp(0.0, 1.0)).round()
}

fn distance(point: Point, [from, to]: [Point; 2]) -> f64 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let (x, y) = (point[0] - from[0], point[1] - from[1]);
    let length = dx * dx + dy * dy;
    let t = if length > 0.0 { ((x * dx + y * dy) / length).clamp(0.0, 1.0) } else { 0.0 };
    libm::hypot(x - t * dx, y - t * dy)
}

/// Shifts by whole pixels, which blurs nothing, and never so far that ink leaves the page.
fn center_by_mass(ink: &Matrix) -> Vector {
    let [top, left] = [ink, &ink.transposed()].map(|lines| {
        let masses: Vec<f64> = lines.rows().map(|line| line.iter().sum()).collect();
        let moment: f64 = masses.iter().enumerate().map(|(at, mass)| at as f64 * mass).sum();
        let shift = MIDDLE - moment / masses.iter().sum::<f64>();
        shift.round().clamp(0.0, (SIDE - BOX) as f64) as usize
    });
    let mut page = vec![0.0; SIDE * SIDE];
    for (row, line) in ink.rows().enumerate() {
        page[(top + row) * SIDE + left..][..BOX].copy_from_slice(line);
    }
    page.into()
}
