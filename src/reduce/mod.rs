//! Dimension reduction.

pub(crate) mod covariance;
pub(crate) mod directions;
pub mod figures;
pub mod pca;
pub mod power_iteration;
pub mod samples;
pub mod spectrum;
pub mod whiten;
