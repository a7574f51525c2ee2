//! Where EM starts.

use super::expectation::Responsibilities;
use super::labeled::whole_data;
use super::maximization::Family;
use super::model::{MixtureParameters, Theta};
use crate::cluster::kmeans::{KMeans, KMeansOptions};
use crate::cluster::seeding::{Seeding, check_distinct_points};
use crate::ensure;
use crate::error::Result;
use crate::numeric::Matrix;
use crate::options::Init;
use crate::step::Run;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GmmSeeding {
    /// One M step from the labels that k-means ends with.
    #[default]
    KMeans,
    /// Means on distinct data points, equal weights, and the covariance of all the data.
    Samples,
}

pub enum Start {
    KMeans(Box<Run<KMeans>>),
    Samples { seed: u32 },
    Given(Theta),
}

impl Start {
    pub fn new(
        data: &Matrix,
        k: usize,
        init: Init<GmmSeeding, MixtureParameters>,
        seed: u32,
    ) -> Result<Start> {
        match init {
            Init::Method(GmmSeeding::KMeans) => {
                let kmeans =
                    KMeans::new(data.clone(), KMeansOptions { seed, ..KMeansOptions::new(k) });
                Ok(Start::KMeans(Box::new(Run::new(kmeans?))))
            }
            Init::Method(GmmSeeding::Samples) => {
                check_distinct_points(data, k)?;
                Ok(Start::Samples { seed })
            }
            Init::Given(given) => {
                let theta = Theta::checked(&given)?;
                let count = theta.weights.len();
                ensure!(count == k, ShapeMismatch, "k is {k}, but init has {count} components");
                theta.means.check_cols("init.means", data.ncols())?;
                Ok(Start::Given(theta))
            }
        }
    }

    /// Takes one step of k-means, and returns a guess at the share done.
    pub fn prepare(&mut self) -> f64 {
        let Start::KMeans(run) = self else { return 1.0 };
        run.step().map_or(1.0, |step| step.index as f64 / (step.index + 20) as f64)
    }

    pub fn theta(&mut self, data: &Matrix, family: &Family, k: usize) -> Theta {
        match self {
            Start::KMeans(run) => {
                let last = run.run();
                let theta = Theta { means: last.centers.clone(), ..whole_data(data, family, k) };
                match &last.labels {
                    Some(labels) => {
                        family.maximize(data, &Responsibilities::one_hot(labels, k), theta)
                    }
                    None => theta,
                }
            }
            Start::Samples { seed } => Theta {
                means: Seeding::Samples.centers(data, k, *seed),
                ..whole_data(data, family, k)
            },
            Start::Given(theta) => theta.clone(),
        }
    }
}
