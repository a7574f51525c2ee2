//! The stepping contract: an algorithm is an iterator whose state is a value.

use serde::Serialize;
use std::ops::{Deref, DerefMut};
use tsify::Tsify;

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Converged,
    MaxIter,
    Diverged,
}

/// A guard that acted on this state, so that its numbers are not quite the textbook's.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Notice {
    pub code: &'static str,
    pub message: String,
}

/// An algorithm's own state, with what every state carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Step<State> {
    pub index: usize,
    pub stop: Option<Stop>,
    /// Carried over to the next step until the algorithm replaces them.
    pub notices: Vec<Notice>,
    pub state: State,
}

impl<State> Step<State> {
    pub fn start(state: State) -> Self {
        Step { index: 0, stop: None, notices: Vec::new(), state }
    }
}

impl<State> Deref for Step<State> {
    type Target = State;
    fn deref(&self) -> &State {
        &self.state
    }
}

impl<State> DerefMut for Step<State> {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

/// Each step must be a pure function of the one before, because going back is a replay.
/// `&mut self` is for caches alone.
pub trait Algorithm {
    type State: Clone;

    fn start(&mut self) -> Step<Self::State>;

    /// Turns a step into the next one. Its `index` has been raised already.
    fn next(&mut self, step: &mut Step<Self::State>);

    /// For a caller that wants only the end: may jump to a later step, short of the last, and leave
    /// stale whatever `next` will overwrite. The end must be the same to the bit.
    fn skip_ahead(&mut self, _step: &mut Step<Self::State>) {}

    /// About how many numbers a state holds, which decides how many checkpoints fit.
    fn state_size(&self) -> usize;

    /// Does a few milliseconds of the heavy work that the coming steps depend on, and returns the
    /// share done. `next` must finish whatever is left.
    fn prepare(&mut self) -> f64 {
        1.0
    }
}

/// Owns the loop and the history of one algorithm.
pub struct Run<A: Algorithm> {
    algorithm: A,
    /// Empty until first needed, so that making a run costs nothing.
    current: Option<Step<A::State>>,
    history: History<A::State>,
}

impl<A: Algorithm> Run<A> {
    pub fn new(algorithm: A) -> Self {
        let history = History::new(algorithm.state_size());
        Run { algorithm, current: None, history }
    }

    pub fn state(&mut self) -> &Step<A::State> {
        self.current.get_or_insert_with(|| self.algorithm.start())
    }

    /// The next state, or `None` once stopped.
    pub fn step(&mut self) -> Option<&Step<A::State>> {
        let next = self.state().index + 1;
        self.state().stop.is_none().then(|| self.seek(next))
    }

    /// Goes to step `target`, or to the last step if the run ends before it.
    pub fn seek(&mut self, target: usize) -> &Step<A::State> {
        let now = self.state().index;
        let checkpoint = self.history.latest_up_to(target);
        if target < now || checkpoint.is_some_and(|saved| saved.index > now) {
            self.current = checkpoint.cloned();
        }
        let step = self.current.get_or_insert_with(|| self.algorithm.start());
        while step.index < target && step.stop.is_none() {
            self.history.offer(step);
            step.index += 1;
            self.algorithm.next(step);
        }
        step
    }

    /// Runs to the end. Saves no checkpoints: most callers never go back.
    pub fn run(&mut self) -> &Step<A::State> {
        self.finish().1
    }

    /// Runs to the end, for methods that need the finished fit.
    pub fn finish(&mut self) -> (&A, &Step<A::State>) {
        let step = self.current.get_or_insert_with(|| self.algorithm.start());
        if step.stop.is_none() {
            self.algorithm.skip_ahead(step);
        }
        while step.stop.is_none() {
            step.index += 1;
            self.algorithm.next(step);
        }
        (&self.algorithm, step)
    }

    /// See [`Algorithm::prepare`].
    pub fn prepare(&mut self) -> f64 {
        self.algorithm.prepare()
    }

    /// Every state from the current one to the last.
    pub fn states(&mut self) -> impl Iterator<Item = Step<A::State>> {
        let first = self.state().clone();
        std::iter::once(first).chain(std::iter::from_fn(|| self.step().cloned()))
    }
}

/// Evenly spaced checkpoints. When they no longer fit, every other one goes.
struct History<State> {
    checkpoints: Vec<Step<State>>,
    spacing: usize,
    capacity: usize,
}

impl<State: Clone> History<State> {
    /// 64 MB of f64.
    const MOST_NUMBERS: usize = 8 << 20;

    fn new(state_size: usize) -> Self {
        let capacity = (Self::MOST_NUMBERS / state_size.max(1)).clamp(1, 64);
        History { checkpoints: Vec::new(), spacing: 1, capacity }
    }

    fn offer(&mut self, step: &Step<State>) {
        let is_new = self.checkpoints.last().is_none_or(|last| last.index < step.index);
        if !is_new || !step.index.is_multiple_of(self.spacing) {
            return;
        }
        self.checkpoints.push(step.clone());
        if self.checkpoints.len() > self.capacity {
            self.spacing *= 2;
            self.checkpoints.retain(|saved| saved.index.is_multiple_of(self.spacing));
        }
    }

    fn latest_up_to(&self, index: usize) -> Option<&Step<State>> {
        self.checkpoints.iter().rev().find(|saved| saved.index <= index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sums 1, 2, 3, … and counts how often it is asked to.
    struct Triangle {
        calls: usize,
        state_size: usize,
    }

    impl Algorithm for Triangle {
        type State = usize;
        fn start(&mut self) -> Step<usize> {
            Step::start(0)
        }
        fn next(&mut self, step: &mut Step<usize>) {
            self.calls += 1;
            step.state += step.index;
            step.stop = (step.index == 10_000).then_some(Stop::MaxIter);
        }
        fn state_size(&self) -> usize {
            self.state_size
        }
    }

    #[test]
    fn history_is_bounded_and_going_back_replays_little() {
        let mut run = Run::new(Triangle { calls: 0, state_size: 1 });
        assert_eq!(run.seek(usize::MAX).index, 10_000);
        assert!(run.history.checkpoints.len() <= 64);
        assert_eq!(run.seek(9_000).state, 9_000 * 9_001 / 2);
        assert!(run.algorithm.calls < 10_000 + 10_000 / 32);
    }

    #[test]
    fn a_huge_state_keeps_one_checkpoint_and_still_goes_back() {
        let mut run = Run::new(Triangle { calls: 0, state_size: usize::MAX });
        run.seek(500);
        assert_eq!(run.history.checkpoints.len(), 1);
        assert_eq!(run.seek(4).state, 10);
    }

    #[test]
    fn goes_back_after_a_run_that_saved_nothing() {
        let mut run = Run::new(Triangle { calls: 0, state_size: 1 });
        run.run();
        assert!(run.step().is_none());
        assert_eq!(run.seek(3).state, 6);
    }
}
