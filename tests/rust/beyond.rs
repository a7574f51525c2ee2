mod autoencoder;
mod kernel_pca;
mod lda;
mod reference;
mod sparse_pca;

use crate::common::*;
use unlabeled::numeric::Matrix;
use unlabeled::reduce::pca::{Pca, PcaOptions, PcaState, ProjectionOptions};
use unlabeled::step::Run;

const ALL: &ProjectionOptions = &ProjectionOptions { components: None };

fn iris() -> Matrix {
    csv("iris.csv", 0..4)
}

fn pca(data: &Matrix, k: usize) -> PcaState {
    let options = PcaOptions { components: Some(k), ..Default::default() };
    Run::new(Pca::new(data.clone(), options).unwrap()).run().state.clone()
}
