use crate::factorize::figures::{self, BlanksOptions, FilledTables, NewUserOptions};
use crate::factorize::funk_svd::{self, FunkSvdOptions, FunkSvdState};
use crate::factorize::lsa::{self, LsaOptions, LsaState};
use crate::factorize::nmf::{self, NmfOptions, NmfState};
use crate::numeric::{Matrix, Table, Vector};
use crate::reduce::pca::ProjectionOptions;

algorithm! {
    /// Non-negative matrix factorisation, one multiplicative update a step.
    Nmf(data: Matrix; options: NmfOptions) -> NmfState = nmf::Nmf;

    /// The best non-negative scores of each row, for the fitted parts. Finishes the run first.
    fn transform(run, data: Matrix) -> Table { run.run().transform(&data) }

    /// The rows that these scores stand for. Finishes the run first.
    fn reconstruct(run, scores: Matrix) -> Table { figures::combine(&scores, &run.run().components) }
}

algorithm! {
    /// Factors of a table with blanks, from rows of user, item and rating. One epoch a step.
    FunkSvd(data: Matrix; options: FunkSvdOptions) -> FunkSvdState = funk_svd::FunkSvd;

    /// A rating for each row of user and item. Finishes the run first.
    fn predict(run, pairs: Matrix) -> Vector { run.run().model.predict(&pairs) }

    /// Every item's rating by a new user, from rows of item and rating. Finishes the run first.
    fn recommend(run, ratings: Matrix) -> Vector {
        let (method, fit) = run.finish();
        method.recommend(&fit.model, &ratings)
    }
}

algorithm! {
    /// Latent semantic analysis of documents by terms, one rank a step.
    Lsa(data: Matrix; options: LsaOptions) -> LsaState = lsa::Lsa;

    /// The scores of each row of counts. Finishes the run first.
    fn transform(run, data: Matrix; options: ProjectionOptions) -> Table {
        let (method, fit) = run.finish();
        method.transform(fit, data, &options)
    }

    /// The weighted counts that the first so many scores stand for. Finishes the run first.
    fn reconstruct(run, scores: Matrix) -> Table { run.run().reconstruct(&scores) }

    /// The cosine of each row of counts with each fitted document. Finishes the run first.
    fn similarities(run, queries: Matrix; options: ProjectionOptions) -> Table {
        let (method, fit) = run.finish();
        method.similarities(fit, queries, &options)
    }
}

function! {
    /// The rows that these scores make of these parts.
    combineParts(scores: Matrix, components: Matrix) -> Table { figures::combine(&scores, &components) }
}

function! {
    /// A table of ratings as some factors fill it in, and as the SVD does with zeros for blanks.
    fillBlanks(data: Matrix, userFactors: Matrix, itemFactors: Matrix; options: BlanksOptions) -> FilledTables {
        figures::fill_blanks(&data, &userFactors, &itemFactors, &options)
    }
}

function! {
    /// Every item's rating by a new user.
    newUserRatings(itemFactors: Matrix, itemBiases: Vector; options: NewUserOptions) -> Vector {
        figures::new_user(&itemFactors, &itemBiases, &options)
    }
}
