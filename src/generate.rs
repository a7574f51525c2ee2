//! Synthetic data sets. Links name them by their parameters, so the draws must never change order.

use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::simd::dot;
use crate::numeric::{Indices, Matrix, Random, Table};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One group of points.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Shape {
    /// center + spread · z, where z is standard normal and `spread` is d×d.
    Blob { center: Vec<f64>, spread: Vec<Vec<f64>> },
    /// Along a circle between two angles, in turns, with normal noise of the given deviation.
    Arc { center: [f64; 2], radius: f64, turns: [f64; 2], noise: f64 },
    /// Uniform between two corners.
    Box { low: Vec<f64>, high: Vec<f64> },
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GenerateOptions {
    /// How many points to draw from each shape.
    pub groups: Vec<(usize, Shape)>,
    #[serde(default)]
    pub seed: u32,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Generated {
    pub data: Table,
    /// The group that each row came from.
    pub labels: Indices,
}

pub fn generate(options: &GenerateOptions) -> Result<Generated> {
    let total = options.groups.iter().fold(0, |sum: usize, group| sum.saturating_add(group.0));
    let d = options.groups.first().map_or(0, |group| group.1.dimension());
    check_size("the generated data", total, d.max(1))?;
    let mut random = Random::new(options.seed);
    let (mut values, mut labels) = (Vec::new(), Indices::default());
    for (label, (count, shape)) in options.groups.iter().enumerate() {
        ensure!(
            shape.fits(d),
            ShapeMismatch,
            "groups[{label}] must have {d} dimensions throughout"
        );
        for _ in 0..*count {
            values.extend(shape.sample(&mut random));
            labels.push(label);
        }
    }
    Ok(Generated { data: Matrix::checked("groups", values, d)?.into(), labels })
}

impl Shape {
    fn dimension(&self) -> usize {
        match self {
            Shape::Blob { center, .. } => center.len(),
            Shape::Arc { .. } => 2,
            Shape::Box { low, .. } => low.len(),
        }
    }

    fn fits(&self, d: usize) -> bool {
        self.dimension() == d
            && match self {
                Shape::Blob { spread, .. } => {
                    spread.len() == d && spread.iter().all(|row| row.len() == d)
                }
                Shape::Arc { .. } => true,
                Shape::Box { high, .. } => high.len() == d,
            }
    }

    fn sample(&self, random: &mut Random) -> Vec<f64> {
        match self {
            Shape::Blob { center, spread } => {
                let z: Vec<f64> = center.iter().map(|_| random.normal()).collect();
                center.iter().zip(spread).map(|(center, row)| center + dot(row, &z)).collect()
            }
            Shape::Arc { center, radius, turns: [from, to], noise } => {
                let angle = std::f64::consts::TAU * (from + (to - from) * random.uniform());
                let direction = [libm::cos(angle), libm::sin(angle)];
                (0..2)
                    .map(|j| center[j] + radius * direction[j] + noise * random.normal())
                    .collect()
            }
            Shape::Box { low, high } => low
                .iter()
                .zip(high)
                .map(|(low, high)| low + (high - low) * random.uniform())
                .collect(),
        }
    }
}
