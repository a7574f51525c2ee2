//! Checked data, tuned loops and random numbers. Knows no algorithm.

pub mod eigen;
pub mod gaussian;
pub mod gram;
pub mod matrix;
pub mod means;
pub mod moments;
pub mod nearest;
mod product;
pub mod random;
pub mod reassign;
pub mod simd;
pub mod svd;
pub mod vector;

pub use matrix::{Matrix, Table};
pub use random::Random;
pub use vector::{Indices, Vector};
