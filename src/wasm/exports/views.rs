use crate::numeric::{Matrix, Table, Vector};
use crate::views::cca::{self, CcaOptions, CcaScores, CcaState};
use crate::views::ica::{self, IcaOptions, IcaState};
use crate::views::mds::{self, MdsOptions, MdsState};
use crate::views::sounds::{self, Landscape, SoundOptions, Sounds};
use crate::views::turning::{self, TurningOptions, TurningState, TwoViewsOptions};
use crate::views::{align, distances};

algorithm! {
    /// Multidimensional scaling: the classical map, then steps that lower its stress.
    Mds(data: Matrix; options: MdsOptions) -> MdsState = mds::Mds;
}

algorithm! {
    /// Canonical correlation analysis, one pair of directions a step.
    Cca(data: Matrix; options: CcaOptions) -> CcaState = cca::Cca;

    /// The scores of each row, in both views. Finishes the run first.
    fn transform(run, data: Matrix) -> CcaScores { run.run().transform(&data) }
}

algorithm! {
    /// Independent component analysis by FastICA: whitens, then rotates.
    Ica(data: Matrix; options: IcaOptions) -> IcaState = ica::Ica;

    /// The independent components of each row. Finishes the run first.
    fn transform(run, data: Matrix) -> Table { run.run().transform(&data) }

    /// The rows that these components mix into. Finishes the run first.
    fn reconstruct(run, scores: Matrix) -> Table { run.run().reconstruct(&scores) }
}

algorithm! {
    /// A line in each of two planes, turned in turn towards the largest correlation.
    TurningLines(data: Matrix; options: TurningOptions) -> TurningState = turning::Turning;
}

function! {
    /// The Euclidean distance between every two rows.
    distanceTable(data: Matrix) -> Table { distances::distances(&data) }
}

function! {
    /// The points centred, then turned or mirrored to match the target.
    alignPoints(data: Matrix, target: Matrix) -> Table { align::align(&data, &target) }
}

function! {
    /// The correlation of each column of `a` with each column of `b`.
    crossCorrelations(a: Matrix, b: Matrix) -> Table { align::correlations(&a, &b) }
}

function! {
    /// Two long clouds that are related only across their width.
    twoViews(; options: TwoViewsOptions) -> Table { turning::two_views(&options) }
}

function! {
    /// Two seconds of each of these synthetic sounds.
    synthesizeSounds(; options: SoundOptions) -> Sounds { sounds::synthesize(&options) }
}

function! {
    /// The matrix applied to each row.
    mixSignals(data: Matrix, matrix: Matrix) -> Table { sounds::mix(&data, &matrix) }
}

function! {
    /// How far from Gaussian whitened 2D data is along each angle.
    gaussianLandscape(data: Matrix, degrees: Vector) -> Landscape {
        sounds::landscape(&data, &degrees)
    }
}
