//! Mixtures of Gaussians, p(x) = Σ_k φ_k N(x; μ_k, Σ_k), and the EM algorithm that fits them.

mod bayes;
pub mod bound;
pub mod expectation;
pub mod figures;
pub mod gmm;
pub mod labeled;
pub mod maximization;
pub mod model;
pub mod sample;
pub mod soft_kmeans;
pub mod start;
mod tally;
