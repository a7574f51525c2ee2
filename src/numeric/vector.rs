//! Lists that reach JavaScript as typed arrays.

use std::ops::{Deref, DerefMut};
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Tsify)]
pub struct Vector(#[tsify(type = "Float64Array")] pub Vec<f64>);

/// Labels, row numbers or counts.
#[derive(Clone, Debug, Default, PartialEq, Tsify)]
pub struct Indices(#[tsify(type = "Int32Array")] pub Vec<usize>);

macro_rules! behaves_as_vec {
    ($list:ident, $item:ty) => {
        impl Deref for $list {
            type Target = Vec<$item>;
            fn deref(&self) -> &Vec<$item> {
                &self.0
            }
        }

        impl DerefMut for $list {
            fn deref_mut(&mut self) -> &mut Vec<$item> {
                &mut self.0
            }
        }

        impl From<Vec<$item>> for $list {
            fn from(items: Vec<$item>) -> Self {
                $list(items)
            }
        }

        impl FromIterator<$item> for $list {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                $list(items.into_iter().collect())
            }
        }
    };
}

behaves_as_vec!(Vector, f64);
behaves_as_vec!(Indices, usize);

/// The position of the largest value. Ties go to the lower index.
pub fn argmax(values: &[f64]) -> usize {
    (0..values.len()).fold(0, |best, i| if values[i] > values[best] { i } else { best })
}

/// Subtracting from zero, unlike negating, leaves no −0.
pub fn negate(values: &mut [f64]) {
    values.iter_mut().for_each(|x| *x = 0.0 - *x);
}
