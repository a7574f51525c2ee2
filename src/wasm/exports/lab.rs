use crate::anomaly::ranking::{self, Ranking, RankingOptions};
use crate::cluster::agreement::Agreement;
use crate::cluster::profiles::{self, ColumnSummaryOptions, ColumnSummaryState, Profiles};
use crate::numeric::matrix::check_size;
use crate::numeric::{Indices, Matrix, Random, Vector};

function! {
    /// The adjusted Rand index of two labellings of the same rows, and their confusion table.
    agreement(labels: Indices, classes: Indices) -> Agreement {
        crate::cluster::agreement::agreement(&labels, &classes)
    }
}

algorithm! {
    /// Each column's mean and spread.
    ColumnSummary(data: Matrix; options: ColumnSummaryOptions) -> ColumnSummaryState
        = profiles::ColumnSummary;

    /// The mean of each of `k` clusters in every column.
    fn profiles(run, labels: Indices, k: usize) -> Profiles { run.finish().0.profiles(&labels, k) }
}

function! {
    /// Sorts rows by their density, and flags a share of them.
    rankAnomalies(logDensities: Vector; options: RankingOptions) -> Ranking {
        ranking::rank_anomalies(&logDensities, &options)
    }
}

function! {
    /// `count` of `n` rows, drawn without replacement, in order.
    sampleRows(n: usize, count: usize, seed: usize) -> Indices {
        check_size("the sample", count.min(n), 1).map(|()| Random::new(seed as u32).subset(n, count))
    }
}
