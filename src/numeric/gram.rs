//! Gram matrices: the dot product of every pair of m long lists, a slice at a time.
//!
//! The lists are cut into panels that fit the cache, and each panel is multiplied in tiles whose
//! sums stay in registers.

use super::Matrix;
use wide::{f64x2, i16x8, i32x4};

/// SIMD vectors of one list in a panel.
const PANEL: usize = 64;
/// A tile multiplies this many lists by two others.
const TILE: usize = 4;
/// Vector multiplications in a slice.
const SLICE: usize = 1 << 21;

// Integer sums move into f64, where they stay exact, after every panel: before they can overflow.
const _: () = assert!(PANEL * i16x8::WIDTH * 255 * 255 <= i32::MAX as usize);

/// A SIMD vector whose products can be summed.
pub trait Lanes: Copy + Default {
    type Item: Copy + Default;
    type Sum: Copy + Default;
    const WIDTH: usize;
    fn gather(item: impl FnMut(usize) -> Self::Item) -> Self;
    fn add_product(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> f64;
}

impl Lanes for f64x2 {
    type Item = f64;
    type Sum = f64x2;
    const WIDTH: usize = 2;
    #[inline(always)]
    fn gather(item: impl FnMut(usize) -> f64) -> Self {
        f64x2::from_array(std::array::from_fn(item))
    }
    #[inline(always)]
    fn add_product(self, other: Self, sum: f64x2) -> f64x2 {
        sum + self * other
    }
    #[inline(always)]
    fn total(sum: f64x2) -> f64 {
        let [even, odd] = sum.to_array();
        even + odd
    }
}

/// Bytes, widened to 16 bits: eight exact products an instruction.
impl Lanes for i16x8 {
    type Item = u8;
    type Sum = i32x4;
    const WIDTH: usize = 8;
    #[inline(always)]
    fn gather(mut item: impl FnMut(usize) -> u8) -> Self {
        i16x8::from_array(std::array::from_fn(|lane| item(lane).into()))
    }
    #[inline(always)]
    fn add_product(self, other: Self, sum: i32x4) -> i32x4 {
        sum + self.dot(other)
    }
    #[inline(always)]
    fn total(sum: i32x4) -> f64 {
        sum.reduce_add().into()
    }
}

pub type FloatGram = Gram<f64x2>;
pub type ByteGram = Gram<i16x8>;

pub struct Gram<L> {
    sums: Matrix,
    length: usize,
    /// Padded with lists of zeros to whole tiles.
    panel: Vec<[L; PANEL]>,
    /// Where the panel starts in the lists.
    start: usize,
    /// The first list that is still to be multiplied in this panel.
    list: usize,
}

impl<L: Lanes> Gram<L> {
    pub fn new(lists: usize, length: usize) -> Self {
        let panel = vec![[L::default(); PANEL]; lists.next_multiple_of(TILE)];
        Gram { sums: Matrix::zeros(lists, lists), length, panel, start: 0, list: 0 }
    }

    /// Does one slice, and returns the share done. `item(a, t)` is item t of list a.
    pub fn advance(&mut self, item: impl Fn(usize, usize) -> L::Item) -> f64 {
        let mut work = 0;
        while work < SLICE && self.start < self.length {
            if self.list == 0 {
                self.fill_panel(&item);
            }
            self.multiply_band();
            self.list += TILE;
            // Filling costs about as much as eight more lists.
            work += TILE * PANEL * (self.list + 8);
            if self.list == self.panel.len() {
                (self.start, self.list) = (self.start + PANEL * L::WIDTH, 0);
            }
        }
        let lists = self.list as f64 / self.panel.len() as f64;
        let panels = self.length.div_ceil(PANEL * L::WIDTH) as f64;
        ((self.start / (PANEL * L::WIDTH)) as f64 + lists * lists) / panels
    }

    /// The product of lists a and b, once `advance` has returned 1.
    pub fn sum(&self, a: usize, b: usize) -> f64 {
        self.sums[(a.max(b), a.min(b))]
    }

    /// The symmetric matrix, once `advance` has returned 1.
    pub fn finish(self) -> Matrix {
        let mut sums = self.sums;
        for a in 0..sums.ncols() {
            (0..a).for_each(|b| sums[(b, a)] = sums[(a, b)]);
        }
        sums
    }

    fn fill_panel(&mut self, item: impl Fn(usize, usize) -> L::Item) {
        for at in 0..PANEL {
            let first = self.start + at * L::WIDTH;
            for (a, list) in self.panel[..self.sums.ncols()].iter_mut().enumerate() {
                list[at] = L::gather(|lane| match first + lane {
                    t if t < self.length => item(a, t),
                    _ => L::Item::default(),
                });
            }
        }
    }

    /// Adds the panel's part to `TILE` rows of the lower triangle.
    fn multiply_band(&mut self) {
        let band = &self.panel.as_chunks::<TILE>().0[self.list / TILE];
        let pairs = self.panel[..self.list + TILE].as_chunks::<2>().0;
        for (pair, lists) in pairs.iter().enumerate() {
            for (a, sums) in (self.list..self.sums.ncols()).zip(multiply_tile(band, lists)) {
                for (b, sum) in (2 * pair..=a).zip([sums.0, sums.1]) {
                    self.sums[(a, b)] += L::total(sum);
                }
            }
        }
    }
}

/// Written out, because sums in an array that a loop indexes would live in memory.
#[inline(never)]
fn multiply_tile<L: Lanes>(
    [a, b, c, d]: &[[L; PANEL]; TILE],
    [left, right]: &[[L; PANEL]; 2],
) -> [(L::Sum, L::Sum); TILE] {
    let [mut of_a, mut of_b, mut of_c, mut of_d] = [Default::default(); TILE];
    for at in 0..PANEL {
        let (left, right) = (left[at], right[at]);
        let add = |x: L, sums: (_, _)| (x.add_product(left, sums.0), x.add_product(right, sums.1));
        of_a = add(a[at], of_a);
        of_b = add(b[at], of_b);
        of_c = add(c[at], of_c);
        of_d = add(d[at], of_d);
    }
    [of_a, of_b, of_c, of_d]
}
