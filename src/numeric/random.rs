//! Seeded random numbers.
//!
//! Shared links depend on this exact stream, so the mapping from ChaCha's words to floats and
//! indices is our own, is the same on every target, and is pinned by a test.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u32) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        Random(ChaCha8Rng::from_seed(key))
    }

    /// Uniform on [0, 1).
    pub fn uniform(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform on 0, 1, …, n − 1.
    pub fn index(&mut self, n: usize) -> usize {
        ((u128::from(self.0.next_u64()) * n as u128) >> 64) as usize
    }

    /// `count` of 0, 1, …, n − 1 in order, every such set being as likely. By Floyd's method.
    pub fn subset(&mut self, n: usize, count: usize) -> Vec<usize> {
        let mut chosen = BTreeSet::new();
        for last in n.saturating_sub(count)..n {
            if !chosen.insert(self.index(last + 1)) {
                chosen.insert(last);
            }
        }
        chosen.into_iter().collect()
    }

    /// By Fisher and Yates's method.
    pub fn shuffle<Item>(&mut self, items: &mut [Item]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.index(last + 1)));
    }

    /// Standard normal, by Box and Muller's method.
    pub fn normal(&mut self) -> f64 {
        let radius = (-2.0 * libm::log(1.0 - self.uniform())).sqrt();
        radius * libm::cos(std::f64::consts::TAU * self.uniform())
    }
}

/// Lays `weights` end to end, and returns the one found the share `u` of the way along.
/// A weight of zero is never chosen.
pub fn index_at_share(weights: &[f64], u: f64) -> usize {
    let target = u * weights.iter().sum::<f64>();
    let (mut reached, mut chosen) = (0.0, 0);
    for (i, weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
        (reached, chosen) = (reached + weight, i);
        if reached > target {
            break;
        }
    }
    chosen
}
