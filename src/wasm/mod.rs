//! The boundary with JavaScript. No mathematics lives here.

#[macro_use]
mod macros;
pub mod exports;
pub mod input;
mod output;
