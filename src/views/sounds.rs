//! ICA's figure: synthetic sounds, their mixtures, and how far from Gaussian each direction is.

use super::ica::{chance_level, non_gaussianity};
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{StandardizeOptions, standardize};
use crate::numeric::simd::dot;
use crate::numeric::{Matrix, Random, Table, Vector};
use crate::reduce::figures::unit_vector;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use tsify::Tsify;

/// Samples a second: the least that every browser plays.
const RATE: usize = 8000;
const SECONDS: usize = 2;
/// A phrase in a pentatonic scale, in hertz: four notes a second.
const NOTES: [f64; 8] = [392.0, 523.25, 659.26, 587.33, 783.99, 659.26, 440.0, 523.25];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Sound {
    /// Plucked notes: mostly quiet, with heavy tails.
    Tune,
    /// Bursts of noise, with heavier tails still.
    Drum,
    /// A gliding sine, which is mostly near its extremes.
    Siren,
    /// A sawtooth, whose values are uniform.
    Buzz,
    /// White Gaussian noise.
    Hiss,
    /// Gaussian noise with its high notes damped.
    Rumble,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SoundOptions {
    pub sounds: Vec<Sound>,
    #[serde(default)]
    pub seed: u32,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sounds {
    /// One sound a column, with mean 0 and variance 1.
    pub data: Table,
    /// Samples a second.
    pub rate: usize,
}

impl Sound {
    /// The value at time t, given Gaussian noise for this sample, and a fading sum of the earlier noise.
    fn at(self, t: f64, noise: f64, earlier: f64) -> f64 {
        let wave = |cycles: f64| libm::sin(TAU * cycles);
        match self {
            Sound::Tune => {
                let (pitch, since) =
                    (NOTES[(4.0 * t) as usize % NOTES.len()], (4.0 * t).fract() / 4.0);
                let loudness = (since / 0.004).min(1.0) * libm::exp(-14.0 * since);
                loudness * (wave(pitch * since) + 0.3 * wave(2.0 * pitch * since))
            }
            // Three beats against the tune's four, so that they are not loud together.
            Sound::Drum => {
                let since = (3.0 * t + 0.8).fract() / 3.0;
                libm::exp(-20.0 * since) * (wave(130.0 * since) + 0.35 * noise)
            }
            Sound::Siren => wave(300.0 * t + 12.0 * wave(t)),
            Sound::Buzz => (110.3 * t).fract() - 0.5,
            Sound::Hiss => noise,
            Sound::Rumble => noise + earlier,
        }
    }
}

pub fn synthesize(options: &SoundOptions) -> Result<Sounds> {
    let (n, count) = (RATE * SECONDS, options.sounds.len());
    ensure!(count > 0, BadOption, "sounds must name at least one sound");
    check_size("the sounds", n, count)?;
    let (mut random, mut data) = (Random::new(options.seed), Matrix::zeros(n, count));
    for (j, sound) in options.sounds.iter().enumerate() {
        let mut earlier = 0.0;
        for i in 0..n {
            let noise = random.normal();
            data[(i, j)] = sound.at(i as f64 / RATE as f64, noise, earlier);
            earlier = 0.75 * (earlier + noise);
        }
    }
    Ok(Sounds { data: standardize(&data, &StandardizeOptions::default())?.data, rate: RATE })
}

/// x = As for each row s.
pub fn mix(signals: &Matrix, matrix: &Matrix) -> Result<Matrix> {
    matrix.check_cols("matrix", signals.ncols())?;
    check_size("the mixtures", signals.nrows(), matrix.nrows())?;
    Ok(signals.times_transposed(matrix))
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Landscape {
    /// N(wᵀz) for each angle of w.
    pub values: Vector,
    /// What Gaussian samples could reach by chance.
    pub chance: f64,
}

/// How far from Gaussian whitened 2D data is along each of these angles, in degrees.
pub fn landscape(z: &Matrix, degrees: &[f64]) -> Result<Landscape> {
    z.check_cols("data", 2)?;
    let along = |w: [f64; 2]| non_gaussianity(z.rows().map(|z| dot(z, &w)));
    let values = degrees.iter().map(|&angle| along(unit_vector(angle))).collect();
    Ok(Landscape { values, chance: chance_level(z.nrows()) })
}
