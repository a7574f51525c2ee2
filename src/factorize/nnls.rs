//! Non-negative least squares, by Lawson and Hanson's active sets.

use crate::numeric::Matrix;
use crate::numeric::simd::{add_scaled, dot};
use crate::numeric::vector::argmax;

/// The z ≥ 0 that minimises ‖x − Wᵀz‖², from `gram` = WWᵀ, `target` = Wx and `length` = ‖x‖.
pub fn nnls(gram: &Matrix, target: &[f64], length: f64) -> Vec<f64> {
    let k = target.len();
    let (mut z, mut free) = (vec![0.0; k], Vec::new());
    // Each pass frees one entry. The bound is the authors' own, against cycling on rounding error.
    for _ in 0..3 * k {
        let pull = |j: usize| match gram[(j, j)] {
            square if square > 0.0 && z[j] == 0.0 => {
                (target[j] - dot(gram.row(j), &z)) / square.sqrt()
            }
            _ => 0.0,
        };
        let pulls: Vec<f64> = (0..k).map(pull).collect();
        let strongest = argmax(&pulls);
        if pulls[strongest] <= 1e-12 * length {
            break;
        }
        free.push(strongest);
        // Walk towards the best z with these entries free. Whichever reaches zero first is held there.
        loop {
            let Some(best) = solve(gram, target, &free) else { return z };
            let blocked = free.iter().zip(&best).filter(|(_, best)| **best < 0.0);
            let first = blocked
                .map(|(&j, best)| (z[j] / (z[j] - best), j))
                .min_by(|a, b| a.0.total_cmp(&b.0));
            let share = first.map_or(1.0, |(share, _)| share);
            for (&j, best) in free.iter().zip(&best) {
                let is_held = first.is_some_and(|(_, held)| held == j);
                z[j] = if is_held { 0.0 } else { (z[j] + share * (best - z[j])).max(0.0) };
            }
            free.retain(|&j| z[j] > 0.0);
            if first.is_none() {
                break;
            }
        }
    }
    z
}

/// The normal equations of the free entries, by elimination. None if their parts are dependent.
fn solve(gram: &Matrix, target: &[f64], free: &[usize]) -> Option<Vec<f64>> {
    let equation = |&a: &usize| free.iter().map(|&b| gram[(a, b)]).chain([target[a]]).collect();
    let mut rows: Vec<Vec<f64>> = free.iter().map(equation).collect();
    for (p, &j) in free.iter().enumerate() {
        if rows[p][p] <= 1e-14 * gram[(j, j)] {
            return None;
        }
        let pivot: Vec<f64> = rows[p].iter().map(|x| x / rows[p][p]).collect();
        for row in &mut rows {
            let factor = -row[p];
            add_scaled(row, factor, &pivot);
        }
        rows[p] = pivot;
    }
    Some(rows.iter().map(|row| row[free.len()]).collect())
}
