//! Unsupervised learning, one step at a time.
//!
//! The notation is the course's: n samples x_i in the rows of X, d features, K clusters,
//! k components. Every algorithm implements [`step::Algorithm`] and is driven by a [`step::Run`].

pub mod anomaly;
pub mod beyond;
pub mod cluster;
pub mod error;
pub mod factorize;
pub mod generate;
pub mod image;
pub mod latent;
pub mod mixture;
pub mod numeric;
pub mod options;
pub mod reduce;
pub mod regression;
pub mod step;
pub mod views;
pub mod wasm;
pub mod worked;
