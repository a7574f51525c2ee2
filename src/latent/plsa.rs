//! Probabilistic latent semantic analysis. Document i uses the word w with the probability
//! Σ_k φ_ik β_kw: it has its own weights φ_i over topics β_k that all the documents share.

use super::em::{EmPhase, Rounds, normalize_rows, notice_about, stochastic};
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::{cell_name, check_size};
use crate::numeric::{Matrix, Random};
use crate::options::{Init, check_at_least, default_max_iter, default_tol};
use crate::step::{Algorithm, Step};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PlsaSeeding {
    /// Equal weights, and random topics.
    #[default]
    Random,
    /// Equal weights and equal topics: a saddle that EM cannot leave.
    Uniform,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PlsaParameters {
    pub weights: Vec<Vec<f64>>,
    pub topics: Vec<Vec<f64>>,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlsaOptions {
    /// The number of topics.
    pub k: usize,
    #[serde(default)]
    pub init: Init<PlsaSeeding, PlsaParameters>,
    #[serde(default)]
    pub seed: u32,
    /// Stops once a round raises ℓ by less than this a word. 0 runs every round.
    #[serde(default = "default_tol")]
    pub tol: f64,
    #[serde(default = "default_max_iter")]
    pub max_iter: usize,
}

impl PlsaOptions {
    pub fn new(k: usize) -> Self {
        let (tol, max_iter) = (default_tol(), default_max_iter());
        PlsaOptions { k, init: Init::default(), seed: 0, tol, max_iter }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlsaState {
    pub phase: EmPhase,
    /// φ_ik, n×K.
    pub weights: Matrix,
    /// β_kw, K×d.
    pub topics: Matrix,
    /// r_iwk of the latest E step: K shares for each count above 0, in row-major order.
    pub responsibilities: Option<Matrix>,
    /// Σ c_iw log p(w | i) of these parameters.
    pub log_likelihood: f64,
    /// exp(−ℓ / words): the model is as unsure as a fair die with this many faces.
    pub perplexity: f64,
    /// How much the latest M step raised ℓ.
    pub gain: Option<f64>,
}

/// A count above 0. The others add nothing to any sum.
struct Cell {
    document: usize,
    word: usize,
    count: f64,
}

pub struct Plsa {
    cells: Vec<Cell>,
    total: f64,
    weights: Matrix,
    topics: Matrix,
    rounds: Rounds,
}

impl Plsa {
    pub fn new(counts: Matrix, options: PlsaOptions) -> Result<Self> {
        let PlsaOptions { k, init, seed, tol, max_iter } = options;
        let (n, d) = (counts.nrows(), counts.ncols());
        check_at_least("k", k, 1)?;
        let used = counts.values().iter().enumerate().filter(|&(_, &count)| count != 0.0);
        let copies = k.saturating_mul(4);
        check_size("the working copies of the shares", used.clone().count() + n + d, copies)?;
        let mut cells = Vec::new();
        for (at, &count) in used {
            let place = || cell_name("data", at, d);
            ensure!(
                count > 0.0,
                BadValue,
                "{} is {count:?}, but a count must be 0 or more",
                place()
            );
            cells.push(Cell { document: at / d, word: at % d, count });
        }
        ensure!(!cells.is_empty(), BadData, "every count is 0, so there are no words to explain");
        let total = cells.iter().map(|cell| cell.count).sum();
        let (weights, topics) = match &init {
            Init::Method(how) => seeded(*how, seed, n, k, d),
            Init::Given(PlsaParameters { weights, topics }) => {
                (stochastic("weights", weights, n, k)?, stochastic("topics", topics, k, d)?)
            }
        };
        for cell in &cells {
            ensure!(
                cell.joint(&weights, &topics).sum::<f64>() > 0.0,
                BadOption,
                "init gives no chance to word {} in document {}, where it occurs",
                cell.word + 1,
                cell.document + 1
            );
        }
        Ok(Plsa { cells, total, weights, topics, rounds: Rounds::new(tol, max_iter, total)? })
    }

    /// r_iwk = φ_ik β_kw / Σ_j φ_ij β_jw
    fn e_step(&self, step: &mut Step<PlsaState>) {
        let mut shares = Vec::with_capacity(self.cells.len() * step.topics.nrows());
        for cell in &self.cells {
            let chance = cell.chance(&step.weights, &step.topics);
            shares.extend(cell.joint(&step.weights, &step.topics).map(|joint| joint / chance));
        }
        step.responsibilities = Some(Matrix::new(shares, step.topics.nrows()));
        step.phase = EmPhase::E;
    }

    /// φ_ik ∝ Σ_w c_iw r_iwk and β_kw ∝ Σ_i c_iw r_iwk
    fn m_step(&self, step: &mut Step<PlsaState>) {
        let Some(r) = step.responsibilities.take() else { return };
        let mut by_document = Matrix::zeros(step.weights.nrows(), r.ncols());
        let mut by_topic = Matrix::zeros(r.ncols(), step.topics.ncols());
        for (cell, shares) in self.cells.iter().zip(r.rows()) {
            for (k, share) in shares.iter().enumerate() {
                by_document[(cell.document, k)] += cell.count * share;
                by_topic[(k, cell.word)] += cell.count * share;
            }
        }
        let (mut weights, mut topics) = (step.weights.clone(), step.topics.clone());
        let documents = normalize_rows(&by_document, &mut weights);
        let unused = normalize_rows(&by_topic, &mut topics);
        let notices = [
            notice_about(
                "empty-document",
                "documents with no words keep their weights",
                &documents,
            ),
            notice_about(
                "empty-component",
                "topics that explain no word stay as they are",
                &unused,
            ),
        ];
        step.notices = notices.into_iter().flatten().collect();
        let new = self.state_of(weights, topics);
        let gain = Some(new.log_likelihood - step.log_likelihood);
        step.state = PlsaState { phase: EmPhase::M, responsibilities: Some(r), gain, ..new };
    }

    fn state_of(&self, weights: Matrix, topics: Matrix) -> PlsaState {
        let term = |cell: &Cell| cell.count * libm::log(cell.chance(&weights, &topics));
        let log_likelihood: f64 = self.cells.iter().map(term).sum();
        PlsaState {
            phase: EmPhase::Start,
            weights,
            topics,
            responsibilities: None,
            log_likelihood,
            perplexity: libm::exp(-log_likelihood / self.total),
            gain: None,
        }
    }
}

impl Cell {
    /// φ_ik β_kw for each k.
    fn joint(&self, weights: &Matrix, topics: &Matrix) -> impl Iterator<Item = f64> {
        weights
            .row(self.document)
            .iter()
            .zip(topics.column(self.word))
            .map(|(phi, beta)| phi * beta)
    }

    /// p(w | i), kept above 0 where a tiny count's share underflows.
    fn chance(&self, weights: &Matrix, topics: &Matrix) -> f64 {
        self.joint(weights, topics).sum::<f64>().max(f64::MIN_POSITIVE)
    }
}

fn seeded(how: PlsaSeeding, seed: u32, n: usize, k: usize, d: usize) -> (Matrix, Matrix) {
    let (mut random, mut topics) = (Random::new(seed), Matrix::zeros(k, d));
    let draw = |_, _| if how == PlsaSeeding::Random { 0.5 + random.uniform() } else { 1.0 };
    normalize_rows(&Matrix::from_fn(k, d, draw), &mut topics);
    (Matrix::from_fn(n, k, |_, _| 1.0 / k as f64), topics)
}

impl Algorithm for Plsa {
    type State = PlsaState;

    fn start(&mut self) -> Step<PlsaState> {
        Step::start(self.state_of(self.weights.clone(), self.topics.clone()))
    }

    fn next(&mut self, step: &mut Step<PlsaState>) {
        match step.phase {
            EmPhase::Start | EmPhase::M => self.e_step(step),
            EmPhase::E => self.m_step(step),
        }
        step.stop = self.rounds.stop(step.index, step.phase, step.gain);
    }

    fn state_size(&self) -> usize {
        self.topics.nrows() * (self.cells.len() + self.weights.nrows() + self.topics.ncols())
    }
}
