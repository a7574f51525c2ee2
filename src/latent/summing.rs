//! The moments of a table too large to sum in one go.

use super::conditional::Moments;
use crate::numeric::moments::{column_means, weighted_scatter};
use crate::numeric::simd::add_scaled;
use crate::numeric::{Matrix, Vector};

/// Finds them a slice at a time.
#[derive(Default)]
pub struct Summing {
    moments: Option<Moments>,
    rows_done: usize,
}

impl Summing {
    /// Returns the share done.
    pub fn advance(&mut self, data: &Matrix) -> f64 {
        let (n, d) = (data.nrows(), data.ncols());
        let begin = || Moments { mean: column_means(data), covariance: Matrix::zeros(d, d) };
        let Moments { mean, covariance } = self.moments.get_or_insert_with(begin);
        let end = n.min(self.rows_done + ((1 << 22) / (d * d)).max(16));
        if end > self.rows_done {
            let slice = Matrix::new(data.values()[self.rows_done * d..end * d].to_vec(), d);
            let part = weighted_scatter(&slice, mean, |_| 1.0 / n as f64);
            add_scaled(covariance.values_mut(), 1.0, part.values());
        }
        self.rows_done = end;
        end as f64 / n as f64
    }

    pub fn finish(&mut self, data: &Matrix) -> (Vector, Matrix) {
        loop {
            if let (true, Some(moments)) = (self.rows_done == data.nrows(), &self.moments) {
                return (moments.mean.clone(), moments.covariance.clone());
            }
            self.advance(data);
        }
    }
}
