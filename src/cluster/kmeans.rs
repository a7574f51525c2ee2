//! k-means by Lloyd's two moves. Neither can raise the distortion J = Σ_i ‖x_i − μ_{c_i}‖².

use super::seeding::{Seeding, check_cluster_count, check_distinct_points};
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::means::{WholeSums, move_to_means};
use crate::numeric::nearest::nearest_centers;
use crate::numeric::reassign::{Assignment, reassigner};
use crate::numeric::simd::{squared_distance, with_width};
use crate::numeric::{Indices, Matrix};
use crate::options::{Init, check_at_least, default_max_iter};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct KMeansOptions {
    pub k: usize,
    /// A seeding method, or K rows.
    #[serde(default)]
    pub init: Init<Seeding, Vec<Vec<f64>>>,
    #[serde(default)]
    pub seed: u32,
    /// The most rounds, each an assignment and an update.
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

impl KMeansOptions {
    pub fn new(k: usize) -> Self {
        KMeansOptions { k, init: Init::default(), seed: 0, max_iter: default_max_iter() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum KMeansPhase {
    Start,
    Assign,
    Update,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct KMeansState {
    pub phase: KMeansPhase,
    /// μ_k, K×d.
    pub centers: Matrix,
    /// c_i for each of the n points.
    pub labels: Option<Indices>,
    /// n_k, the number of points in each cluster.
    pub counts: Option<Indices>,
    /// How many labels the latest assignment changed.
    pub changed: Option<usize>,
    /// J of these labels and these centres.
    pub distortion: Option<f64>,
}

pub struct KMeans {
    data: Matrix,
    k: usize,
    init: Init<Seeding, Matrix>,
    seed: u32,
    max_iter: usize,
}

impl KMeans {
    pub fn new(data: Matrix, options: KMeansOptions) -> Result<Self> {
        let KMeansOptions { k, init, seed, max_iter } = options;
        check_cluster_count(&data, k)?;
        check_at_least("maxIter", max_iter, 1)?;
        let init = match init {
            Init::Method(seeding) => {
                check_distinct_points(&data, k)?;
                Init::Method(seeding)
            }
            Init::Given(rows) => Init::Given(Matrix::shaped("init", &rows, k, data.ncols())?),
        };
        Ok(KMeans { data, k, init, seed, max_iter })
    }

    /// For callers that have made the checks of `new` already.
    pub(super) fn seeded(data: Matrix, k: usize, by: Seeding, seed: u32, max_iter: usize) -> Self {
        KMeans { data, k, init: Init::Method(by), seed, max_iter }
    }

    /// c_i = argmin_k ‖x_i − μ_k‖²
    fn assign(&self, step: &mut Step<KMeansState>) {
        let (labels, distortion) = nearest_centers(&self.data, &step.centers);
        let changed = match &step.labels {
            Some(old) => old.iter().zip(labels.iter()).filter(|(old, new)| old != new).count(),
            None => labels.len(),
        };
        let mut counts = vec![0; self.k];
        labels.iter().for_each(|&k| counts[k] += 1);

        step.stop = (changed == 0).then_some(Stop::Converged);
        step.notices = (0..self.k).filter(|&k| counts[k] == 0).map(empty_cluster).collect();
        step.phase = KMeansPhase::Assign;
        step.labels = Some(labels);
        step.counts = Some(counts.into());
        step.changed = Some(changed);
        step.distortion = Some(distortion);
    }

    /// μ_k = (1 / n_k) Σ_{i: c_i = k} x_i
    fn update(&self, step: &mut Step<KMeansState>) {
        let KMeansState { centers, labels: Some(labels), .. } = &mut step.state else { return };
        move_to_means(centers, &self.data, labels);

        step.distortion = Some(distortion(&self.data, centers, labels));
        step.stop = (step.index / 2 >= self.max_iter).then_some(Stop::MaxIter);
        step.phase = KMeansPhase::Update;
    }
}

impl Algorithm for KMeans {
    type State = KMeansState;

    fn start(&mut self) -> Step<KMeansState> {
        let centers = match &self.init {
            Init::Method(seeding) => seeding.centers(&self.data, self.k, self.seed),
            Init::Given(centers) => centers.clone(),
        };
        Step::start(KMeansState {
            phase: KMeansPhase::Start,
            centers,
            labels: None,
            counts: None,
            changed: None,
            distortion: None,
        })
    }

    fn next(&mut self, step: &mut Step<KMeansState>) {
        match step.phase {
            KMeansPhase::Start | KMeansPhase::Update => self.assign(step),
            KMeansPhase::Assign => self.update(step),
        }
    }

    /// The same rounds as `next` makes, up to the last one, without J and without needless searches.
    fn skip_ahead(&mut self, step: &mut Step<KMeansState>) {
        if step.phase != KMeansPhase::Start {
            return;
        }
        let KMeans { data, k, max_iter, .. } = &*self;
        let mut assignment = Assignment::new(data.nrows());
        let mut search = reassigner(data, &step.centers);
        let mut sums: Option<WholeSums> = None;
        for round in 1..*max_iter {
            assignment.moves.clear();
            search.reassign(&step.centers, &mut assignment);
            let Assignment { labels, moves } = &assignment;
            match &mut sums {
                _ if round == 1 => sums = WholeSums::new(data, labels, *k),
                _ if moves.is_empty() => break,
                Some(sums) => sums.follow(data, labels, moves),
                None => {}
            }
            match &sums {
                Some(sums) => sums.move_to_means(&mut step.centers, data, labels),
                None => move_to_means(&mut step.centers, data, labels),
            }
            step.index = 2 * round;
        }
        step.phase = KMeansPhase::Update;
        step.labels = Some(assignment.labels.into());
    }

    fn state_size(&self) -> usize {
        self.data.nrows() + self.k * self.data.ncols()
    }
}

/// J = Σ_i ‖x_i − μ_{c_i}‖²
pub fn distortion(data: &Matrix, centers: &Matrix, labels: &[usize]) -> f64 {
    with_width!(data.ncols(), |d| {
        let mut sum = 0.0;
        for (x, &k) in data.values().chunks_exact(d).zip(labels) {
            sum += squared_distance(x, &centers.row(k)[..d]);
        }
        sum
    })
}

/// ‖x_i − μ_k‖² for every point and centre, n×K.
pub fn squared_distances(data: &Matrix, centers: &Matrix) -> Result<Matrix> {
    centers.check_cols("centers", data.ncols())?;
    check_size("the distances", data.nrows(), centers.nrows())?;
    let distance = |i, k| squared_distance(data.row(i), centers.row(k));
    Ok(Matrix::from_fn(data.nrows(), centers.nrows(), distance))
}

fn empty_cluster(k: usize) -> Notice {
    let message = format!("the cluster with label {k} has no points, so its centre stays put");
    Notice { code: "empty-cluster", message }
}
