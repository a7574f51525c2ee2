//! Anomaly detection: model the normal data's density p, and flag x when p(x) < ε.

pub mod detector;
pub mod plane;
pub mod ranking;
pub mod screening;
pub mod threshold;

pub use detector::GaussianDetector;
