//! Hard clustering.

pub mod agreement;
pub mod hac;
pub mod kmeans;
pub mod kmeans_plus_plus;
pub mod profiles;
pub mod quantize;
pub mod restarts;
pub mod seeding;
pub mod silhouette;
pub mod sweep;
