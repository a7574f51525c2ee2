//! Funk's method: fit x̂_uj = μ + b_u + c_j + p_uᵀq_j to the known ratings alone, by stochastic
//! gradient descent on Σ (x_uj − x̂_uj)² + α (b_u² + c_j² + ‖p_u‖² + ‖q_j‖²). It computes no SVD.

use super::ratings::{Catalog, Rating, RatingModel, read_ratings};
use crate::ensure;
use crate::error::Result;
use crate::numeric::matrix::check_size;
use crate::numeric::{Matrix, Random, Vector};
use crate::options::{Init, check_at_least, check_not_negative, default_max_iter};
use crate::step::{Algorithm, Notice, Step, Stop};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The standard deviation of a random start. Zero would stay zero: each factor's gradient is a
/// multiple of the other.
const SPREAD: f64 = 0.1;
/// An error this many times the size of the ratings and of the first error is on its way to infinity.
const RUNAWAY: f64 = 100.0;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct FunkSvdOptions {
    /// k, the number of factors.
    pub components: usize,
    /// η
    pub rate: f64,
    /// α
    pub penalty: f64,
    /// Whether the model has μ, b and c.
    pub biases: bool,
    /// Keeps every so-many-th row out of training, to measure `heldOutRmse`.
    pub hold_out_every: Option<usize>,
    /// Whether each epoch takes the ratings in a new order, or as given.
    pub shuffle: bool,
    /// How many there are. By default, as many as the data names.
    pub users: Option<usize>,
    pub items: Option<usize>,
    pub init: Init<FunkSvdStart, FunkSvdFactors>,
    pub seed: u32,
    /// The number of epochs.
    pub max_iter: usize,
}

impl Default for FunkSvdOptions {
    fn default() -> Self {
        FunkSvdOptions {
            components: 20,
            rate: 0.01,
            penalty: 0.08,
            biases: true,
            hold_out_every: None,
            shuffle: true,
            users: None,
            items: None,
            init: Init::default(),
            seed: 0,
            max_iter: default_max_iter(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FunkSvdStart {
    #[default]
    Random,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FunkSvdFactors {
    pub user_factors: Vec<Vec<f64>>,
    pub item_factors: Vec<Vec<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FunkSvdPhase {
    Start,
    Epoch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FunkSvdState {
    pub phase: FunkSvdPhase,
    pub model: RatingModel,
    /// On the ratings trained on.
    pub rmse: f64,
    pub held_out_rmse: Option<f64>,
}

pub struct FunkSvd {
    training: Vec<Rating>,
    held_out: Vec<Rating>,
    /// Users and items.
    counts: [usize; 2],
    given: Option<[Matrix; 2]>,
    options: FunkSvdOptions,
    /// The error beyond which the run has diverged. `start` sets it.
    ceiling: f64,
}

impl FunkSvd {
    pub fn new(data: Matrix, mut options: FunkSvdOptions) -> Result<Self> {
        let (ratings, k) = (read_ratings(&data)?, options.components);
        check_at_least("components", k, 1)?;
        check_at_least("maxIter", options.max_iter, 1)?;
        check_not_negative("rate", options.rate)?;
        check_not_negative("penalty", options.penalty)?;
        let every = options.hold_out_every.unwrap_or(usize::MAX);
        check_at_least("holdOutEvery", every, 2)?;

        let count = |name, given: Option<usize>, index: fn(&Rating) -> usize| {
            let named = ratings.iter().map(index).max().unwrap_or(0) + 1;
            check_at_least(name, given.unwrap_or(named), named).map(|()| given.unwrap_or(named))
        };
        let users = count("users", options.users, |x| x.user)?;
        let items = count("items", options.items, |x| x.item)?;
        let rows = users.saturating_add(items).saturating_mul(4);
        check_size("the factors and their copies", rows, k.saturating_add(1))?;
        let factor = |name, rows: &[Vec<f64>], height| -> Result<Matrix> {
            let factor = Matrix::shaped(name, rows, height, k)?;
            let fits = factor.values().iter().all(|x| x.abs() <= 1e70);
            ensure!(fits, BadValue, "{name} is too large: the errors of its products overflow");
            Ok(factor)
        };
        let given = match std::mem::take(&mut options.init) {
            Init::Method(FunkSvdStart::Random) => None,
            Init::Given(factors) => Some([
                factor("init.userFactors", &factors.user_factors, users)?,
                factor("init.itemFactors", &factors.item_factors, items)?,
            ]),
        };

        let (mut training, mut held_out) = (Vec::new(), Vec::new());
        for (row, rating) in (1usize..).zip(ratings) {
            if row.is_multiple_of(every) { held_out.push(rating) } else { training.push(rating) }
        }
        Ok(FunkSvd { training, held_out, counts: [users, items], given, options, ceiling: 0.0 })
    }

    /// One step down the gradient of one rating's term. Both factors move from their old values.
    fn descend(&self, model: &mut RatingModel, Rating { user, item, value }: Rating) {
        let FunkSvdOptions { rate, penalty, biases, .. } = self.options;
        let e = value - model.rating(user, item);
        if biases {
            model.user_biases[user] += rate * (e - penalty * model.user_biases[user]);
            model.item_biases[item] += rate * (e - penalty * model.item_biases[item]);
        }
        for (p, q) in
            model.user_factors.row_mut(user).iter_mut().zip(model.item_factors.row_mut(item))
        {
            (*p, *q) = (*p + rate * (e * *q - penalty * *p), *q + rate * (e * *p - penalty * *q));
        }
    }

    /// Depends on the seed and the epoch's number alone, so that going back can replay it.
    fn order(&self, epoch: usize) -> Vec<Rating> {
        let mut order = self.training.clone();
        if self.options.shuffle {
            let offset = (epoch as u32).wrapping_mul(0x9e37_79b9);
            Random::new(self.options.seed.wrapping_add(offset)).shuffle(&mut order);
        }
        order
    }

    fn measured(&self, phase: FunkSvdPhase, model: RatingModel) -> FunkSvdState {
        let (rmse, held_out_rmse) = (model.rmse(&self.training), model.rmse(&self.held_out));
        FunkSvdState { phase, model, rmse: rmse.unwrap_or(0.0), held_out_rmse }
    }

    /// Every item's rating by a new user, who has rated these rows of item and rating.
    pub fn recommend(&self, model: &RatingModel, ratings: &Matrix) -> Result<Vector> {
        let items =
            Catalog { mean: model.mean, biases: &model.item_biases, factors: &model.item_factors };
        items.fold_in(ratings, self.options.penalty, self.options.biases)
    }
}

impl Algorithm for FunkSvd {
    type State = FunkSvdState;

    fn start(&mut self) -> Step<FunkSvdState> {
        let mut rated = self.counts.map(|count| vec![false; count]);
        for x in &self.training {
            (rated[0][x.user], rated[1][x.item]) = (true, true);
        }
        // Nothing will ever move an unrated factor, so it must not start as noise.
        let mut random = Random::new(self.options.seed);
        let draw = |rated: &Vec<bool>| {
            let entry =
                |i: usize, _| Some(SPREAD * random.normal()).filter(|_| rated[i]).unwrap_or(0.0);
            Matrix::from_fn(rated.len(), self.options.components, entry)
        };
        let [user_factors, item_factors] =
            self.given.clone().unwrap_or_else(|| rated.each_ref().map(draw));
        let [user_biases, item_biases] = self.counts.map(|count| vec![0.0; count].into());
        let values = || self.training.iter().map(|x| x.value);
        let mean = values().sum::<f64>() / self.training.len() as f64;
        let mean = if self.options.biases { mean } else { 0.0 };

        let model = RatingModel { mean, user_biases, item_biases, user_factors, item_factors };
        let mut step = Step::start(self.measured(FunkSvdPhase::Start, model));
        self.ceiling = RUNAWAY * values().map(f64::abs).fold(step.rmse, f64::max);
        let [users, items] = rated.map(|rated| rated.iter().filter(|&&is_rated| !is_rated).count());
        if users + items > 0 {
            let message =
                format!("nothing is learnt without a rating: users {users}, items {items}");
            step.notices.push(Notice { code: "unrated", message });
        }
        step
    }

    fn next(&mut self, step: &mut Step<FunkSvdState>) {
        let mut model = step.model.clone();
        self.order(step.index).into_iter().for_each(|rating| self.descend(&mut model, rating));
        let next = self.measured(FunkSvdPhase::Epoch, model);
        if next.rmse.is_finite()
            && next.rmse <= self.ceiling
            && next.held_out_rmse.is_none_or(f64::is_finite)
        {
            step.state = next;
            step.stop = (step.index >= self.options.max_iter).then_some(Stop::MaxIter);
        } else {
            let rate = self.options.rate;
            let message = format!("the error ran away in this epoch: try a rate below {rate:?}");
            step.notices.push(Notice { code: "rate-too-large", message });
            step.stop = Some(Stop::Diverged);
        }
    }

    fn state_size(&self) -> usize {
        (self.counts[0] + self.counts[1]) * (self.options.components + 1)
    }
}
