use crate::image::digit::{self, DrawDigitOptions};
use crate::image::pixels::{self, BlendOptions, NoiseOptions, Residual};
use crate::image::truncation::{self, ErrorCurve, Spectrum};
use crate::numeric::{Indices, Vector};

function! {
    /// Pen strokes as 28×28 pixels, scaled and centred as MNIST's digits are.
    drawDigit(; options: DrawDigitOptions) -> Vector { digit::draw_digit(&options) }
}

function! {
    /// Adds seeded Gaussian noise to every pixel.
    addNoise(picture: Vector; options: NoiseOptions) -> Vector {
        pixels::add_noise(&picture, &options)
    }
}

function! {
    /// The picture that lies a share of the way from one to another.
    blendPictures(from: Vector, to: Vector; options: BlendOptions) -> Vector {
        pixels::blend(&from, &to, &options)
    }
}

function! {
    /// What a reconstruction misses.
    residual(original: Vector, rebuilt: Vector) -> Residual { pixels::residual(&original, &rebuilt) }
}

function! {
    /// Variance kept and numbers stored, for every k.
    truncatedSpectrum(eigenvalues: Vector, n: usize, d: usize) -> Spectrum {
        truncation::spectrum(&eigenvalues, n, d)
    }
}

function! {
    /// The smallest k that keeps each share of the variance.
    componentsNeeded(eigenvalues: Vector, shares: Vector) -> Indices {
        truncation::components_needed(&eigenvalues, &shares)
    }
}

function! {
    /// The error against a clean picture, for every k, when it is rebuilt from noisy scores.
    errorCurve(clean: Vector, mean: Vector, scores: Vector, noisyScores: Vector) -> ErrorCurve {
        truncation::error_curve(&clean, &mean, &scores, &noisyScores)
    }
}
