//! An autoencoder's layers: the forward pass, and the gradient by back-propagation.
//!
//! Activations have one row a unit and one column a sample, so that every loop is a long one.

use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::{Matrix, Random};
use std::ops::Range;

/// Samples that pass through at once.
const BATCH: usize = 128;

pub struct Network {
    /// The units in each layer: d, the hidden ones, k, the hidden ones backwards, d.
    pub sizes: Vec<usize>,
}

impl Network {
    pub fn new(d: usize, hidden: &[usize], k: usize) -> Self {
        let half = [&[d], hidden].concat();
        Network { sizes: half.iter().chain(&[k]).chain(half.iter().rev()).copied().collect() }
    }

    pub fn encoder(&self) -> Range<usize> {
        0..self.sizes.len() / 2
    }

    pub fn decoder(&self) -> Range<usize> {
        self.sizes.len() / 2..self.sizes.len() - 1
    }

    /// The code and the output are linear, so that they can take any value.
    fn bends(&self, layer: usize) -> bool {
        ![self.encoder().end, self.decoder().end].contains(&(layer + 1))
    }

    /// Where a layer lies in the weights: for each unit, one weight an input and then its bias.
    fn span(&self, layer: usize) -> Range<usize> {
        let count = |l: usize| (self.sizes[l] + 1) * self.sizes[l + 1];
        let start = (0..layer).map(count).sum();
        start..start + count(layer)
    }

    pub fn weight_count(&self) -> usize {
        self.span(self.sizes.len() - 2).end
    }

    /// Normal, with a variance of 1/2 over the unit's inputs. Biases start at zero.
    pub fn random_weights(&self, seed: u32) -> Vec<f64> {
        let (mut random, mut weights) = (Random::new(seed), Vec::new());
        for pair in self.sizes.windows(2) {
            for _ in 0..pair[1] {
                weights
                    .extend((0..pair[0]).map(|_| random.normal() / (2.0 * pair[0] as f64).sqrt()));
                weights.push(0.0);
            }
        }
        weights
    }

    /// W a + b, through tanh in a hidden layer.
    fn forward(&self, weights: &[f64], layer: usize, input: &Matrix) -> Matrix {
        let inputs = self.sizes[layer];
        let mut output = Matrix::zeros(self.sizes[layer + 1], input.ncols());
        for (unit, w) in output.rows_mut().zip(weights[self.span(layer)].chunks(inputs + 1)) {
            unit.fill(w[inputs]);
            input.rows().zip(w).for_each(|(a, &w)| add_scaled(unit, w, a));
        }
        if self.bends(layer) {
            let tanh = |x: f64| 1.0 - 2.0 / (libm::exp(2.0 * x) + 1.0);
            output.values_mut().iter_mut().for_each(|x| *x = tanh(*x));
        }
        output
    }

    /// Sends each row through some of the layers.
    pub fn apply(&self, weights: &[f64], layers: Range<usize>, rows: &Matrix) -> Matrix {
        let mut values = Vec::new();
        for batch in batches(rows) {
            let output = layers.clone().fold(batch, |a, layer| self.forward(weights, layer, &a));
            values.extend(output.transposed().values());
        }
        Matrix::new(values, self.sizes[layers.end])
    }

    /// L = (1/n) Σ_i ‖x̂_i − x_i‖², and its gradient in the weights.
    pub fn error_and_gradient(&self, weights: &[f64], rows: &Matrix) -> (f64, Vec<f64>) {
        let (n, depth) = (rows.nrows() as f64, self.sizes.len() - 1);
        let (mut error, mut gradient) = (0.0, vec![0.0; weights.len()]);
        for batch in batches(rows) {
            let mut a = vec![batch];
            (0..depth).for_each(|layer| a.push(self.forward(weights, layer, &a[layer])));
            let mut delta = a[depth].clone();
            add_scaled(delta.values_mut(), -1.0, a[0].values());
            error += dot(delta.values(), delta.values()) / n;
            delta.values_mut().iter_mut().for_each(|delta| *delta *= 2.0 / n);

            for layer in (0..depth).rev() {
                if self.bends(layer) {
                    let pairs = delta.values_mut().iter_mut().zip(a[layer + 1].values());
                    pairs.for_each(|(delta, tanh)| *delta *= 1.0 - tanh * tanh);
                }
                let (inputs, span) = (self.sizes[layer], self.span(layer));
                let mut below = Matrix::zeros(inputs, delta.ncols());
                let units = gradient[span.clone()].chunks_mut(inputs + 1).zip(delta.rows());
                for ((g, delta), w) in units.zip(weights[span].chunks(inputs + 1)) {
                    g[inputs] += delta.iter().sum::<f64>();
                    g.iter_mut().zip(a[layer].rows()).for_each(|(g, a)| *g += dot(delta, a));
                    below.rows_mut().zip(w).for_each(|(below, &w)| add_scaled(below, w, delta));
                }
                delta = below;
            }
        }
        (error, gradient)
    }
}

fn batches(rows: &Matrix) -> impl Iterator<Item = Matrix> {
    let d = rows.ncols();
    rows.values().chunks(BATCH * d).map(move |x| Matrix::new(x.to_vec(), d).transposed())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let (network, mut random) = (Network::new(3, &[4, 3], 2), Random::new(1));
        let rows = Matrix::from_fn(BATCH + 5, 3, |_, _| random.normal());
        let weights: Vec<_> = (0..network.weight_count()).map(|_| random.normal()).collect();
        for (at, slope) in network.error_and_gradient(&weights, &rows).1.iter().enumerate() {
            let error = |by: f64| {
                let mut moved = weights.clone();
                moved[at] += by;
                network.error_and_gradient(&moved, &rows).0
            };
            assert!(((error(1e-6) - error(-1e-6)) / 2e-6 - slope).abs() < 1e-6, "weight {at}");
        }
    }
}
