//! Everything that JavaScript can call, one file for each topic.
//!
//! Without the `whole-course` feature, only what the k-means chapter calls is exported, and the
//! linker drops the rest. That keeps the first chapter quick to load.

pub mod cluster;
pub mod data;

#[cfg(feature = "whole-course")]
pub mod anomaly;
#[cfg(feature = "whole-course")]
pub mod beyond;
#[cfg(feature = "whole-course")]
pub mod factorize;
#[cfg(feature = "whole-course")]
pub mod hierarchy;
#[cfg(feature = "whole-course")]
pub mod image;
#[cfg(feature = "whole-course")]
pub mod lab;
#[cfg(feature = "whole-course")]
pub mod latent;
#[cfg(feature = "whole-course")]
pub mod mixture;
#[cfg(feature = "whole-course")]
pub mod reduce;
#[cfg(feature = "whole-course")]
pub mod regression;
#[cfg(feature = "whole-course")]
pub mod views;
#[cfg(feature = "whole-course")]
pub mod worked;
