//! Pictures as data: one picture is one row, read line by line.

pub mod digit;
pub mod pixels;
pub mod truncation;
