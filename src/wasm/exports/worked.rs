use crate::mixture::model::{Mixture, MixtureParameters};
use crate::numeric::{Matrix, Vector};
use crate::worked::density::{self, WorkedDensities};
use crate::worked::eigen::{self, WorkedPca};
use crate::worked::moments::{self, WorkedMoments};
use crate::worked::seeding::{self, WorkedSeeding, WorkedSeedingOptions};

function! {
    /// A weighted mean and covariance, with every term of their sums.
    workedMoments(data: Matrix, weights: Vector, ddof: usize) -> WorkedMoments {
        moments::worked_moments(&data, &weights, ddof)
    }
}

function! {
    /// Each component's density at each row, with the factors that make it.
    workedDensities(data: Matrix; mixture: MixtureParameters) -> WorkedDensities {
        density::worked_densities(&data, &Mixture::checked(&mixture)?)
    }
}

function! {
    /// All the components, the 2×2 characteristic equation, and the rows rebuilt from one score.
    workedPca(data: Matrix, ddof: usize) -> WorkedPca { eigen::worked_pca(&data, ddof) }
}

function! {
    /// k-means++ whose first picks are given.
    workedSeeding(data: Matrix; options: WorkedSeedingOptions) -> WorkedSeeding {
        seeding::worked_seeding(&data, &options)
    }
}
