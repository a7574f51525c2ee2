use crate::beyond::autoencoder::{self, AutoencoderOptions, AutoencoderState};
use crate::beyond::figures::decoded::{self, Decoded};
use crate::beyond::figures::fisher::{self, FisherPlane, Separation};
use crate::beyond::figures::{self, SparsePath};
use crate::beyond::kernel_pca::{self, KernelPcaOptions, KernelPcaState};
use crate::beyond::lda::{self, LdaOptions, LdaState};
use crate::beyond::sparse_pca::{self, SparsePcaOptions, SparsePcaState};
use crate::numeric::{Indices, Matrix, Table, Vector};
use crate::reduce::pca::ProjectionOptions;

algorithm! {
    /// Fisher's linear discriminant analysis, one direction a step.
    Lda(data: Matrix; options: LdaOptions) -> LdaState = lda::Lda;

    /// The scores of each row. Finishes the run first.
    fn transform(run, data: Matrix; options: ProjectionOptions) -> Table {
        run.run().transform(&data, &options)
    }
}

algorithm! {
    /// Kernel PCA of at most 2,000 rows, one component a step.
    KernelPca(data: Matrix; options: KernelPcaOptions) -> KernelPcaState = kernel_pca::KernelPca;

    /// The scores of any number of rows. Finishes the run first.
    fn transform(run, data: Matrix; options: ProjectionOptions) -> Table {
        let (fit, state) = run.finish();
        fit.transform(state, &data, &options)
    }
}

algorithm! {
    /// A linear or tanh autoencoder, trained by descent on all the rows at once.
    Autoencoder(data: Matrix; options: AutoencoderOptions) -> AutoencoderState
        = autoencoder::Autoencoder;

    /// The code of each row. Finishes the run first.
    fn transform(run, data: Matrix) -> Table {
        let (fit, state) = run.finish();
        fit.encode(&state.weights, &data)
    }

    /// The rows that these codes stand for, in the data's own units. Finishes the run first.
    fn reconstruct(run, scores: Matrix) -> Table {
        let (fit, state) = run.finish();
        fit.decode(&state.weights, &scores)
    }
}

algorithm! {
    /// PCA with a lasso penalty on the loadings, one round a step.
    SparsePca(data: Matrix; options: SparsePcaOptions) -> SparsePcaState = sparse_pca::SparsePca;

    /// Each row's projection on each component. Finishes the run first.
    fn transform(run, data: Matrix; options: ProjectionOptions) -> Table {
        run.run().transform(&data, &options)
    }
}

function! {
    /// How well these scores keep the classes apart.
    separation(scores: Matrix, labels: Indices) -> Separation { fisher::separation(&scores, &labels) }
}

function! {
    /// The directions that Fisher's is compared with, for classes in the plane.
    fisherPlane(data: Matrix, labels: Indices) -> FisherPlane { fisher::fisher_plane(&data, &labels) }
}

function! {
    /// Each row's score along one direction, from the mean.
    scoresAlong(data: Matrix, direction: Vector) -> Table { fisher::scores_along(&data, &direction) }
}

function! {
    /// What an autoencoder with these weights makes of its data.
    decoded(data: Matrix, weights: Vector; options: AutoencoderOptions) -> Decoded {
        decoded::decoded(&data, &weights, options)
    }
}

function! {
    /// Where sparse PCA ends for each of these penalties.
    sparsePath(data: Matrix, penalties: Vector; options: SparsePcaOptions) -> SparsePath {
        figures::sparse_path(data, &penalties, options)
    }
}
