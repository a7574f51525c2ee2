//! Linear regression, to show what PCA does to a supervised task.

pub mod design;
pub mod linear;
pub mod overfitting;
