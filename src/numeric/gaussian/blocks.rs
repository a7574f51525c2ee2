//! Loops over blocks of points, turned so that SIMD lanes hold neighbouring points.
//! The lanes are then full however few features there are.

use std::ops::Range;

pub const BLOCK: usize = 128;

/// One number for each point of a block. The last block's tail holds leftovers.
pub type Block = [f64; BLOCK];

/// Visits each block's row numbers, and its x_i − `origin` feature by feature.
pub fn for_each_block(rows: &[f64], origin: &[f64], visit: &mut dyn FnMut(Range<usize>, &[Block])) {
    let d = origin.len();
    let mut offsets = vec![[0.0; BLOCK]; d];
    for (block, values) in rows.chunks(BLOCK * d).enumerate() {
        turn(values, origin, d, &mut offsets);
        visit(block * BLOCK..block * BLOCK + values.len() / d, &offsets);
    }
}

fn turn(values: &[f64], origin: &[f64], d: usize, offsets: &mut [Block]) {
    let (origin, offsets) = (&origin[..d], &mut offsets[..d]);
    for (i, x) in values.chunks_exact(d).take(BLOCK).enumerate() {
        for j in 0..d {
            offsets[j][i] = x[j] - origin[j];
        }
    }
}
