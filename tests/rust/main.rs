//! The algorithms, tested natively. One binary, so that it links once.
#![cfg(not(target_arch = "wasm32"))]

mod common;

mod anomaly;
mod beyond;
mod cluster_choice;
mod data;
mod factorize;
mod hierarchy;
mod image;
mod kmeans;
mod kmeans_plus_plus;
mod lab;
mod latent;
mod mixture;
mod reduce;
mod regression;
mod views;
mod worked;
