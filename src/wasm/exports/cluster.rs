use crate::cluster::kmeans::{self, KMeansOptions, KMeansState};
use crate::cluster::kmeans_plus_plus::{self, KMeansPlusPlusOptions, KMeansPlusPlusState};
use crate::cluster::quantize::{self, QuantizationCost, QuantizationOptions};
use crate::cluster::restarts::{self, KMeansRestartsOptions, KMeansRestartsState, RunTally};
use crate::cluster::silhouette::Silhouette;
use crate::cluster::sweep::{self, KMeansSweepOptions, KMeansSweepState};
use crate::numeric::{Indices, Matrix, Table, Vector};

algorithm! {
    /// k-means in half steps: assign, then update.
    KMeans(data: Matrix; options: KMeansOptions) -> KMeansState = kmeans::KMeans;
}

algorithm! {
    /// k-means++ seeding, one centre a step.
    KMeansPlusPlus(data: Matrix; options: KMeansPlusPlusOptions) -> KMeansPlusPlusState
        = kmeans_plus_plus::KMeansPlusPlus;
}

function! {
    /// The squared distance from every point to every centre, n×K.
    squaredDistances(data: Matrix, centers: Matrix) -> Table {
        kmeans::squared_distances(&data, &centers)
    }
}

algorithm! {
    /// k-means from many starts, one whole run a step, keeping the best.
    KMeansRestarts(data: Matrix; options: KMeansRestartsOptions) -> KMeansRestartsState
        = restarts::KMeansRestarts;
}

algorithm! {
    /// The elbow and silhouette curves, one K a step.
    KMeansSweep(data: Matrix; options: KMeansSweepOptions) -> KMeansSweepState = sweep::KMeansSweep;
}

function! {
    /// How much nearer each point is to its own cluster than to the next one.
    silhouette(data: Matrix, labels: Indices) -> Silhouette {
        crate::cluster::silhouette::silhouette(&data, &labels)
    }
}

function! {
    /// Judges the final distortions of some runs against the best of them and of their rivals.
    tallyRuns(distortions: Vector, rivals: Vector) -> RunTally {
        Ok(restarts::tally_runs(&distortions, &rivals))
    }
}

function! {
    /// What replacing n colours by the nearest of K loses and saves.
    quantizationCost(; options: QuantizationOptions) -> QuantizationCost {
        quantize::quantization_cost(&options)
    }
}
