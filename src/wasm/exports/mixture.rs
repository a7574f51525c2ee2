use crate::mixture::bound::{self, EmBound};
use crate::mixture::expectation::Posterior;
use crate::mixture::figures::{
    self, BoundCurves, BoundPeak, DensityCurves, JensenChord, MixtureOnGrid, MixtureOnLine,
    PointTerms,
};
use crate::mixture::gmm::{self, GmmOptions, GmmState};
use crate::mixture::labeled::{self, FitLabeledMixtureOptions, LabeledMixture};
use crate::mixture::model::{Mixture, MixtureParameters};
use crate::mixture::sample::{self, MixtureSample, SampleMixtureOptions};
use crate::mixture::soft_kmeans::{self, SoftKMeansOptions, SoftKMeansState};
use crate::numeric::{Indices, Matrix, Table, Vector};

algorithm! {
    /// A mixture of Gaussians, fitted by EM in half steps.
    Gmm(data: Matrix; options: GmmOptions) -> GmmState = gmm::Gmm;

    /// Finishes the run, then gives the responsibilities and log densities of any points.
    fn predict(run, data: Matrix) -> Posterior { run.run().predict(&data) }
}

algorithm! {
    /// k-means with soft labels: EM with equal weights and covariances εI.
    SoftKMeans(data: Matrix; options: SoftKMeansOptions) -> SoftKMeansState
        = soft_kmeans::SoftKMeans;
}

function! {
    /// Draws seeded points from a mixture of Gaussians.
    sampleMixture(; options: SampleMixtureOptions) -> MixtureSample { sample::sample(&options) }
}

function! {
    /// Fits one Gaussian to each label's points.
    fitLabeledMixture(data: Matrix, labels: Indices; options: FitLabeledMixtureOptions)
        -> LabeledMixture {
        labeled::fit_labeled(&data, &labels, &options)
    }
}

function! {
    /// EM's lower bound for the guess `q`, n×K, and its gap to the log-likelihood.
    emBound(data: Matrix, q: Matrix; mixture: MixtureParameters) -> EmBound {
        bound::em_bound(&data, &q, &Mixture::checked(&mixture)?)
    }
}

function! {
    /// One-deviation ellipses, as rows of (x, y, radius, radius, angle).
    covarianceEllipses(means: Matrix, covariances: Matrix) -> Table {
        figures::ellipses(&means, &covariances)
    }
}

function! {
    /// The covariances of such rows, K×4.
    ellipseCovariances(ellipses: Matrix) -> Table { figures::ellipse_covariances(&ellipses) }
}

function! {
    /// A 2D mixture's log density over a grid.
    mixtureGrid(; options: MixtureOnGrid) -> Vector { figures::log_density_grid(&options) }
}

function! {
    /// A 1D mixture's density, and each component's part in it.
    mixtureCurves(; options: MixtureOnLine) -> DensityCurves { figures::density_curves(&options) }
}

function! {
    /// The log-likelihood and the bound of `q`, as the last component's mean varies.
    boundCurves(data: Matrix, q: Matrix; options: MixtureOnLine) -> BoundCurves {
        figures::bound_curves(&data, &q, &options)
    }
}

function! {
    /// The last component's mean at which the bound of `q` is highest.
    boundPeak(data: Matrix, q: Matrix; mixture: MixtureParameters) -> BoundPeak {
        figures::bound_peak(&data, &q, &mixture)
    }
}

function! {
    /// Jensen's inequality for the one point `x`.
    jensenChord(x: Matrix, q: Vector; mixture: MixtureParameters) -> JensenChord {
        figures::jensen_chord(&x, &q, &Mixture::checked(&mixture)?)
    }
}

function! {
    /// The terms of the one point `x`'s responsibilities.
    mixtureAt(x: Matrix; mixture: MixtureParameters) -> PointTerms {
        figures::point_terms(&x, &Mixture::checked(&mixture)?)
    }
}
