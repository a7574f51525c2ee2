//! Fisher's linear discriminants: the directions w_j with S_B w_j = λ_j S_W w_j, largest λ_j first.

use super::project;
use super::scatter::Scatter;
use crate::ensure;
use crate::error::Result;
use crate::numeric::eigen::fix_sign;
use crate::numeric::matrix::check_size;
use crate::numeric::moments::{column_means, column_variances, scales, weighted_scatter};
use crate::numeric::svd::svd;
use crate::numeric::{Indices, Matrix, Vector};
use crate::options::check_at_least;
use crate::reduce::pca::{PcaPhase, ProjectionOptions};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_CLASSES: usize = 256;
/// The least variance within the classes, in units of each column's whole variance.
pub(super) const FLOOR: f64 = 1e-9;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LdaOptions {
    /// Each row's class, as a whole number.
    #[tsify(type = "readonly number[] | Int32Array")]
    pub labels: Vec<usize>,
    /// k, at most min(K − 1, d), which is the default.
    #[serde(default)]
    pub components: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LdaState {
    pub phase: PcaPhase,
    /// μ, the mean of all the rows.
    pub mean: Vector,
    /// μ_k, one a row, by rising label.
    pub class_means: Matrix,
    /// S_W, the covariance of the points about their own classes' means.
    pub within: Matrix,
    /// S_B, the covariance of the class means, each weighted by its class's size.
    pub between: Matrix,
    /// The directions w_j found so far, one a row, scaled so that w_jᵀ S_W w_j = 1.
    pub components: Option<Matrix>,
    /// λ_j, which is Fisher's criterion along w_j.
    pub eigenvalues: Option<Vector>,
    /// λ_j over the sum of them all.
    pub ratios: Option<Vector>,
}

/// The rows, sorted into the classes that occur.
pub(super) struct Classes {
    /// The labels that occur, in rising order.
    pub labels: Indices,
    /// Each row's place in `labels`.
    pub of_row: Vec<usize>,
    pub members: Vec<Vec<usize>>,
}

impl Classes {
    pub fn new(given: &[usize], n: usize) -> Result<Self> {
        let count = given.len();
        ensure!(count == n, ShapeMismatch, "the data has {n} rows, but there are {count} labels");
        let mut labels = Indices::default();
        for label in given {
            if let Err(place) = labels.binary_search(label) {
                labels.insert(place, *label);
                let fits = labels.len() <= MOST_CLASSES;
                ensure!(fits, TooLarge, "the labels name more than {MOST_CLASSES} classes");
            }
        }
        let of_row: Vec<_> = given.iter().map(|a| labels.partition_point(|b| b < a)).collect();
        let mut members = vec![Vec::new(); labels.len()];
        of_row.iter().enumerate().for_each(|(i, &k)| members[k].push(i));
        Ok(Classes { labels, of_row, members })
    }

    /// n_k / n
    pub fn weight(&self, k: usize) -> f64 {
        self.members[k].len() as f64 / self.of_row.len() as f64
    }

    pub fn means(&self, data: &Matrix) -> Matrix {
        let means = self.members.iter().flat_map(|rows| column_means(&data.select_rows(rows)).0);
        Matrix::new(means.collect(), data.ncols())
    }
}

pub struct Lda {
    data: Matrix,
    classes: Classes,
    k: usize,
    /// μ, each column's deviation and the class means, once begun.
    moments: Option<(Vector, Vector, Matrix)>,
    /// S_W of the standardised columns, so that the floor does not depend on their units.
    within: Scatter,
    solution: Option<(Matrix, Vector)>,
}

impl Lda {
    pub fn new(data: Matrix, LdaOptions { labels, components }: LdaOptions) -> Result<Self> {
        let (classes, d) = (Classes::new(&labels, data.nrows())?, data.ncols());
        let count = classes.labels.len();
        ensure!(count > 1, BadData, "LDA needs at least 2 classes, but every row has one label");
        let most = d.min(count - 1);
        let k = components.unwrap_or(most);
        check_at_least("components", k, 1)?;
        ensure!(
            k <= most,
            BadOption,
            "components is {k}, but {count} classes in {d} columns give at most {most}"
        );
        check_size("the scatter matrices and their copies", 16 * d, d)?;
        Ok(Lda { data, classes, k, moments: None, within: Scatter::default(), solution: None })
    }

    /// Whitens the classes, and does PCA on their means. Returns every w_j and λ_j.
    fn solve(&self, state: &LdaState, scale: &[f64]) -> (Matrix, Vector) {
        let (eigen, d) = (self.within.found().1, scale.len());
        let whitening = Matrix::from_fn(d, d, |a, j| {
            eigen.vectors[(a, j)] / eigen.values[a].max(FLOOR).sqrt() / scale[j]
        });
        let offsets = Matrix::from_fn(state.class_means.nrows(), d, |k, j| {
            self.classes.weight(k).sqrt() * (state.class_means[(k, j)] - state.mean[j])
        });
        let found = svd(&offsets.times_transposed(&whitening));
        let mut directions = found.vt.0.times(&whitening);
        directions.rows_mut().for_each(fix_sign);
        (directions, found.singular_values.iter().map(|sigma| sigma * sigma).collect())
    }
}

impl Algorithm for Lda {
    type State = LdaState;

    fn start(&mut self) -> Step<LdaState> {
        while self.prepare() < 1.0 {}
        let Some((mean, scale, class_means)) = &self.moments else { unreachable!() };
        let ((within, eigen), d) = (self.within.found(), scale.len());
        let mut step = Step::start(LdaState {
            phase: PcaPhase::Start,
            mean: mean.clone(),
            class_means: class_means.clone(),
            within: Matrix::from_fn(d, d, |a, b| within[(a, b)] * scale[a] * scale[b]),
            between: weighted_scatter(class_means, mean, |k| self.classes.weight(k)),
            components: None,
            eigenvalues: None,
            ratios: None,
        });
        let flat = eigen.values.iter().filter(|&&value| value < FLOOR).count();
        if flat > 0 {
            let message =
                format!("directions with no spread within any class were floored: {flat}");
            step.notices.push(Notice { code: "singular-scatter", message });
        }
        if self.solution.is_none() {
            self.solution = Some(self.solve(&step, scale));
        }
        step
    }

    fn next(&mut self, step: &mut Step<LdaState>) {
        let Some((directions, eigenvalues)) = &self.solution else { unreachable!() };
        let (j, total) = (step.index - 1, eigenvalues.iter().sum::<f64>());
        let w = directions.row(j);
        step.components.get_or_insert_with(|| Matrix::zeros(0, w.len())).push_row(w);
        step.eigenvalues.get_or_insert_default().push(eigenvalues[j]);
        step.ratios.get_or_insert_default().push(eigenvalues[j] / total.max(f64::MIN_POSITIVE));
        step.phase = PcaPhase::Component;
        step.stop = (step.index == self.k).then_some(Stop::Converged);
    }

    fn state_size(&self) -> usize {
        2 * (self.data.ncols() + self.classes.labels.len()) * self.data.ncols()
    }

    fn prepare(&mut self) -> f64 {
        let (data, classes) = (&self.data, &self.classes);
        let (_, scale, means) = self.moments.get_or_insert_with(|| {
            let mean = column_means(data);
            let scale = scales(&column_variances(data, &mean, 0));
            (mean, scale, classes.means(data))
        });
        let offset = |i, j| (data[(i, j)] - means[(classes.of_row[i], j)]) / scale[j];
        self.within.advance(data.nrows(), data.ncols(), offset)
    }
}

impl LdaState {
    /// The scores z = W (x − μ), n×k.
    pub fn transform(&self, data: &Matrix, options: &ProjectionOptions) -> Result<Matrix> {
        project(data, &self.mean, self.components.as_ref().unwrap_or(&Matrix::zeros(0, 1)), options)
    }
}
