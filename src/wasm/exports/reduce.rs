use crate::numeric::svd::{self, Svd};
use crate::numeric::{Matrix, Table, Vector};
use crate::reduce::figures::{
    self, Decorrelation, FlatViews, LineOptions, LineProjection, Remainder, Sheet,
};
use crate::reduce::pca::{self, PcaOptions, PcaState, ProjectionOptions};
use crate::reduce::power_iteration::{self, PowerIterationOptions, PowerIterationState};
use crate::reduce::samples::Samples;
use crate::reduce::whiten::{self, WhitenOptions, Whitened};

algorithm! {
    /// Principal component analysis, one component a step.
    Pca(data: Samples; options: PcaOptions) -> PcaState = pca::Pca;

    /// The scores of each row. Finishes the run first.
    fn transform(run, data: Samples; options: ProjectionOptions) -> Table {
        run.run().transform(&data, &options)
    }

    /// The rows that these scores stand for, in the data's own units. Finishes the run first.
    fn reconstruct(run, scores: Matrix; options: ProjectionOptions) -> Table {
        run.run().reconstruct(&scores, &options)
    }
}

function! {
    /// The thin singular value decomposition of the data as given, without centring.
    svd(data: Matrix) -> Svd { svd::check_room(&data).map(|()| svd::svd(&data)) }
}

algorithm! {
    /// PCA by power iteration and deflation, one multiplication a step.
    PowerIteration(data: Matrix; options: PowerIterationOptions) -> PowerIterationState
        = power_iteration::PowerIteration;
}

function! {
    /// Centres, turns and stretches the data so that its covariance is the identity.
    whiten(data: Matrix; options: WhitenOptions) -> Whitened { whiten::whiten(&data, &options) }
}

function! {
    /// Drops 2D points onto a line through their mean, or through the origin.
    projectOnLine(data: Matrix, direction: Vector; options: LineOptions) -> LineProjection {
        figures::project_on_line(&data, &direction, &options)
    }
}

function! {
    /// The centred cloud with the first `count` of these directions taken out.
    withoutDirections(data: Matrix, directions: Matrix, count: usize) -> Remainder {
        figures::remainder(&data, &directions, count)
    }
}

function! {
    /// Seeded points on a rolled-up sheet in 3D.
    rolledSheet(count: usize, seed: usize) -> Sheet { figures::rolled_sheet(count, seed as u32) }
}

function! {
    /// Both SVDs of a 2D cloud, with its scores and its whitened form.
    decorrelate(data: Matrix) -> Decorrelation { figures::decorrelate(&data) }
}

function! {
    /// The 2D unit vector at each angle, in degrees, laid end to end.
    unitVectors(degrees: Vector) -> Vector {
        Ok(degrees.iter().flat_map(|&angle| figures::unit_vector(angle)).collect::<Vector>())
    }
}

function! {
    /// The data along its two widest features, and along its first two components.
    flatViews(data: Matrix) -> FlatViews { figures::flat_views(&data) }
}
