//! Elkan's bounds. A centre that moves by s comes at most s nearer to a point, or goes s farther.
//! So a point need not be measured against a centre that cannot have overtaken its own.

use super::{Assignment, Reassign, UNASSIGNED};
use crate::numeric::Matrix;
use crate::numeric::nearest::for_each_distance;
use crate::numeric::simd::{largest, squared_distance};

/// A distance whose square underflows is not known to any relative precision.
const UNDERFLOW: f64 = 1e-150;

/// Every bound errs on the safe side by this share, which is more than rounding can take back.
#[derive(Clone, Copy)]
struct Slack(f64);

impl Slack {
    fn above(self, distance: f64) -> f64 {
        distance * (1.0 + self.0) + UNDERFLOW
    }

    fn below(self, distance: f64) -> f64 {
        distance * (1.0 - self.0) - UNDERFLOW
    }
}

pub struct Bounds<'a> {
    data: &'a Matrix,
    centers: Matrix,
    /// So many centres share a lower bound, which keeps the bounds smaller than the data.
    group: usize,
    /// For each point, the farthest that its own centre can be.
    upper: Vec<f64>,
    /// For each point and group, the nearest that any other centre can be.
    lower: Matrix,
    slack: Slack,
}

impl<'a> Bounds<'a> {
    pub fn new(data: &'a Matrix, centers: &Matrix) -> Self {
        let (n, d, k) = (data.nrows(), data.ncols(), centers.nrows());
        let group = k.div_ceil(d.div_ceil(4));
        Bounds {
            data,
            centers: centers.clone(),
            group,
            upper: vec![f64::INFINITY; n],
            lower: Matrix::zeros(n, k.div_ceil(group)),
            slack: Slack(4.0 * f64::EPSILON * (d + 16) as f64),
        }
    }
}

impl Reassign for Bounds<'_> {
    fn reassign(&mut self, centers: &Matrix, assignment: &mut Assignment) {
        let Bounds { group, slack, .. } = *self;
        let step = |(now, then)| slack.above(squared_distance(now, then).sqrt());
        let steps: Vec<f64> = centers.rows().zip(self.centers.rows()).map(step).collect();
        let group_steps: Vec<f64> = steps.chunks(group).map(largest).collect();
        self.centers.clone_from(centers);

        let mut rivals = Vec::new();
        let points = self.data.rows().zip(&mut self.upper).zip(self.lower.rows_mut());
        for (row, ((x, upper), lower)) in points.enumerate() {
            let own = Some(assignment.labels[row]).filter(|&k| k != UNASSIGNED).unwrap_or(0);
            *upper = slack.above(*upper + steps[own]);
            let mut is_safe = true;
            for (lower, step) in lower.iter_mut().zip(&group_steps) {
                *lower = slack.below(*lower - step);
                is_safe &= *lower > *upper;
            }
            if is_safe {
                continue;
            }

            let to_own = squared_distance(x, centers.row(own));
            let reach = slack.above(to_own.sqrt());
            rivals.clear();
            for (g, lower) in lower.iter_mut().enumerate().filter(|(_, lower)| **lower <= reach) {
                *lower = f64::INFINITY;
                rivals.extend((g * group..steps.len().min((g + 1) * group)).filter(|&k| k != own));
            }
            let mut best = (to_own, own);
            for_each_distance(x, centers, &rivals, |k, distance| {
                let (distance, loser) = match (distance, k) {
                    rival if rival < best => std::mem::replace(&mut best, rival),
                    rival => rival,
                };
                lower[loser / group] = lower[loser / group].min(slack.below(distance.sqrt()));
            });
            *upper = slack.above(best.0.sqrt());
            assignment.set(row, best.1);
        }
    }
}
