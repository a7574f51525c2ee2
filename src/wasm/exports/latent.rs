use crate::latent::factor_analysis::{self, FactorAnalysisOptions, FactorAnalysisState};
use crate::latent::figures::{self, NoiseVariance, PairSummary, PpcaScores, PpcaView};
use crate::latent::hmm::{self, HmmOptions, HmmState};
use crate::latent::incomplete::Incomplete;
use crate::latent::missing_data::{self, MissingDataOptions, MissingDataState};
use crate::latent::plsa::{self, PlsaOptions, PlsaState};
use crate::latent::ppca::{self, PpcaOptions, PpcaState};
use crate::numeric::{Indices, Matrix, Table, Vector};

algorithm! {
    /// One Gaussian, fitted by EM to a table in which NaN is a blank.
    MissingData(data: Incomplete; options: MissingDataOptions) -> MissingDataState
        = missing_data::MissingData;

    /// Any rows, with conditional means in their blanks. Finishes the run first.
    fn impute(run, data: Incomplete) -> Table { run.run().impute(&data) }
}

algorithm! {
    /// Probabilistic PCA, fitted by EM in half steps. NaN is a blank.
    Ppca(data: Incomplete; options: PpcaOptions) -> PpcaState = ppca::Ppca;

    /// The posterior mean of each row's z. Finishes the run first.
    fn transform(run, data: Incomplete) -> Table { run.run().transform(&data) }

    /// Any rows, with conditional means in their blanks. Finishes the run first.
    fn impute(run, data: Incomplete) -> Table { run.run().impute(&data) }
}

algorithm! {
    /// Factor analysis, fitted by EM in half steps.
    FactorAnalysis(data: Matrix; options: FactorAnalysisOptions) -> FactorAnalysisState
        = factor_analysis::FactorAnalysis;

    /// The posterior mean of each row's factors. Finishes the run first.
    fn transform(run, data: Matrix) -> Table { run.run().transform(&data) }
}

algorithm! {
    /// A hidden Markov model with Gaussian states, fitted to one sequence by Baum–Welch.
    Hmm(data: Matrix; options: HmmOptions) -> HmmState = hmm::Hmm;
}

algorithm! {
    /// Topics in a table of word counts, one document a row, fitted by EM in half steps.
    Plsa(data: Matrix; options: PlsaOptions) -> PlsaState = plsa::Plsa;
}

function! {
    /// 0, 1, …, n − 1 in a seeded order.
    shuffledOrder(n: usize, seed: usize) -> Indices { figures::shuffled(n, seed as u32) }
}

function! {
    /// A 2D Gaussian's ellipse, deviations and correlation.
    pairSummary(mean: Vector, covariance: Vector) -> PairSummary {
        figures::pair_summary(&mean, &covariance)
    }
}

function! {
    /// The same of a 2D table.
    pairSummaryOf(data: Matrix) -> PairSummary { figures::table_summary(&data) }
}

function! {
    /// What a PPCA model makes of some rows.
    ppcaView(data: Incomplete, mean: Vector, loadings: Matrix; options: NoiseVariance) -> PpcaView {
        figures::ppca_view(&data, &mean, loadings, options.noise)
    }
}

function! {
    /// PPCA's training and held-out log-likelihoods for every k.
    ppcaScores(data: Matrix) -> PpcaScores { figures::ppca_scores(&data) }
}

function! {
    /// One number: the root mean square error of `guess` in the blanks of `data`.
    blankError(data: Incomplete, guess: Matrix, truth: Matrix) -> Vector {
        figures::blank_error(&data, &guess, &truth).map(|error| vec![error])
    }
}

function! {
    /// Seeded rows from a factor model with unit noise.
    factorSample(loadings: Matrix, n: usize, seed: usize) -> Table {
        figures::factor_sample(&loadings, n, seed as u32)
    }
}

function! {
    /// The data with uncorrelated noise of these variances added to its columns.
    withColumnNoise(data: Matrix, added: Vector, seed: usize) -> Table {
        figures::with_noise(&data, &added, seed as u32)
    }
}

function! {
    /// How many degrees each row of `before` is from the nearest row of `after`.
    turnAngles(before: Matrix, after: Matrix) -> Vector { figures::turns(&before, &after) }
}
