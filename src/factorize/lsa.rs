//! Latent semantic analysis: the truncated SVD X ≈ UΣVᵀ of a table of documents by terms. Nothing
//! is centred, and a zero is a count like any other.

use super::check_no_negatives;
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::fix_sign;
use crate::numeric::matrix::check_size;
use crate::numeric::simd::dot;
use crate::numeric::svd::normalize;
use crate::numeric::{Matrix, Vector};
use crate::options::check_at_least;
use crate::reduce::covariance::Centering;
use crate::reduce::directions::Directions;
use crate::reduce::pca::ProjectionOptions;
use crate::reduce::samples::Samples;
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A projection shorter than this share of its vector is rounding error, and has no direction.
const NEGLIGIBLE: f64 = 1e-7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Weighting {
    #[default]
    Counts,
    TfIdf,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct LsaOptions {
    /// The rank k, at most and by default min(n, d).
    pub components: Option<usize>,
    pub weighting: Weighting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LsaPhase {
    Start,
    Component,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LsaState {
    pub phase: LsaPhase,
    /// What each term's count is multiplied by.
    pub term_weights: Vector,
    /// ‖X‖² of the weighted table.
    pub sum_of_squares: f64,
    /// Vᵀ: the directions found so far, one a row.
    pub components: Option<Matrix>,
    pub singular_values: Option<Vector>,
    /// ‖X − X_k‖², the sum of the σ_j² still left out.
    pub error: f64,
}

pub struct Lsa {
    /// X, weighted.
    table: Samples,
    term_weights: Vector,
    weighting: Weighting,
    k: usize,
    directions: Option<Directions>,
}

impl Lsa {
    pub fn new(counts: Matrix, options: LsaOptions) -> Result<Self> {
        check_no_negatives("data", &counts, WHY)?;
        let (n, d) = (counts.nrows(), counts.ncols());
        let (side, weighting) = (n.min(d), options.weighting);
        let k = options.components.unwrap_or(side);
        check_at_least("components", k, 1)?;
        ensure!(k <= side, BadOption, "components is {k}, but a {n} × {d} table has only {side}");
        check_size("the eigenproblem", 3 * side, side)?;
        check_size("the table, the components and their copies", 2 * n + 4 * k, d)?;

        // idf_j = 1 + ln((1 + n) / (1 + n_j)), where n_j documents hold term j.
        let weight = |j| match weighting {
            Weighting::Counts => 1.0,
            Weighting::TfIdf => {
                let holding = counts.column(j).filter(|&count| count > 0.0).count();
                1.0 + libm::log((1 + n) as f64 / (1 + holding) as f64)
            }
        };
        let term_weights: Vector = (0..d).map(weight).collect();
        let table = weighted(counts, &term_weights, weighting).into();
        Ok(Lsa { table, term_weights, weighting, k, directions: None })
    }

    fn table(&self) -> &Matrix {
        let Samples::Floats(table) = &self.table else { unreachable!() };
        table
    }

    /// The rows of Vᵀ are the eigenvectors of XᵀX, which is PCA's problem without the centring.
    fn directions(&mut self) -> (&mut Directions, &Samples) {
        let Lsa { table, k, directions, .. } = self;
        let begin = || Directions::new(table, Centering::about_origin(table), *k);
        (directions.get_or_insert_with(begin), table)
    }

    fn checked(&self, name: &str, counts: Matrix) -> Result<Matrix> {
        counts.check_cols(name, self.term_weights.len())?;
        check_no_negatives(name, &counts, WHY)?;
        Ok(weighted(counts, &self.term_weights, self.weighting))
    }

    /// z = Vᵀx for each row of counts, n×k. For the fitted documents that is UΣ.
    pub fn transform(
        &self,
        fit: &LsaState,
        data: Matrix,
        options: &ProjectionOptions,
    ) -> Result<Matrix> {
        let vt = fit.leading(options)?;
        check_at_least("components", vt.nrows(), 1)?;
        Ok(self.checked("data", data)?.times_transposed(&vt))
    }

    /// The cosine of each query with each document at rank k. At rank 0 nothing is projected, and
    /// it is the cosine of the weighted counts: plain matching of terms.
    pub fn similarities(
        &self,
        fit: &LsaState,
        queries: Matrix,
        options: &ProjectionOptions,
    ) -> Result<Matrix> {
        let (vt, queries) = (fit.leading(options)?, self.checked("queries", queries)?);
        check_size("the similarities", queries.nrows(), self.table.nrows())?;
        let unit_rows = |mut rows: Matrix| {
            rows.rows_mut().for_each(|row| _ = normalize(row));
            if vt.nrows() == 0 {
                return rows;
            }
            let mut scores = rows.times_transposed(&vt);
            for z in scores.rows_mut() {
                if normalize(z) < NEGLIGIBLE {
                    z.fill(0.0);
                }
            }
            scores
        };
        let mut cosines = unit_rows(queries).times_transposed(&unit_rows(self.table().clone()));
        cosines.values_mut().iter_mut().for_each(|cosine| *cosine = cosine.clamp(-1.0, 1.0));
        Ok(cosines)
    }
}

const WHY: &str = "a count cannot be negative";

impl Algorithm for Lsa {
    type State = LsaState;

    fn start(&mut self) -> Step<LsaState> {
        let sum_of_squares = dot(self.table().values(), self.table().values());
        let mut step = Step::start(LsaState {
            phase: LsaPhase::Start,
            term_weights: self.term_weights.clone(),
            sum_of_squares,
            components: None,
            singular_values: None,
            error: sum_of_squares,
        });
        let empty = self.table().rows().filter(|row| row.iter().all(|&x| x == 0.0)).count();
        if empty > 0 {
            let message = format!("documents with no terms are similar to nothing: {empty}");
            step.notices.push(Notice { code: "empty-document", message });
        }
        step
    }

    fn next(&mut self, step: &mut Step<LsaState>) {
        let j = step.index - 1;
        let (directions, table) = self.directions();
        while directions.eigenvalues.len() <= j {
            directions.advance(table);
        }
        let mut v = directions.basis.rows.row(j).to_vec();
        fix_sign(&mut v);
        // σ = ‖Xv‖, which keeps digits that the root of a small eigenvalue has lost.
        let sigma = normalize(&mut self.table().rows().map(|x| dot(x, &v)).collect::<Vec<_>>());

        step.components.get_or_insert_with(|| Matrix::zeros(0, v.len())).push_row(&v);
        step.singular_values.get_or_insert_default().push(sigma);
        step.error = (step.error - sigma * sigma).max(0.0);
        step.phase = LsaPhase::Component;
        step.stop = (step.index == self.k).then_some(Stop::Converged);
    }

    fn state_size(&self) -> usize {
        (self.k + 1) * self.term_weights.len()
    }

    fn prepare(&mut self) -> f64 {
        let (directions, table) = self.directions();
        directions.advance(table)
    }
}

impl LsaState {
    /// x̂ = Vz: the weighted counts that these scores stand for.
    pub fn reconstruct(&self, scores: &Matrix) -> Result<Matrix> {
        let vt = self.leading(&ProjectionOptions { components: Some(scores.ncols()) })?;
        check_size("the reconstruction", scores.nrows(), vt.ncols())?;
        Ok(scores.times(&vt))
    }

    /// The first rows of Vᵀ.
    fn leading(&self, options: &ProjectionOptions) -> Result<Matrix> {
        let d = self.term_weights.len();
        let all = self.components.as_ref().map_or(&[][..], Matrix::values);
        let k = options.count(all.len() / d)?;
        Ok(Matrix::new(all[..k * d].to_vec(), d))
    }
}

/// With tf-idf, each document is also scaled to unit length.
fn weighted(mut counts: Matrix, weights: &[f64], weighting: Weighting) -> Matrix {
    if weighting == Weighting::TfIdf {
        for row in counts.rows_mut() {
            row.iter_mut().zip(weights).for_each(|(count, weight)| *count *= weight);
            normalize(row);
        }
    }
    counts
}
