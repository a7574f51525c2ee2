//! Canonical correlation analysis: weights a and b that make aᵀx and bᵀy correlate most.
//!
//! Once each view is whitened, the pairs are the singular vectors of the cross-covariance, and
//! the correlations are its singular values.

use super::{cross_covariance, finite_scores};
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::fix_sign;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::column_means;
use crate::numeric::svd::{Svd, check_room, svd};
use crate::numeric::vector::negate;
use crate::numeric::{Matrix, Table, Vector};
use crate::options::check_at_least;
use crate::reduce::whiten::whiten_checked;
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct CcaOptions {
    /// p: the first p columns are the view x, and the other q are the view y.
    pub split: usize,
    /// k, the number of pairs. By default min(p, q).
    #[serde(default)]
    pub components: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CcaPhase {
    Start,
    Pair,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CcaState {
    pub phase: CcaPhase,
    /// The mean of each of the p + q columns.
    pub mean: Vector,
    /// The a_j found so far, one a row. Each gives a score of variance 1.
    pub x_weights: Option<Matrix>,
    /// The b_j, likewise.
    pub y_weights: Option<Matrix>,
    /// ρ_j, largest first.
    pub correlations: Option<Vector>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CcaScores {
    /// a_jᵀ(x − μ_x), n×k.
    pub x: Table,
    /// b_jᵀ(y − μ_y), n×k.
    pub y: Table,
}

/// One view, whitened, without its flat directions. `None` if it has no others.
pub(super) fn whiten_view(data: &Matrix, columns: Range<usize>) -> Option<(Matrix, Matrix)> {
    let view = select_columns(data, columns);
    let white = whiten_checked(&view, view.nrows().min(view.ncols()), 0);
    let (scores, matrix) = (white.data.0.transposed(), white.matrix.0);
    let varies = |j: &usize| matrix.row(*j).iter().any(|&w| w != 0.0);
    let kept: Vec<usize> = (0..matrix.nrows()).filter(varies).collect();
    (!kept.is_empty()).then(|| (scores.select_rows(&kept).transposed(), matrix.select_rows(&kept)))
}

pub(super) fn select_columns(data: &Matrix, columns: Range<usize>) -> Matrix {
    Matrix::from_fn(data.nrows(), columns.len(), |i, j| data[(i, columns.start + j)])
}

/// All k pairs. Those beyond the smaller view's rank are zeros.
struct Pairs {
    a: Matrix,
    b: Matrix,
    correlations: Vec<f64>,
    /// How many directions the two views vary along, together.
    ranks: usize,
}

impl Pairs {
    fn new(data: &Matrix, p: usize, k: usize) -> Self {
        let d = data.ncols();
        let views = (whiten_view(data, 0..p), whiten_view(data, p..d));
        let rank = |view: &Option<(Matrix, Matrix)>| view.as_ref().map_or(0, |(z, _)| z.ncols());
        let (a, b, ranks) =
            (Matrix::zeros(k, p), Matrix::zeros(k, d - p), rank(&views.0) + rank(&views.1));
        let mut pairs = Pairs { a, b, correlations: vec![0.0; k], ranks };
        let (Some((x, whiten_x)), Some((y, whiten_y))) = views else { return pairs };

        let Svd { u, singular_values, vt } = svd(&cross_covariance(&x, &y));
        let (a, b) = (u.0.transposed_times(&whiten_x), vt.0.times(&whiten_y));
        for (j, rho) in singular_values.iter().take(k).enumerate() {
            pairs.correlations[j] = rho.min(1.0);
            pairs.a.row_mut(j).copy_from_slice(a.row(j));
            pairs.b.row_mut(j).copy_from_slice(b.row(j));
            fix_sign(pairs.a.row_mut(j));
            if pairs.a.row(j) != a.row(j) {
                negate(pairs.b.row_mut(j));
            }
        }
        pairs
    }
}

pub struct Cca {
    data: Matrix,
    p: usize,
    k: usize,
    pairs: Option<Pairs>,
}

impl Cca {
    pub fn new(data: Matrix, options: CcaOptions) -> Result<Self> {
        let (n, d, p) = (data.nrows(), data.ncols(), options.split);
        ensure!(
            p >= 1 && p < d,
            BadOption,
            "split must leave a column in each view, but is {p} and the data has {d} columns"
        );
        ensure!(n >= 2, TooFewPoints, "a correlation needs 2 rows, but there is 1");
        let most = p.min(d - p);
        let k = options.components.unwrap_or(most);
        check_at_least("components", k, 1)?;
        ensure!(k <= most, BadOption, "components is {k}, but one view has only {most} columns");
        check_room(&data)?;
        check_size("the weights and their copies", 4 * k, d)?;
        Ok(Cca { data, p, k, pairs: None })
    }

    fn pairs(&mut self) -> &Pairs {
        self.pairs.get_or_insert_with(|| Pairs::new(&self.data, self.p, self.k))
    }
}

impl Algorithm for Cca {
    type State = CcaState;

    fn start(&mut self) -> Step<CcaState> {
        let (n, d, ranks) = (self.data.nrows(), self.data.ncols(), self.pairs().ranks);
        let mut step = Step::start(CcaState {
            phase: CcaPhase::Start,
            mean: column_means(&self.data),
            x_weights: None,
            y_weights: None,
            correlations: None,
        });
        if ranks < d {
            let message = format!("directions with no variance are left out: {}", d - ranks);
            step.notices.push(Notice { code: "flat-direction", message });
        }
        // Centred columns live in n − 1 dimensions, so the two views' spans must then meet.
        if ranks >= n {
            let message = format!(
                "with {n} rows and {ranks} independent columns, any data has a correlation of 1"
            );
            step.notices.push(Notice { code: "few-rows", message });
        }
        step
    }

    fn next(&mut self, step: &mut Step<CcaState>) {
        let found: Vec<usize> = (0..step.index).collect();
        step.stop = (step.index == self.k).then_some(Stop::Converged);
        let Pairs { a, b, correlations, .. } = self.pairs();
        step.x_weights = Some(a.select_rows(&found));
        step.y_weights = Some(b.select_rows(&found));
        step.correlations = Some(correlations[..found.len()].to_vec().into());
        step.phase = CcaPhase::Pair;
    }

    fn state_size(&self) -> usize {
        (self.k + 1) * self.data.ncols()
    }
}

impl CcaState {
    /// Both views' scores, for rows with all p + q columns.
    pub fn transform(&self, data: &Matrix) -> Result<CcaScores> {
        let (Some(a), Some(b)) = (&self.x_weights, &self.y_weights) else {
            return Err(crate::error!(BadArgument, "no pair has been found yet"));
        };
        let (p, d) = (a.ncols(), self.mean.len());
        data.check_cols("data", d)?;
        let offsets = data.offsets_from(&self.mean);
        let x = finite_scores(select_columns(&offsets, 0..p).times_transposed(a))?;
        let y = finite_scores(select_columns(&offsets, p..d).times_transposed(b))?;
        Ok(CcaScores { x: x.into(), y: y.into() })
    }
}
