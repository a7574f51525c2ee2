//! Choosing among starts and among values of K, and what a clustering saves.

mod quantize;
mod restarts;
mod silhouette;
mod sweep;
