//! EM beyond mixtures: what is hidden may be a blank cell, a factor, a state or a topic.

pub mod conditional;
pub mod em;
pub mod factor_analysis;
pub mod factors;
pub mod figures;
pub mod hmm;
pub mod incomplete;
pub mod missing_data;
pub mod plsa;
pub mod ppca;
pub mod rotation;
mod summing;
